#include "gamecore/maze/maze_rules.h"

#include "gamecore/base/text.h"
#include "gamecore/maze/carve/carver.h"
#include "gamecore/maze/maze_game.h"
#include "gamecore/maze/model/maze_json.h"

namespace puzzlebox::maze {
namespace {

void addGraph(const Maze& maze, QJsonObject& facts) {
    QJsonArray passages;
    for (int cell = 0; cell < maze.lattice.cells(); ++cell)
        forEachSide(maze.open[cell] & forwardSides, [&](int side) {
            passages.append(QJsonArray{cell, maze.lattice.neighbour(cell, side)});
        });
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
}

Result<GamePtr> gameOf(Result<Maze> maze) {
    if (!maze)
        return maze.error();
    return std::make_unique<MazeGame>(std::make_shared<const Maze>(*std::move(maze)));
}

class MazeRules : public Rulebook {
public:
    QString key() const override { return "maze"; }
    QString title() const override { return Text::tr("Maze"); }
    QStringList actions() const override { return {"step", "wait"}; }
    QString defaultLevel() const override { return "first"; }
    int largestSide() const override { return maze::largestSide; }

    std::vector<Level> levels() const override {
        return {{Text::tr("First"), {"first", {5, 4}}},
                {Text::tr("Easy"), {"easy", {10, 7}}},
                {Text::tr("Medium"), {"medium", {18, 12}}},
                {Text::tr("Hard"), {"hard", {32, 20}}},
                {Text::tr("Expert"), {"expert", {60, 38}}}};
    }

    Result<GamePtr> create(const Recipe& recipe, Random& random, Dealing /*dealing*/,
                           const Job& /*job*/) const override {
        Maze maze(Lattice(Shape::Square, recipe.size));
        Carver carver{maze, Random(random.next())};
        carveBacktracker(carver);
        maze.goals = {maze.lattice.cells() - 1};
        return gameOf(std::move(maze));
    }

    Result<GamePtr> load(const QJsonObject& puzzle) const override { return gameOf(mazeFromJson(puzzle)); }

    Result<QJsonObject> describe(const QJsonObject& puzzle, bool withGraph) const override {
        const auto maze = mazeFromJson(puzzle);
        if (!maze)
            return maze.error();
        QJsonObject facts{{"game", key()},
                          {"cells", maze->cellCount()},
                          {"start", maze->start},
                          {"goals", cellsToJson(maze->goals)},
                          {"dead_ends", maze->deadEndCount()}};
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
};

} // namespace

const Rulebook& rules() {
    static const MazeRules rulebook;
    return rulebook;
}

} // namespace puzzlebox::maze
