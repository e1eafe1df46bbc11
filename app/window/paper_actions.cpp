#include "app/window/paper_actions.h"

#include "app/dialogs/book/book_dialog.h"
#include "app/dialogs/export_dialog.h"
#include "app/files/printing.h"
#include "app/window/workspace.h"
#include "widgets/controls/actions.h"

namespace puzzlebox {

PaperActions::PaperActions(Workspace& workspace, Preferences& preferences)
    : QObject(&workspace), workspace_(workspace), preferences_(preferences),
      export_(makeAction(this, tr("&Save As…"), {}, {}, [this] { askToExport(); })),
      print_(makeAction(this, tr("Prin&t…"), {}, QKeySequence::Print, [this] { print(); })),
      book_(makeAction(this, tr("Make a &Book…"), "book", Qt::CTRL | Qt::Key_B, [this] { makeBook(); })) {
    export_->setShortcuts({QKeySequence::Save, Qt::CTRL | Qt::Key_E});
    book_->setIconText(tr("Book"));
    connect(&workspace, &Workspace::pageShown, this, [this] {
        export_->setVisible(workspace_.showsBoard() || workspace_.reviewed() != nullptr);
        print_->setVisible(workspace_.showsBoard());
    });
}

void PaperActions::askToExport() {
    const Playthrough* reviewed = workspace_.reviewed();
    auto game = reviewed != nullptr ? reviewed->copy() : workspace_.board();
    if (!game) {
        emit workspace_.noticeRaised(game.error().message);
        return;
    }
    auto* dialog = new ExportDialog(*std::move(game), preferences_, &workspace_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (GamePage* page = workspace_.showsGame() ? &workspace_.game() : nullptr)
        connect(dialog, &ExportDialog::solutionShown, page,
                [page] { page->session().helped(Help::Solution); });
    dialog->open();
}

void PaperActions::print() {
    const auto game = std::make_shared<const Result<Playthrough>>(workspace_.board());
    const auto printout =
        *game ? printoutOf(**game, false, workspace_.module().character(preferences_)) : game->error();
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
    if (bookDialog_ == nullptr) {
        auto* dialog = new BookDialog(preferences_, &workspace_);
        if (const Profile& player = workspace_.player().profile(); player.isChild())
            dialog->setChild(player.name, player.age);
        bookDialog_ = dialog;
    }
    bookDialog_->open();
}

} // namespace puzzlebox
