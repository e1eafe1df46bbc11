#include "gamecore/maze/maze_rules.h"

#include "gamecore/base/stored_names.h"
#include "gamecore/base/text.h"
#include "gamecore/maze/formats/maze_formats.h"
#include "gamecore/maze/game/maze_game.h"
#include "gamecore/maze/generate/levels.h"
#include "gamecore/maze/generate/maze_recipe.h"
#include "gamecore/maze/generate/scenes.h"
#include "gamecore/maze/model/maze_json.h"
#include "gamecore/maze/model/network_json.h"
#include "gamecore/maze/scene_rules.h"
#include "gamecore/maze/solver/difficulty.h"
#include "gamecore/maze/solver/effort.h"

namespace puzzlebox::maze {
namespace {

void addGraph(const Maze& maze, QJsonObject& facts) {
    QJsonArray passages;
    for (int cell = 0; cell < maze.lattice.cells(); ++cell)
        forEachSide(maze.open[cell] & forwardSides,
                    [&](int side) { passages.append(QJsonArray{cell, maze.lattice.neighbour(cell, side)}); });
    QJsonArray keys;
    QJsonArray doors;
    for (int colour = 0; colour < std::ssize(maze.locks); ++colour) {
        keys.append(QJsonArray{maze.locks[colour].key, colour});
        doors.append(QJsonArray{maze.locks[colour].door, colour});
    }
    QJsonArray enemies;
    for (const Patrol& round : maze.patrols)
        enemies.append(cellsToJson(round));
    facts["passages"] = passages;
    facts["keys"] = keys;
    facts["doors"] = doors;
    facts["stars"] = cellsToJson(maze.stars);
    facts["enemies"] = enemies;
    if (!maze.lattice.isWinding())
        return;
    QJsonArray places;
    for (const QPointF place : maze.lattice.network().places)
        places.append(QJsonArray{places.size(), place.x(), place.y()});
    facts["places"] = places;
    facts["bridges"] = bridgesToJson(maze.lattice.network());
}

bool isCustomCircle(const Recipe& recipe) {
    return recipe.level.isEmpty() && fromKey<Shape>(shapeKeys, recipe.text("shape")) == Shape::Circle;
}

Result<GamePtr> gameOf(Result<Maze> maze) {
    if (!maze)
        return maze.error();
    return std::make_unique<MazeGame>(std::make_shared<const Maze>(*std::move(maze)));
}

class MazeRules final : public Rulebook {
public:
    explicit MazeRules(SiteReader siteOf) : siteOf_(siteOf) {}

    QString key() const override { return "maze"; }
    QString title() const override { return MazeText::tr("Maze"); }
    QStringList actions() const override { return {"step", "wait"}; }
    QString defaultLevel() const override { return "first"; }
    int largestSide() const override { return maze::largestSide; }

    std::vector<Option> options() const override { return maze::options(); }

    std::vector<Level> levels() const override {
        std::vector<Level> levels;
        levels.reserve(levelSpecs.size());
        for (const LevelSpec& level : levelSpecs)
            levels.push_back({MazeText::tr(level.title), {level.key, level.size, {}}});
        return levels;
    }

    QString warning(const Recipe& recipe) const override {
        return isCustomCircle(recipe)
                   ? MazeText::tr("A circle has as many rings as rows. Columns do not count.")
                   : QString();
    }

    Result<GamePtr> create(const Recipe& recipe, Random& random, Dealing /*dealing*/,
                           const Job& job) const override {
        Spec spec = specOf(recipe);
        // Without the drawings, the Journey's own scenes are bare winding paths.
        if (!siteOf_ && !recipe.options.contains("scene"))
            spec.scene.clear();
        if (!spec.scene.isEmpty() && !siteOf_)
            return Error{MazeText::tr("This program has no drawings of scenes.")};
        if (spec.scene == anyScene) {
            const std::vector<Choice> scenes = allScenes();
            spec.scene = scenes[random.below(static_cast<int>(scenes.size()))].key;
        }
        if (!spec.scene.isEmpty())
            spec.site = siteOf_(spec.scene, spec.layout);
        if (!spec.stencil && !spec.mask.isEmpty())
            return Error{MazeText::tr("The mask “%1” has not been read.").arg(spec.mask)};
        return gameOf(build(spec, random, job));
    }

