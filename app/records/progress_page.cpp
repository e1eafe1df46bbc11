#include "app/records/progress_page.h"

#include "app/games/catalog.h"
#include "app/records/games_list.h"
#include "app/records/parts_card.h"
#include "app/records/trends_card.h"
#include "gamecore/files/formats.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/appearance.h"
#include "widgets/controls/button.h"
#include "widgets/controls/dialog_parts.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/notice.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QCollator>
#include <QMenu>
#include <QMessageBox>
#include <QStackedWidget>

namespace puzzlebox {
namespace {

// Trends that are read this soon appear with the page. Those of a long history follow it.
constexpr std::chrono::milliseconds trendsPatience{15};

QString levelText(const Choice& level, Source source) {
    return (source == Source::Played ? QString(level.title)
                                     : ProgressPage::tr("%1 (imported)").arg(level.title))
        .replace('&', "&&");
}

} // namespace

ProgressPage::ProgressPage(Player& player, Preferences& preferences, Summariser& summariser)
    : player_(player), preferences_(preferences), summariser_(summariser), importer_(player),
      trends_(new TrendsCard), games_(new GamesList(player, preferences)), tabs_(new QStackedWidget),
      levels_(new QMenu(this)), gameTitle_(new QAction(this)), levelTitle_(new QAction(this)) {
    makeActions();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(margins);
    layout->setSpacing(12);
    layout->addLayout(makeHeading());
    layout->addWidget(tabs_, 1);
    tabs_->addWidget(makeOverview());
    tabs_->addWidget(games_);
    work_ = new Notice(this, scaled(86));
    showTab(0);
    rereading_.setSingleShot(true);
    rereading_.setInterval(700);

    connect(&rereading_, &QTimer::timeout, this, &ProgressPage::readTrends);
    connect(&summariser, &Summariser::summarised, this, [this] {
        if (isVisible() && !rereading_.isActive())
            rereading_.start();
    });
    connect(games_, &GamesList::continueRequested, this, &ProgressPage::continueRequested);
    connect(games_, &GamesList::replayRequested, this, &ProgressPage::replayRequested);
    connect(games_, &GamesList::noticeRaised, this, &ProgressPage::noticeRaised);
    connect(parts_, &PartsCard::practiceRequested, this,
            [this](const Recipe& recipe) { emit practiceRequested(rules_, recipe); });
    connect(&importer_, &Importer::progressed, work_, &Notice::setProgress);
    connect(&importer_, &Importer::finished, this, &ProgressPage::finishImport);
    connect(&player.store(), &Store::gamesRemoved, this, &ProgressPage::refresh);
    // Queued, because the read that finds a problem may be this page's own.
    connect(&player.store(), &Store::problemChanged, this, &ProgressPage::refresh, Qt::QueuedConnection);
}

void ProgressPage::makeActions() {
    import_ = makeAction(this, tr("&Import Replays…"), {}, {}, [this] {
        askForFolder(*this, preferences_, tr("Import a Folder of Replays"),
                     [this](const QString& folder) { import(folder); });
    });
    drills_ = makeAction(this, tr("Practise &Drills"), "hint", {}, [this] { emit drillsRequested(rules_); });
    drills_->setToolTip(tr("Positions from your own games where you lost or hesitated"));
    cancelImport_ = makeAction(this, tr("Cancel"), {}, {}, [this] { importer_.cancel(); });
    tabActions_ = {makeAction(this, tr("T&rends"), {}, {}, [this] { showTab(0); }),
                   makeAction(this, tr("G&ames"), {}, {}, [this] { showGames(); })};
    auto* group = new QActionGroup(this);
    for (QAction* action : tabActions_)
        group->addAction(action)->setCheckable(true);
}

PageMenus ProgressPage::menus() const {
    PageMenus menus = games_->menus();
    menus.game << drills_ << import_;
    menus.view = tabActions_;
    return menus;
}

QBoxLayout* ProgressPage::makeHeading() {
    auto* games = new QMenu(this);
    for (const GameModule* module : catalog())
        games->addAction(module->rules().title(), this, [this, module] {
            showLevel(module->rules(), playedCategory(player_, module->rules(),
                                                      module->rules().category(module->openingRecipe())));
        });
    connect(levels_, &QMenu::aboutToShow, this, &ProgressPage::fillLevelMenu);
    auto* heading = new QHBoxLayout;
    heading->setSpacing(8);
    for (const auto& [title, menu] : {std::pair(gameTitle_, games), std::pair(levelTitle_, levels_)}) {
        auto* button = makeButton(title, ButtonKind::Dropdown);
        button->setMenu(menu);
        heading->addWidget(button);
    }
    heading->addWidget(importButton_ = makeButton(import_, ButtonKind::Link));
    heading->addStretch();
    for (QAction* action : tabActions_)
        heading->addWidget(makeButton(action, ButtonKind::Quiet));
    return heading;
}

QWidget* ProgressPage::makeOverview() {
    auto* cards = new QWidget;
    auto* layout = new QVBoxLayout(cards);
    layout->setContentsMargins({});
    layout->setSpacing(12);
    layout->addWidget(trends_, 1);
    layout->addWidget(parts_ = new PartsCard(drills_));
    QScrollArea* area = makeScroller(cards);
    area->setAccessibleName(tr("Progress"));
    area->setFocusPolicy(Qt::StrongFocus);
    return area;
}

void ProgressPage::showTab(int index) {
    tabs_->setCurrentIndex(index);
    tabActions_[index]->setChecked(true);
    setFocusProxy(tabs_->currentWidget());
    if (isVisible())
        setFocus();
}

void ProgressPage::showGames() {
    showTab(1);
}

void ProgressPage::showLevel(const Rulebook& rules, const Choice& level, Source source) {
    rules_ = &rules;
    level_ = level;
    source_ = source;
    gameTitle_->setText(rules.title());
    importButton_->setVisible(!rules.formats().replaySuffixes.isEmpty());
    levelTitle_->setText(levelText(level, source));
    refresh();
}

void ProgressPage::showEvent(QShowEvent* /*event*/) {
    refresh();
    if (report_ != nullptr)
        report_->open();
}

// Older games are worked through only while they are being looked at, and so never slow a game.
void ProgressPage::hideEvent(QHideEvent* /*event*/) {
    mustCatchUp_ = false;
    rereading_.stop();
    summariser_.catchUp({});
}

void ProgressPage::refresh() {
    if (!isVisible() || rules_ == nullptr)
        return;
    const Records records(player_, *rules_, level_.key, source_);
    parts_->hide();
    mustCatchUp_ = true;
    readTrends();
    trends_->showRecords(records);
    games_->showRecords(records);
    reader_.waitBriefly(trendsPatience);
}

void ProgressPage::offerDrills() {
    const size_t due = rules_->trainer() != nullptr
                           ? Training(player_).dueDrills(*rules_, QDateTime::currentMSecsSinceEpoch()).size()
                           : 0;
    drills_->setIconText(tr("Drills (%1)").arg(due));
    drills_->setVisible(due > 0);
}

void ProgressPage::readTrends() {
    offerDrills();
    reader_.run(
        [folder = player_.store().folder(),
         set = GameSet{player_.id(), rules_, level_.key, source_}](const Job& job) {
            Progress progress = readProgress(folder, set, job);
            if (moduleOf(*set.rules).showsAverages())
                progress.averages = readAverages(folder, set, job);
            return progress;
        },
        [this, rules = rules_](Progress progress) {
            if (std::exchange(mustCatchUp_, false))
                summariser_.catchUp(std::move(progress.unsummarised));
            parts_->setProgress(rules->trainer(), progress);
            trends_->setProgress(std::move(progress));
        });
}

void ProgressPage::fillLevelMenu() {
    std::vector<Choice> levels = categoriesOf(player_, *rules_);
    levels_->clear();
    qDeleteAll(levels_->findChildren<QMenu*>());
    const size_t standard = std::min(levels.size(), rules_->levels().size());
    QCollator byNumber(QLocale::English); // So that level 2 comes before level 10.
    byNumber.setNumericMode(true);
    std::ranges::sort(std::span(levels).subspan(standard), byNumber, &Choice::key);
    constexpr size_t mostInMenu = 16;
    QMenu* menu = levels_;
    for (size_t index = 0; index < levels.size(); ++index) {
        if (levels.size() > mostInMenu && index == standard)
            menu = levels_->addMenu(tr("Other Boards"));
        for (const Source source : {Source::Played, Source::Imported})
            if ((index < standard && source == Source::Played) ||
                !Records(player_, *rules_, levels[index].key, source).isEmpty())
                menu->addAction(levelText(levels[index], source), this,
                                [this, level = levels[index], source] { showLevel(*rules_, level, source); });
    }
}

void ProgressPage::import(const QString& folder) {
    import_->setEnabled(false);
    work_->showWork(tr("Importing replays…"), cancelImport_);
    importer_.start({folder});
}

void ProgressPage::finishImport(const ImportReport& report) {
    constexpr int mostNamedAtOnce = 5;
    work_->hide();
    import_->setEnabled(true);
    if (report.rules != nullptr)
        showLevel(*report.rules, report.level, Source::Imported);
    QStringList lines = report.refusals.mid(0, mostNamedAtOnce);
    if (report.stop)
        lines.prepend(report.stop->message);
    lines.prepend(report.summary());
    report_ = new QMessageBox(QMessageBox::NoIcon, tr("Import"), lines.join("\n\n"), QMessageBox::Ok, this);
    report_->setTextFormat(Qt::PlainText);
    report_->setAttribute(Qt::WA_DeleteOnClose);
    if (report.refusals.size() > mostNamedAtOnce)
        report_->setDetailedText(report.refusals.join('\n'));
    // An import that ends during a game does not interrupt it.
    if (isVisible())
        report_->open();
}

} // namespace puzzlebox
