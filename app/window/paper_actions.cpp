#include "app/window/paper_actions.h"

#include "app/dialogs/book/book_dialog.h"
#include "app/dialogs/export_dialog.h"
#include "app/files/printing.h"
#include "app/window/workspace.h"
#include "widgets/controls/actions.h"

namespace puzzlebox {

PaperActions::PaperActions(Workspace& workspace, Preferences& preferences)
    : QObject(&workspace), workspace_(workspace), preferences_(preferences),
      export_(makeAction(this, tr("&Export…"), {}, Qt::CTRL | Qt::Key_E, [this] { askToExport(); })),
      print_(makeAction(this, tr("Prin&t…"), {}, QKeySequence::Print, [this] { print(); })),
      book_(makeAction(this, tr("Make a &Book…"), "book", Qt::CTRL | Qt::Key_B, [this] { makeBook(); })) {
    book_->setIconText(tr("Book"));
    connect(&workspace, &Workspace::pageShown, this, [this] {
        export_->setVisible(workspace_.showsGame() || workspace_.reviewed() != nullptr);
        print_->setVisible(workspace_.showsGame());
    });
}

void PaperActions::askToExport() {
    const Playthrough* reviewed = workspace_.reviewed();
    auto* dialog =
        new ExportDialog(reviewed != nullptr ? reviewed->copy() : workspace_.game().session().snapshot(),
                         preferences_, &workspace_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (GamePage* page = reviewed != nullptr ? nullptr : &workspace_.game())
        connect(dialog, &ExportDialog::solutionShown, page,
                [page] { page->session().helped(Help::Solution); });
    dialog->open();
}

void PaperActions::print() {
    const auto game = std::make_shared<const Playthrough>(workspace_.game().session().snapshot());
    const auto printout = printoutOf(*game, false, workspace_.game().module().character(preferences_));
    if (!printout) {
        emit workspace_.noticeRaised(printout.error().message);
        return;
    }
    askToPrint(workspace_, *printout, [this, game](const Delivery& deliver) {
        printer_.run([game, deliver](const Job& job) { return deliver(job); },
                     [this](const Result<>& done) {
                         if (!done)
                             emit workspace_.noticeRaised(done.error().message);
                     });
    });
}

void PaperActions::makeBook() {
    if (bookDialog_ == nullptr)
        bookDialog_ = new BookDialog(preferences_, &workspace_);
    bookDialog_->open();
}

} // namespace puzzlebox
