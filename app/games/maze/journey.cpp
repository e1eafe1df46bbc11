#include "app/games/maze/journey.h"

#include "app/players/player.h"
#include "gamecore/maze/generate/journey.h"
#include "gamecore/maze/generate/maze_recipe.h"
#include "widgets/maze/maze_actions.h"

namespace puzzlebox::maze {

Journey::Journey(Player& player, const Preferences& preferences, const Session& session, QObject* parent)
    : QObject(parent), player_(player), preferences_(preferences), session_(session) {
    // Like a move, a win is kept before it is shown. A kill can still fall between the two, so a won game
    // that resumes is looked at too.
    connect(&session, &Session::logged, this, &Journey::noteWin);
    connect(&session, &Session::loaded, this, &Journey::noteWin);
    noteWin();
}

JourneyProgress Journey::progress() const {
    return JourneyProgress(player_.journey());
}

Recipe Journey::recipeFor(int level) const {
    return journeyRecipe(std::min(level, lastJourneyLevel), preferences_.isOn(journeyEnemiesSetting),
                         preferences_.isOn(journeyFogSetting));
}

Recipe Journey::nextRecipe() const {
    return recipeFor(journeyLevelOf(session_.recipe()) + 1);
}

void Journey::noteWin() {
    if (session_.game().status() != Status::Won)
        return;
    if (const auto stars = progress().starsFor(session_.playthrough()))
        player_.winJourneyLevel(journeyLevelOf(session_.recipe()), *stars);
}

} // namespace puzzlebox::maze
