#include "app/records/records_page.h"

#include "app/games/catalog.h"
#include "app/records/games_model.h"
#include "app/records/time_chart.h"
#include "gamecore/files/safe_write.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/appearance.h"
#include "widgets/controls/button.h"
#include "widgets/controls/card.h"
#include "widgets/controls/counters.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/label.h"

#include <QBoxLayout>
#include <QCollator>
#include <QHeaderView>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QTreeView>

namespace puzzlebox {
namespace {

std::vector<Counter> countersOf(const Bests& bests, const Totals& totals,
                                const std::vector<Average>& averages) {
    const QString none = "–";
    std::vector<Counter> counters{
        {RecordsPage::tr("Best time"), bests.ms ? clockText(*bests.ms, 3) : none},
        {RecordsPage::tr("Fewest steps"), bests.steps ? QString::number(*bests.steps) : none},
        {RecordsPage::tr("Played"), QString::number(totals.played)},
        {RecordsPage::tr("Win rate"),
         totals.ended > 0 ? QString::number(qRound(100.0 * totals.won / totals.ended)) + '%' : none},
        {RecordsPage::tr("Streak"), QString::number(totals.streak)},
        {RecordsPage::tr("Longest streak"), QString::number(totals.longestStreak)}};
    for (const auto& [count, ms] : averages)
        counters.push_back({RecordsPage::tr("Average of %1").arg(count), ms ? clockText(*ms, 3) : none});
    return counters;
}

} // namespace

RecordsPage::RecordsPage(Player& player, Preferences& preferences)
    : player_(player), preferences_(preferences), games_(new GamesModel(this)), list_(new QTreeView),
      totals_(new Counters(1.6)), chart_(new TimeChart), levels_(new QMenu(this)),
      gameTitle_(new QAction(this)), levelTitle_(new QAction(this)) {
    makeActions();
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(8);
    buttons->addWidget(makeButton(takeUp_, ButtonKind::Primary));
    buttons->addWidget(makeButton(watch_));
    buttons->addStretch();
    buttons->addWidget(makeButton(delete_));
    buttons->addWidget(makeButton(deleteAll_));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(margins);
    layout->setSpacing(12);
    layout->addLayout(makeHeading());
    layout->addWidget(makeTotals(), 2);
    layout->addWidget(makeList(), 3);
    layout->addLayout(buttons);
    setFocusProxy(list_);
    connect(&player.store(), &Store::gamesRemoved, this, &RecordsPage::refresh);
    // Queued, because the read that finds a problem may be this page's own.
    connect(&player.store(), &Store::problemChanged, this, &RecordsPage::refresh, Qt::QueuedConnection);
}

void RecordsPage::makeActions() {
    takeUp_ = makeAction(this, tr("&Take Up"), "next", {}, [this] { emit takeUpRequested(*selected()); });
    takeUp_->setIconText(tr("Take up"));
    watch_ = makeAction(this, tr("&Watch"), "play", {}, [this] { emit replayRequested(*selected()); });
    delete_ = makeAction(this, tr("&Delete…"), {}, QKeySequence::Delete, [this] { askToDelete(selected()); });
    deleteAll_ = makeAction(this, tr("Delete &All…"), {}, {}, [this] { askToDelete({}); });
    deleteAll_->setIconText(tr("Delete all…"));
    export_ = makeAction(this, tr("&Export CSV…"), {}, {}, [this] { askToExport(); });
}

PageMenus RecordsPage::menus() const {
    return {.game = {takeUp_, watch_, export_}, .edit = {delete_, deleteAll_}};
}

QBoxLayout* RecordsPage::makeHeading() {
    auto* games = new QMenu(this);
    for (const GameModule* module : catalog())
        games->addAction(module->rules().title(), this, [this, module] {
            showLevel(module->rules(), module->rules().category(module->defaultRecipe()));
        });
    connect(levels_, &QMenu::aboutToShow, this, &RecordsPage::fillLevelMenu);
    auto* heading = new QHBoxLayout;
    heading->setSpacing(8);
    for (const auto& [title, menu] : {std::pair(gameTitle_, games), std::pair(levelTitle_, levels_)}) {
        auto* button = makeButton(title, ButtonKind::Dropdown);
        button->setMenu(menu);
        heading->addWidget(button);
    }
    heading->addStretch();
    heading->addWidget(makeButton(export_));
    return heading;
}

QWidget* RecordsPage::makeTotals() {
    auto* card = new Card;
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(20, 16, 20, 10);
    totals_->setWrapping(true);
    chart_->setMinimumHeight(56);
    layout->addWidget(totals_);
    layout->addWidget(chart_, 1);
    return card;
}

QWidget* RecordsPage::makeList() {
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
    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &RecordsPage::enableActions);
    connect(games_, &QAbstractItemModel::modelReset, this, [this] {
        list_->setCurrentIndex(games_->index(0, 0));
        enableActions();
    });
    auto* card = new Card;
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(14, 8, 14, 12);
    layout->addWidget(list_);
    auto* nothing = new Label({}, Label::Tone::Dim);
    nothing->setAlignment(Qt::AlignCenter);
    layout->addWidget(nothing);
    connect(games_, &QAbstractItemModel::modelReset, this, [=, this] {
        const bool isEmpty = games_->rowCount() == 0;
        nothing->setText(player_.store().problem()
                             ? tr("No games can be listed while the store cannot be used.")
                             : tr("No games yet. A game is listed here from its first move."));
        // The words take the list's focus, or it would pass to the rail and mark another page there.
        const bool hadFocus = list_->hasFocus() || nothing->hasFocus();
        QWidget* shown = isEmpty ? static_cast<QWidget*>(nothing) : list_;
        shown->show();
        setFocusProxy(shown);
        if (hadFocus)
            shown->setFocus();
        (isEmpty ? static_cast<QWidget*>(list_) : nothing)->hide();
    });
    return card;
}