    Recipe recipeOf(const Game& game) const override {
        const Maze& maze = game.as<MazeGame>().maze();
        const Size size = game.size();
        Recipe recipe{{},
                      maze.lattice.shape() == Shape::Circle ? Size{size.rows, size.rows} : size,
                      {{"shape", toKey(shapeKeys, maze.lattice.shape())},
                       {"stars", static_cast<int>(maze.stars.size())},
                       {"keys", static_cast<int>(maze.locks.size())},
                       {"enemies", static_cast<int>(maze.patrols.size())},
                       {"fog", maze.fog ? "on" : "off"}}};
        if (maze.lattice.isWinding())
            recipe.options["bridges"] = static_cast<int>(maze.lattice.network().bridges.size());
        if (!maze.scene().isEmpty())
            recipe.options["scene"] = anyScene;
        if (maze.origin)
            recipe.options["algorithm"] = toKey(algorithmKeys, maze.origin->algorithm);
        return validate(recipe) ? recipe : Recipe{{}, recipe.size, {}};
    }

    Choice category(const Recipe& recipe) const override {
        const int level = journeyLevelOf(recipe);
        const Size size{isCustomCircle(recipe) ? recipe.size.rows : recipe.size.columns, recipe.size.rows};
        Choice category =
            level > 0
                ? Choice{QStringLiteral("journey-%1").arg(level), MazeText::tr("Journey %1").arg(level), {}}
                : Rulebook::category({recipe.level, size, {}});
        for (const Choice& variation : variationsOf(recipe)) {
            category.key += ' ' + variation.key;
            category.title = MazeText::tr("%1, %2").arg(category.title, variation.title);
        }
        return category;
    }

    Result<GamePtr> load(const QJsonObject& puzzle) const override { return gameOf(mazeFromJson(puzzle)); }

    Result<QJsonObject> describe(const QJsonObject& puzzle, bool withGraph) const override {
        const auto maze = mazeFromJson(puzzle);
        if (!maze)
            return maze.error();
        const Difficulty difficulty = difficultyOf(*maze);
        QJsonObject facts{{"game", key()},
                          {"shape", toKey(shapeKeys, maze->lattice.shape())},
                          {"difficulty", difficulty.score},
                          {"effort", effortOf(*maze)},
                          {"junctions", difficulty.junctions},
                          {"cells", maze->cellCount()},
                          {"start", maze->start},
                          {"goals", cellsToJson(maze->goals)},
                          {"dead_ends", maze->deadEndCount()}};
        if (const Shape shape = maze->lattice.shape();
            shape == Shape::Square || shape == Shape::Hex || shape == Shape::Triangle) {
            facts["columns"] = maze->lattice.size().columns;
            facts["rows"] = maze->lattice.size().rows;
        }
        if (!maze->scene().isEmpty())
            facts["scene"] = maze->scene();
        if (withGraph)
            addGraph(*maze, facts);
        return facts;
    }

    Result<QJsonObject> solve(const QJsonObject& puzzle, const SolveOptions& /*options*/) const override {
        const auto maze = mazeFromJson(puzzle);
        if (!maze)
            return maze.error();
        const Route route = shortestRoute(*maze);
        if (route.empty())
            return QJsonObject{{"route", QJsonValue::Null}, {"steps", QJsonValue::Null}};
        return QJsonObject{{"route", cellsToJson(route)}, {"steps", static_cast<int>(route.size()) - 1}};
    }

    Formats formats() const override {
        return {.textReaders = {readWallDrawing, readBoxDrawing, readUnderscoreDrawing, readBlockText},
                .pictureReader = readMazePicture,
                .suffixes = {"txt", "csv", "map"},
                .exports = {{"txt", FileText::tr("Text maze"), writeWallDrawing}},
                .guessingReader = guessBlockText};
    }

private:
    Result<> checkCombination(const Recipe& recipe) const override { return maze::checkCombination(recipe); }

    SiteReader siteOf_;
};

} // namespace

const Rulebook& rules() {
    static const MazeRules rulebook(nullptr);
    return rulebook;
}

std::unique_ptr<const Rulebook> rulesWithScenes(SiteReader siteOf) {
    return std::make_unique<MazeRules>(siteOf);
}

} // namespace puzzlebox::maze
