#include "widgets/maze/maze_view.h"

#include "gamecore/maze/generate/maze_recipe.h"
#include "gamecore/play/next_recipe.h"
#include "widgets/controls/actions.h"
#include "widgets/maze/child/child_window.h"
#include "widgets/maze/journey/journey_map.h"
#include "widgets/maze/maze_board_view.h"
#include "widgets/maze/maze_settings.h"
#include "widgets/paint/art.h"

#include <QMenu>
#include <QScreen>

namespace puzzlebox::maze {

MazeView::MazeView(const ViewContext& context)
    : GameView(context, new MazeBoardView(context), Panel::None), progress_(context.preferences),
      harder_(makeAction(this, tr("Harder"), "harder", {}, [this] {
          if (const auto recipe = harderRecipe(session().rules(), session().recipe()))
              emit recipeRequested(*recipe);
      })) {
    MazeCoach& coach = mazeBoard().coach();
    QAction* hint = makeAction(this, tr("&Hint"), "hint", Qt::Key_H, [&coach] { coach.findHint(); });
    QAction* wait = makeAction(this, tr("&Wait"), "wait", {}, [this] { mazeBoard().wait(); });
    wait->setToolTip(tr("Wait a step (Space)"));
    QAction* solution = makeAction(this, tr("Show the &Solution"), {}, Qt::CTRL | Qt::Key_H,
                                   [&coach] { coach.setSolutionShown(!coach.showsSolution()); });
    solution->setCheckable(true);
    QAction* building = makeAction(this, tr("Watch It Being &Built"), {}, {},
                                   [this] { mazeBoard().watch(MazeShow::Kind::Building); });
    QAction* solving = makeAction(this, tr("Watch It Being So&lved"), {}, {},
                                  [this] { mazeBoard().watch(MazeShow::Kind::Solving); });
    QAction* child =
        makeAction(this, tr("Chil&d Mode"), "child", Qt::CTRL | Qt::Key_K, [this] { openChildMode(); });
    child->setIconText(tr("Child mode"));
    child->setVisible(!isReplay());
    setCommands(
        {.bar = {child, wait, hint},
         .level = makeLevelActions(),
         .edit = {wait, preferences().action(keysRunSetting, tr("Keys Run to the Next &Junction"), this)},
         .view = QList{child, makeSeparator(this)} + makeViewActions(),
         .help = {hint, solution, building, solving}});

    const auto enable = [=, this] {
        hint->setEnabled(session().takesMoves());
        wait->setEnabled(session().takesMoves());
        wait->setVisible(!game().maze().patrols.empty());
        for (QAction* action : {solution, building, solving})
            action->setEnabled(!session().isPaused());
    };
    for (const auto signal : {&Session::loaded, &Session::stateChanged})
        connect(&session(), signal, this, enable);
    connect(&session(), &Session::changed, this, enable);
    connect(&session(), &Session::changed, this, &MazeView::noteWin);
    connect(&session(), &Session::loaded, this, &MazeView::noteWin);
    connect(&session(), &Session::loaded, this, &MazeView::introduceLevel);
    connect(&coach, &MazeCoach::changed, this,
            [solution, &coach] { solution->setChecked(coach.showsSolution()); });
    connect(&coach, &MazeCoach::foundNoWay, this,
            [this](const QString& reason) { emit noticeRaised(reason); });
    enable();
    introduceLevel();
    noteWin();
}

MazeView::~MazeView() = default;

MazeBoardView& MazeView::mazeBoard() const {
    return static_cast<MazeBoardView&>(board());
}

QList<QAction*> MazeView::makeLevelActions() {
    map_ = makeAction(this, tr("Journey &Map…"), "map", Qt::CTRL | Qt::Key_M, [this] { openJourneyMap(); });
    map_->setIconText(tr("Map"));
    nextLevel_ = makeAction(this, tr("Next level"), "next", {},
                            [this] { playJourney(journeyLevelOf(session().recipe()) + 1); });
    return {makeAction(this, tr("&Journey"), {}, Qt::CTRL | Qt::Key_J,
                       [this] { playJourney(progress_.nextLevel()); }),
            map_};
}

QList<QAction*> MazeView::makeViewActions() {
    std::vector<Choice> pairs;
    for (const Characters& pair : allCharacters())
        pairs.push_back({pair.key, pair.title, {}});
    QAction* characters = preferences().menu(characterSetting, tr("C&haracter"), pairs, this);
    // A child chooses by the picture. Drawing them can wait until the menu opens.
    connect(
        characters->menu(), &QMenu::aboutToShow, this,
        [menu = characters->menu()] {
            const QList<QAction*> entries = menu->actions();
            for (auto entry = entries.begin(); const Characters& pair : allCharacters())
                (*entry++)->setIcon(pair.hero.isEmpty() ? QPixmap()
                                                        : QPixmap::fromImage(renderArt(pair.hero, {64, 64})));
        },
        Qt::SingleShotConnection);
    return {characters,
            preferences().menu(lookSetting, tr("&Look"),
                               {{"walls", tr("Thin &Walls")}, {"blocks", tr("Solid &Blocks")}}, this),
            preferences().action(smallMapSetting, tr("Small &Map"), this)};
}

void MazeView::playJourney(int level) {
    emit recipeRequested(progress_.recipeFor(level));
}

void MazeView::openJourneyMap() {
    auto* map = new JourneyMap(preferences(), this);
    map->setAttribute(Qt::WA_DeleteOnClose);
    connect(map, &JourneyMap::levelChosen, this, &MazeView::playJourney);
    map->open();
}

// The main window hides meanwhile, which stops its clock and takes its shortcuts out of reach.
void MazeView::openChildMode() {
    childWindow_ = std::make_unique<ChildWindow>(session().recipe(), preferences());
    connect(
        childWindow_.get(), &ChildWindow::left, this,
        [this, place = window()->saveGeometry(), reached = progress_.nextLevel()] {
            // Or the window manager places it as a new window.
            window()->restoreGeometry(place);
            window()->show();
            if (progress_.nextLevel() > reached && !session().history().hasStarted())
                playJourney(progress_.nextLevel());
            childWindow_.release()->deleteLater();
        },
        Qt::SingleShotConnection);
    childWindow_->setGeometry(screen()->geometry());
    childWindow_->showFullScreen();
    window()->hide();
}

void MazeView::introduceLevel() {
    const int level = journeyLevelOf(session().recipe());
    const Novelty novelty = level > 0 && !isReplay() ? noveltyAt(level) : Novelty::None;
    const bool isSwitchedOff = (novelty == Novelty::Enemy && game().maze().patrols.empty()) ||
                               (novelty == Novelty::Fog && !game().maze().fog);
    setCaption(isSwitchedOff ? QString() : wordsFor(novelty).second);
}

void MazeView::noteWin() {
    counter_.cancel();
    fewestSteps_.reset();
    if (isReplay() || game().status() != Status::Won)
        return;
    if (session().playthrough().origin != Origin::Imported)
        progress_.record(session().recipe(), game());
    const Items stars = game().position().held & ~allKeys;
    counter_.run([maze = game().sharedMaze(),
                  stars](const Job& job) { return shortestRoute(*maze, {maze->start}, stars, job).size(); },
                 [this](size_t cells) {
                     if (cells > 0)
                         fewestSteps_ = static_cast<int>(cells) - 1;
                     showResult();
                 });
    counter_.waitBriefly(std::chrono::milliseconds(2));
}

std::vector<Counter> MazeView::counters(std::int64_t ms) const {
    std::vector<Counter> counters = GameView::counters(ms);
    if (const size_t stars = game().maze().stars.size(); stars > 0)
        counters.push_back({tr("Stars"), QStringLiteral("%1 / %2").arg(game().starsHeld()).arg(stars)});
    return counters;
}

ResultText MazeView::resultText() const {
    ResultText text = GameView::resultText();
    text.art = charactersOf(preferences().picked(characterSetting)).victory();
    const bool isJourney = journeyLevelOf(session().recipe()) > 0;
    if (isJourney || !game().maze().stars.empty())
        text.stars = starsEarned(game());
    if (isJourney)
        text.actions = {nextLevel_, map_};
    else if (harderRecipe(session().rules(), session().recipe()))
        text.actions << harder_;
    if (fewestSteps_) {
        text.counters.push_back({tr("Fewest"), QString::number(*fewestSteps_)});
        if (session().score().steps == *fewestSteps_ && game().starsHeld() == std::ssize(game().maze().stars))
            text.title = tr("Perfect!");
    }
    return text;
}

QStringList MazeView::instructions() const {
    return {
        tr("Walk from the blue start to the red goal."),
        tr("Use the arrows or WASD, and hold a key to keep going. With Shift a key runs to the next "
           "junction. "
           "Q, E, Z and C go diagonally. Where a key could mean two ways, press one across it to choose."),
        tr("With a mouse, click a cell in a straight line, or drag along the corridor. With a finger, draw "
           "the "
           "way, or swipe to run to the next junction."),
        tr("A key opens the door of the same shape and colour. Enemies step when you do, and only send you "
           "back a little. Space, or a click on yourself, waits a step."),
        tr("Level > Journey brings in one new thing at a time. View > Child Mode fills the screen with mazes "
           "and nothing else.")};
}

} // namespace puzzlebox::maze
