#include "app/records/games_list.h"

#include "app/games/catalog.h"
#include "app/records/games_model.h"
#include "gamecore/files/safe_write.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/appearance.h"
#include "widgets/controls/button.h"
#include "widgets/controls/card.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/label.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QMessageBox>
#include <QPushButton>
#include <QTreeView>

namespace puzzlebox {

GamesList::GamesList(Player& player, Preferences& preferences)
    : player_(player), preferences_(preferences), games_(new GamesModel(this)), list_(new QTreeView),
      nothing_(new Label({}, Label::Tone::Dim)), winsOnly_(new QCheckBox(tr("Wins only"))) {
    makeActions();
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(8);
    buttons->addWidget(makeButton(watch_, ButtonKind::Primary));
    buttons->addWidget(makeButton(continue_));
    buttons->addSpacing(8);
    buttons->addWidget(winsOnly_);
    buttons->addStretch();
    buttons->addWidget(makeButton(delete_));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(12);
    layout->addWidget(makeList(), 1);
    layout->addLayout(buttons);
    setFocusProxy(list_);
    enableActions();
    connect(winsOnly_, &QCheckBox::toggled, this, [this](bool on) {
        if (records_)
            games_->showRecords(*records_, on);
    });
}

void GamesList::makeActions() {
    continue_ =
        makeAction(this, tr("Con&tinue"), "next", {}, [this] { emit continueRequested(*selected()); });
    watch_ = makeAction(this, tr("Re&view"), "review", {}, [this] { emit replayRequested(*selected()); });
    delete_ = makeAction(this, tr("&Delete…"), {}, QKeySequence::Delete, [this] { askToDelete(selected()); });
    deleteAll_ = makeAction(this, tr("Delete &All…"), {}, {}, [this] { askToDelete({}); });
    export_ = makeAction(this, tr("&Export CSV…"), {}, {}, [this] { askToExport(); });
}

QWidget* GamesList::makeList() {
    list_->setModel(games_);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setAllColumnsShowFocus(true);
    list_->setSortingEnabled(true);
    list_->setAccessibleName(tr("Games"));
    list_->header()->setResizeContentsPrecision(0);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->header()->setSectionsMovable(false);
    list_->header()->setFont(scaledFont(0.95, QFont::DemiBold));
    connect(list_, &QTreeView::activated, watch_, &QAction::trigger);
    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &GamesList::enableActions);
    connect(games_, &QAbstractItemModel::modelReset, this, [this] {
        list_->setCurrentIndex(games_->index(0, 0));
        enableActions();
        showListOrWords();
    });
    auto* card = new Card;
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(14, 8, 14, 12);
    layout->addWidget(list_);
    nothing_->setAlignment(Qt::AlignCenter);
    layout->addWidget(nothing_);
    return card;
}

void GamesList::showListOrWords() {
    const bool isEmpty = games_->rowCount() == 0;
    nothing_->setText(player_.store().problem() ? tr("No games can be listed until saving works again.")
                      : winsOnly_->isChecked()
                          ? tr("No wins yet.")
                          : tr("No games yet. A game is listed here from its first move."));
    // The words take the list's focus, or it would pass to the rail and mark another page there.
    const bool hadFocus = list_->hasFocus() || nothing_->hasFocus();
    QWidget* shown = isEmpty ? static_cast<QWidget*>(nothing_) : list_;
    shown->show();
    setFocusProxy(shown);
    if (hadFocus)
        shown->setFocus();
    (isEmpty ? static_cast<QWidget*>(list_) : nothing_)->hide();
}

void GamesList::showRecords(const Records& records) {
    // Each game has its own columns.
    if (!records_ || records_->set().rules != records.set().rules)
        list_->sortByColumn(0, Qt::DescendingOrder);
    records_ = records;
    games_->showRecords(records, winsOnly_->isChecked());
}

std::optional<GameId> GamesList::selected() const {
    const QModelIndexList rows = list_->selectionModel()->selectedRows();
    return rows.isEmpty() ? std::nullopt : std::optional(games_->gameAt(rows.front().row()).id);
}

void GamesList::enableActions() {
    for (QAction* action : {watch_, delete_})
        action->setEnabled(isVisible() && selected());
    // Playing on would change a game that was played elsewhere.
    continue_->setEnabled(watch_->isEnabled() && records_->set().source == Source::Played);
}

void GamesList::askToDelete(std::optional<GameId> id) {
    auto* question = new QMessageBox(
        QMessageBox::NoIcon, tr("Delete"),
        id ? tr("Delete this game and its replay? This cannot be undone.")
           : tr("Delete every game, record and replay, of all games and levels? This cannot be undone."),
        QMessageBox::Cancel, this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setDefaultButton(QMessageBox::Cancel);
    connect(question->addButton(id ? tr("&Delete") : tr("&Delete All"), QMessageBox::DestructiveRole),
            &QPushButton::clicked, this, [=, this] {
                if (const Result<> done = player_.remove(id); !done)
                    emit noticeRaised(done.error().message);
            });
    question->open();
}

void GamesList::askToExport() {
    askWhereToSave(*this, preferences_, tr("Export the Records"), tr("CSV files (*.csv)"),
                   "puzzlebox-records.csv", [this](const QString& path) {
                       const auto csv = recordsCsv(player_.store().folder(), rulebooks());
                       if (const Result<> done = csv ? writeFile(path, *csv) : csv.error(); !done)
                           emit noticeRaised(done.error().message);
                   });
}

} // namespace puzzlebox
