#include "app/games/maze/kinds.h"

#include "app/games/maze/masks.h"
#include "gamecore/base/stored_names.h"
#include "gamecore/base/text.h"
#include "gamecore/maze/game/maze_game.h"
#include "gamecore/maze/generate/carve/carve.h"
#include "gamecore/maze/generate/maze_recipe.h"
#include "gamecore/maze/generate/scenes.h"
#include "gamecore/maze/maze_rules.h"

namespace puzzlebox::maze {
namespace {

constexpr Size roomForBridges{12, 9};
constexpr Size roomForAPicture{20, 20};

QString keyOfShape(Shape shape) {
    return toKey(shapeKeys, shape);
}

bool winds(const QString& kind) {
    return kind == sceneKind || kind == bridgesKind || kind == keyOfShape(Shape::Winding);
}

/// Three would seldom fit in the first level, and be lost in the last.
int bridgesAt(const QString& level) {
    return QHash<QString, int>{{"first", 1}, {"easy", 2}, {"hard", 5}, {"expert", 8}}.value(level, 3);
}

/// A level finds its own size, but a custom maze has to be given room.
void makeRoom(Recipe& recipe, Size least) {
    if (recipe.level.isEmpty() && recipe.size.columns < least.columns && recipe.size.rows < least.rows)
        recipe.size = least;
}

Recipe withMotifAs(const QString& option, Recipe recipe, const QString& motif) {
    for (const QString& stale : QStringList{option, stencilOption, surpriseOption})
        recipe.options.remove(stale);
    if (motif.isEmpty())
        return recipe;
    recipe.options[option] = motif;
    // The rulebook can draw a scene but not a picture, so one stands in until the game begins.
    if (option == revealOption && motif == surpriseMotif) {
        recipe.options[option] = builtInOutlines().front().key;
        recipe.options[surpriseOption] = 1;
    }
    if (option != "scene")
        makeRoom(recipe, roomForAPicture);
    return recipe;
}

} // namespace

std::vector<Choice> allKinds() {
    return {
        {sceneKind, MazeText::tr("Scenes"),
         MazeText::tr("A picture with a story, and the maze is part of it.")},
        {keyOfShape(Shape::Winding), MazeText::tr("Winding"),
         MazeText::tr("Curved paths that fill any outline.")},
        {bridgesKind, MazeText::tr("Bridges"),
         MazeText::tr("Winding paths that pass over and under each other.")},
        {hiddenKind, MazeText::tr("Hidden picture"), MazeText::tr("The way through draws a picture.")},
        {keyOfShape(Shape::Square), MazeText::tr("Squares"),
         MazeText::tr("The classic maze, with four ways to go.")},
        {keyOfShape(Shape::Hex), MazeText::tr("Hexagons"), MazeText::tr("A honeycomb, with six ways to go.")},
        {keyOfShape(Shape::Triangle), MazeText::tr("Triangles"), MazeText::tr("Zigzags and sharp corners.")},
        {keyOfShape(Shape::Circle), MazeText::tr("Circle"),
         MazeText::tr("Ring after ring, in to the middle.")}};
}

QString kindOf(const Recipe& recipe) {
    const Spec spec = specOf(recipe);
    if (spec.reveal || recipe.options.contains(revealOption))
        return hiddenKind;
    if (!spec.scene.isEmpty())
        return sceneKind;
    return spec.bridges > 0 ? bridgesKind : keyOfShape(spec.shape);
}

bool goesWith(const QString& kind, const QString& option) {
    if (option == "scene" || option == "mask" || option == revealOption)
        return option == motifOption(kind);
    if (option == "bridges")
        return winds(kind);
    if (option == "algorithm")
        return !winds(kind) && kind != hiddenKind;
    return option != "loops" || kind != hiddenKind;
}

Recipe withKind(Recipe recipe, const QString& kind) {
    if (kindOf(recipe) == kind)
        return recipe;
    for (const QString& option : recipe.options.keys())
        if (!goesWith(kind, option) || QStringList{"shape", "bridges", surpriseOption}.contains(option))
            recipe.options.remove(option);
    if (kind != keyOfShape(Shape::Square) && needsSquares(specOf(recipe).algorithm))
        recipe.options.remove("algorithm");
    if (kind == sceneKind || kind == hiddenKind)
        return withMotifAs(motifOption(kind), std::move(recipe), surpriseMotif);
    recipe.options["shape"] = winds(kind) ? keyOfShape(Shape::Winding) : kind;
    if (kind == bridgesKind) {
        recipe.options["bridges"] = bridgesAt(recipe.level);
        makeRoom(recipe, roomForBridges);
    }
    return recipe;
}

QString motifOption(const QString& kind) {
    if (kind == sceneKind)
        return "scene";
    return kind == hiddenKind ? revealOption : "mask";
}

QString motifOf(const Recipe& recipe) {
    return recipe.options.contains(surpriseOption) ? surpriseMotif : recipe.text(motifOption(kindOf(recipe)));
}

Recipe withMotif(Recipe recipe, const QString& motif) {
    const QString option = motifOption(kindOf(recipe));
    return withMotifAs(option, std::move(recipe), motif);
}

Recipe firstScenes() {
    return withKind(rules().level(rules().defaultLevel())->recipe, sceneKind);
}

Recipe suitingLevel(Recipe recipe, const Recipe& before) {
    if (recipe.level.isEmpty() || recipe.level == before.level)
        return recipe;
    if (recipe.number("bridges") > 0)
        recipe.options["bridges"] = bridgesAt(recipe.level);
    const QString mask = recipe.text("mask");
    return mask == pictureMask || mask.startsWith(textPrefix) ? withMotif(std::move(recipe), {}) : recipe;
}

Recipe withSurprise(Recipe recipe, const Playthrough& before) {
    const QString kind = kindOf(recipe);
    if (motifOf(recipe) != surpriseMotif || (kind != sceneKind && kind != hiddenKind))
        return recipe;
    std::vector<Choice> motifs = kind == sceneKind ? allScenes() : builtInOutlines();
    const QString last = kind == sceneKind ? before.history.game().as<MazeGame>().maze().scene()
                                           : before.recipe.text(revealOption);
    std::erase_if(motifs, [&](const Choice& motif) { return motif.key == last; });
    recipe.options[motifOption(kind)] =
        motifs[Random(freshSeed()).below(static_cast<int>(motifs.size()))].key;
    recipe.options[surpriseOption] = 1;
    return recipe;
}

} // namespace puzzlebox::maze
