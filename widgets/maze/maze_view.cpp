#include "widgets/maze/maze_view.h"

#include "gamecore/maze/generate/maze_recipe.h"
#include "gamecore/maze/generate/scenes.h"
#include "gamecore/play/next_recipe.h"
#include "widgets/controls/actions.h"
#include "widgets/maze/maze_board_view.h"
#include "widgets/maze/novelty_words.h"
#include "widgets/paint/maze/characters.h"

namespace puzzlebox::maze {

MazeView::MazeView(const ViewContext& context)
    : GameView(new MazeBoardView(context), Panel::None), actions_(preferences(), this),
      nextLevel_(makeAction(this, tr("Next level"), "next", {}, [this] { emit nextLevelRequested(); })),
      harder_(makeAction(this, tr("Harder"), "harder", {}, [this] {
          if (const auto recipe = harderRecipe(session().rules(), session().recipe()))
              emit recipeRequested(*recipe);
      })) {
    auto& maze = static_cast<MazeBoardView&>(board());
    MazeCoach& coach = maze.coach();
    setCommands(actions_.commands);
    on(actions_.hint, [&coach] { coach.findHint(); });
    on(actions_.wait, [&maze] { maze.wait(); });
    on(actions_.solution, [&coach] { coach.setSolutionShown(!coach.showsSolution()); });
    on(actions_.building, [&maze] { maze.watch(MazeShow::Kind::Building); });
    on(actions_.solving, [&maze] { maze.watch(MazeShow::Kind::Solving); });

    const auto enable = [this] {
        actions_.hint->setEnabled(session().takesMoves());
        actions_.wait->setEnabled(session().takesMoves());
        actions_.wait->setVisible(!game().maze().patrols.empty());
        for (QAction* action : {actions_.solution, actions_.building, actions_.solving})
            action->setEnabled(!session().isPaused());
    };
    connect(&session(), &Session::loaded, this, enable);
    connect(&session(), &Session::stateChanged, this, enable);
    connect(&session(), &Session::changed, this, enable);
    connect(&session(), &Session::changed, this, &MazeView::countFewestSteps);
    connect(&session(), &Session::loaded, this, &MazeView::countFewestSteps);
    connect(&session(), &Session::loaded, this, &MazeView::introduceMaze);
    connect(&coach, &MazeCoach::changed, this,
            [this, &coach] { actions_.solution->setChecked(coach.showsSolution()); });
    connect(&coach, &MazeCoach::foundNoWay, this,
            [this](const QString& reason) { emit noticeRaised(reason); });
    enable();
    introduceMaze();
    countFewestSteps();
}

void MazeView::introduceMaze() {
    // A scene has its own traveller.
    actions_.characters->setEnabled(game().maze().scene().isEmpty());

    setCaption(captionText());
}

QString MazeView::captionText() const {
    const Maze& maze = game().maze();
    if (isReplay())
        return storyOf(maze.scene());
    if (!maze.picture.isEmpty())
        return tr("Find the way through. What does it draw?");
    const int level = journeyLevelOf(session().recipe());
    const Novelty novelty = level > 0 ? noveltyAt(level) : Novelty::None;
    // It may be switched off, or the maze may be from a release in which the level was of another kind.
    const bool isAbsent =
        (novelty == Novelty::Enemy && maze.patrols.empty()) || (novelty == Novelty::Fog && !maze.fog) ||
        ((novelty == Novelty::Winding || novelty == Novelty::Bridges) && !maze.lattice.isWinding());
    const QString advice = isAbsent ? QString() : wordsFor(novelty).second;
    return advice.isEmpty() ? storyOf(maze.scene()) : advice;
}

void MazeView::countFewestSteps() {
    counter_.cancel();
    fewestSteps_.reset();
    if (isReplay() || game().status() != Status::Won)
        return;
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
    text.art = charactersIn(game().maze(), charactersOf(preferences().picked(characterSetting))).victory();
    const bool isJourney = journeyLevelOf(session().recipe()) > 0;
    if (isJourney || !game().maze().stars.empty())
        text.stars = starsEarned(game());
    if (isJourney)
        text.actions = {nextLevel_, actions_.map};
    else if (harderRecipe(session().rules(), session().recipe()))
        text.actions << harder_;
    if (fewestSteps_) {
        text.counters.push_back({tr("Fewest"), QString::number(*fewestSteps_)});
        if (session().score().steps == *fewestSteps_ && game().starsHeld() == std::ssize(game().maze().stars))
            text.title = tr("Perfect!");
    }
    return text;
}

} // namespace puzzlebox::maze