void RecordsPage::showLevel(const Rulebook& rules, const Choice& level) {
    // Each game has its own columns.
    if (std::exchange(rules_, &rules) != &rules)
        list_->sortByColumn(0, Qt::DescendingOrder);
    level_ = level;
    gameTitle_->setText(rules.title());
    levelTitle_->setText(QString(level.title).replace('&', "&&"));
    refresh();
}

void RecordsPage::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void RecordsPage::refresh() {
    if (!isVisible() || rules_ == nullptr)
        return;
    const Records records(player_, *rules_, level_.key);
    const std::vector<qint64> times = records.recentTimes();
    totals_->setCounters(
        countersOf(records.bests(), records.totals(),
                   moduleOf(*rules_).showsAverages() ? averagesOf(times) : std::vector<Average>()));
    chart_->setTimes(times);
    games_->showRecords(*rules_, records);
}

void RecordsPage::fillLevelMenu() {
    std::vector<Choice> levels = categoriesOf(player_, *rules_);
    levels_->clear();
    qDeleteAll(levels_->findChildren<QMenu*>());
    const auto others = std::span(levels).subspan(std::min(levels.size(), rules_->levels().size()));
    QCollator byNumber(QLocale::English); // So that level 2 comes before level 10.
    byNumber.setNumericMode(true);
    std::ranges::sort(others, byNumber, &Choice::key);
    constexpr size_t mostInMenu = 16;
    QMenu* menu = levels_;
    for (size_t index = 0; index < levels.size(); ++index) {
        if (levels.size() > mostInMenu && index == levels.size() - others.size())
            menu = levels_->addMenu(tr("Other Boards"));
        menu->addAction(QString(levels[index].title).replace('&', "&&"), this,
                        [this, level = levels[index]] { showLevel(*rules_, level); });
    }
}

std::optional<GameId> RecordsPage::selected() const {
    const QModelIndexList rows = list_->selectionModel()->selectedRows();
    return rows.isEmpty() ? std::nullopt : std::optional(games_->gameAt(rows.front().row()).id);
}

void RecordsPage::enableActions() {
    for (QAction* action : {takeUp_, watch_, delete_})
        action->setEnabled(selected().has_value());
}

void RecordsPage::askToDelete(std::optional<GameId> id) {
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

void RecordsPage::askToExport() {
    askWhereToSave(*this, preferences_, tr("Export the Records"), tr("CSV files (*.csv)"),
                   "puzzlebox-records.csv", [this](const QString& path) {
                       const auto csv = recordsCsv(player_.store().folder(), rulebooks());
                       if (const Result<> done = csv ? writeFile(path, *csv) : csv.error(); !done)
                           emit noticeRaised(done.error().message);
                   });
}

} // namespace puzzlebox
