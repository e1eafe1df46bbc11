#include "app/editor/editor_page.h"

#include "app/dialogs/custom_dialog.h"
#include "app/pages/top_bar.h"
#include "app/pages/zoom_menu.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/appearance.h"
#include "widgets/controls/dialog_parts.h"
#include "widgets/controls/label.h"
#include "widgets/editor/appraisal_card.h"
#include "widgets/editor/draft_view.h"
#include "widgets/editor/tool_box.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace puzzlebox {

EditorPage::EditorPage(const GameModule& module, std::unique_ptr<DraftKeeper> keeper,
                       Preferences& preferences)
    : module_(module), keeper_(std::move(keeper)), preferences_(preferences),
      view_(module.makeDraftView(drafting(), preferences)) {
    makeActions();
    layOut();
    connect(&drafting(), &Drafting::changed, this, &EditorPage::refresh);
    connect(&drafting(), &Drafting::appraised, this, &EditorPage::refresh);
    connect(&drafting(), &Drafting::taskFailed, this, &Page::noticeRaised);
    refresh();
}

// They refer to the drafting, which as a member's would go before them.
EditorPage::~EditorPage() {
    drafting().disconnect(this);
    delete panel_;
    delete view_;
}

void EditorPage::makeActions() {
    play_ = makeAction(this, {}, {}, Qt::Key_F5, [this] {
        if (drafting().sheet().awaitsCheck())
            drafting().acceptReading();
        else if (drafting().finishedAppraisal().tone != Appraisal::Tone::Bad)
            emit playRequested();
    });
    close_ =
        makeAction(this, tr("&Close the Editor"), "close", Qt::CTRL | Qt::Key_W, [this] { emit closed(); });
    close_->setIconText(tr("Close"));
    undo_ = makeAction(this, tr("&Undo"), "undo", Qt::CTRL | Qt::Key_Z, [this] { drafting().undo(); });
    redo_ = makeAction(this, tr("&Redo"), "redo", {}, [this] { drafting().redo(); });
    redo_->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    for (const QKeySequence& keys :
         {QKeySequence(Qt::CTRL | Qt::Key_Return), QKeySequence(Qt::CTRL | Qt::Key_Delete)})
        tasks_ << makeAction(this, {}, {}, keys, [this, index = tasks_.size()] {
            drafting().runTask(tasks_[index]->data().toString());
        });
    menus_ = {
        .game = {play_, close_},
        .level = {makeAction(this, tr("&Blank Board…"), {}, QKeySequence::New, [this] { askForBlank(); })},
        .edit = QList{undo_, redo_, makeSeparator(this)} + tasks_,
        .view = {makeZoomMenu(*view_)}};
}

void EditorPage::layOut() {
    bar_ = new TopBar(makeButton(close_), {undo_, redo_, play_});
    note_ = new Label(tr("Undo brings back your earlier drawing."), Label::Tone::Dim);
    auto* tasks = new QHBoxLayout;
    for (QAction* task : tasks_)
        tasks->addWidget(makeButton(task));
    auto* cards = new QWidget;
    auto* column = new QVBoxLayout(cards);
    column->setContentsMargins({});
    column->setSpacing(10);
    column->addWidget(new ToolBox(*view_));
    column->addLayout(tasks);
    column->addWidget(new AppraisalCard(*view_));
    column->addWidget(note_);
    column->addStretch();
    // It scrolls only in a small window.
    QScrollArea* scroller = makeScroller(cards);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    panel_ = scroller;

    auto* row = new QHBoxLayout;
    row->addWidget(view_, 1);
    row->addWidget(panel_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(margins);
    layout->setSpacing(spacing);
    layout->addWidget(bar_);
    layout->addLayout(row, 1);
}

void EditorPage::resizeEvent(QResizeEvent* /*event*/) {
    panel_->setFixedWidth(std::clamp(width() * 30 / 100, scaled(264), scaled(320)));
}

void EditorPage::keyPressEvent(QKeyEvent* event) {
    if (view_->hasFocus() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) &&
        !event->isAutoRepeat())
        play_->trigger();
    else
        Page::keyPressEvent(event);
}

void EditorPage::askForBlank() {
    const auto game = board();
    const bool isUsable = game && module_.prepare(game->recipe);
    auto* dialog =
        new CustomDialog(module_, isUsable ? game->recipe : module_.defaultRecipe(), preferences_, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->offerOnlyDrawing();
    connect(dialog, &CustomDialog::blankChosen, this, &EditorPage::blankRequested);
    dialog->open();
}

Result<Playthrough> EditorPage::board() const {
    if (drafting().sheet().awaitsCheck())
        return Error{tr("Check what was read from the picture, and press Accept first.")};
    const Appraisal& found = drafting().finishedAppraisal();
    if (!found.game)
        return Error{tr("%1. %2").arg(found.title, found.text)};
    // Whoever draws a board knows it, so like one from a file it sets no record.
    return Playthrough{&module_.rules(), module_.rules().recipeOf(*found.game), Origin::File,
                       History(found.game->restarted())};
}

void EditorPage::refresh() {
    const bool awaitsCheck = drafting().sheet().awaitsCheck();
    undo_->setEnabled(drafting().canUndo());
    redo_->setEnabled(drafting().canRedo());
    play_->setText(awaitsCheck ? tr("Accept the &Reading") : tr("&Play This Board"));
    play_->setIconText(awaitsCheck ? tr("Accept") : tr("Play", "the board in the editor"));
    setIconName(play_, awaitsCheck ? "check" : "play");
    note_->setVisible(keeper_->coversDrawing());
    const std::vector<Choice> tasks = drafting().draft()->tasks();
    for (int index = 0; index < tasks_.size(); ++index) {
        tasks_[index]->setText(tasks.at(index).title);
        tasks_[index]->setData(tasks.at(index).key);
        tasks_[index]->setEnabled(!awaitsCheck);
    }
    if (const Appraisal* found = drafting().appraisal()) {
        play_->setEnabled(awaitsCheck || found->tone != Appraisal::Tone::Bad);
        std::vector<Counter> counters;
        for (const auto& [caption, value] : found->figures)
            if (!awaitsCheck)
                counters.push_back({caption, value});
        bar_->setCounters(std::move(counters));
    }
}

} // namespace puzzlebox
