#include "widgets/paint/maze/characters.h"

#include "gamecore/base/text.h"
#include "widgets/paint/art.h"
#include "widgets/paint/maze/winding/scene_drawing.h"

namespace puzzlebox::maze {
namespace {

constexpr int paperPairs = 8;

} // namespace

std::vector<Characters> allCharacters() {
    return {{"rabbit", MazeText::tr("Rabbit and Carrot"), "characters/rabbit", "characters/carrot"},
            {"rocket", MazeText::tr("Rocket and Planet"), "characters/rocket", "characters/planet", true},
            {"bee", MazeText::tr("Bee and Flower"), "characters/bee", "characters/flower"},
            {"mouse", MazeText::tr("Mouse and Cheese"), "characters/mouse", "characters/cheese"},
            {"plain", MazeText::tr("Plain Blue and Red"), {}, {}}};
}

Characters charactersOf(const QString& key) {
    const std::vector<Characters> all = allCharacters();
    const auto found = std::ranges::find(all, key, &Characters::key);
    return found == all.end() ? all.back() : *found;
}

Characters charactersIn(const Maze& maze, const Characters& chosen) {
    const SceneDrawing* drawing = SceneDrawing::of(maze.scene());
    if (!drawing)
        return chosen;
    const QString hero = drawing->character("traveller");
    return {{}, {}, hero, drawing->character("goal"), hero == "characters/rocket"};
}

// Without parsing the drawing, since a map shows many at once.
QString travellerIn(const QString& scene) {
    return "characters/" + artSource("scenes/" + scene).section("data-traveller=\"", 1).section('"', 0, 0);
}

PaperCharacters paperCharacters(int turn) {
    const std::array<PaperCharacters, paperPairs> all{
        {{"rabbit", "carrot", BookText::tr("Help the rabbit find the carrot.")},
         {"rocket", "planet", BookText::tr("Fly the rocket to the planet.")},
         {"cat", "wool", BookText::tr("Help the cat find the wool.")},
         {"bee", "flower", BookText::tr("Help the bee find the flower.")},
         {"dinosaur", "egg", BookText::tr("Take the dinosaur back to her egg.")},
         {"mouse", "cheese", BookText::tr("Help the mouse find the cheese.")},
         {"fish", "shell", BookText::tr("Swim with the fish to the shell.")},
         {"enemy-snail", "toadstool", BookText::tr("Lead the snail to the toadstool.")}}};
    const PaperCharacters& pair = all[turn % all.size()];
    return {"characters/" + pair.hero, "characters/" + pair.goal, pair.errand};
}

PaperCharacters onPaper(const Characters& pair) {
    for (int turn = 0; turn < paperPairs; ++turn)
        if (paperCharacters(turn).hero == pair.hero)
            return paperCharacters(turn);
    return {"characters/plain-ball", "characters/plain-flag",
            BookText::tr("Find the way from the ball to the flag.")};
}

} // namespace puzzlebox::maze
