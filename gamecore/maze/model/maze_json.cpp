#include "gamecore/maze/model/maze_json.h"

#include "gamecore/base/json.h"
#include "gamecore/base/stored_names.h"
#include "gamecore/base/text.h"
#include "gamecore/maze/model/bit_text.h"
#include "gamecore/maze/model/network_json.h"

namespace puzzlebox::maze {
namespace {

/// Visits each border between two cells once, in the order that "passages" lists them.
template <typename Visit>
void forEachBorder(const Maze& maze, Visit&& visit) {
    for (int cell = 0; cell < maze.lattice.cells(); ++cell)
        forEachSide(maze.inner[cell] & forwardSides, [&](int side) { visit(cell, side); });
}

int borderCount(const Maze& maze) {
    int borders = 0;
    for (const unsigned sides : maze.inner)
        borders += std::popcount(sides & forwardSides);
    return borders;
}

QJsonObject wallsToJson(const Maze& maze) {
    // A wall sets a spare bit, since a branch that cannot be predicted would double the time.
    const int spare = borderCount(maze);
    QBitArray passages(spare + 1);
    int border = 0;
    forEachBorder(maze, [&](int cell, int side) {
        passages.setBit(spare + (border++ - spare) * (maze.open[cell] >> side & 1));
    });
    passages.truncate(spare);
    QJsonObject json{{"rows", maze.lattice.size().rows}, {"passages", bitsToText(passages)}};
    if (maze.lattice.isInRows())
        json["columns"] = maze.lattice.size().columns;
    if (maze.cellCount() < maze.lattice.cells()) {
        QBitArray outline(maze.lattice.cells());
        for (int cell = 0; cell < maze.lattice.cells(); ++cell)
            outline.setBit(cell, maze.inner[cell] != 0);
        json["outline"] = bitsToText(outline);
    }
    return json;
}

Result<Lattice> readLattice(const QJsonObject& json) {
    const auto shape = fromKey<Shape>(shapeKeys, json["shape"].toString());
    if (!shape)
        return Error{MazeText::tr("The maze's “shape” must be square, hex, triangle, circle or winding.")};
    if (shape == Shape::Winding) {
        auto network = networkFromJson(json);
        return network ? Result<Lattice>(Lattice(*std::move(network))) : network.error();
    }
    const auto rows = wholeNumber(json["rows"], 2, largestSide);
    const auto columns = shape == Shape::Circle ? rows : wholeNumber(json["columns"], 2, largestSide);
    if (!rows || !columns)
        return Error{MazeText::tr("The maze's “columns” and “rows” must be whole numbers from 2 to %1.")
                         .arg(largestSide)};
    return Lattice(*shape, {*columns, *rows});
}

Result<> readWalls(const QJsonObject& json, Maze& maze) {
    if (maze.lattice.isWinding()) {
        maze.open = maze.inner;
        return {};
    }
    const auto wrongBits = [](const char* name, int count) {
        return Error{
            MazeText::tr("The maze's “%1” must hold exactly %2 bits in Base64.").arg(name).arg(count)};
    };
    if (json.contains("outline")) {
        const auto kept = bitsFromText(json["outline"].toString(), maze.lattice.cells());
        if (!kept)
            return wrongBits("outline", maze.lattice.cells());
        for (int cell = 0; cell < maze.lattice.cells(); ++cell)
            if (!kept->testBit(cell))
                maze.cutAway(cell);
    }
    if (json.contains("picture")) {
        const auto picture = bitsFromText(json["picture"].toString(), maze.lattice.cells());
        if (!picture)
            return wrongBits("picture", maze.lattice.cells());
        if (maze.lattice.shape() != Shape::Square)
            return Error{
                MazeText::tr("A hidden picture needs square cells. Choose those, or leave the picture out.")};
        maze.picture = *picture;
    }
    const int borders = borderCount(maze);
    const auto passages = bitsFromText(json["passages"].toString(), borders);
    if (!passages)
        return wrongBits("passages", borders);
    int border = 0;
    forEachBorder(maze, [&](int cell, int side) {
        if (passages->testBit(border++))
            maze.carve(cell, side);
    });
    return {};
}

/// Reads a list of `least` to `most` cells. A list that may be empty may be left out.
Result<> readCells(const Maze& maze, const QJsonValue& list, const char* name, int least, int most,
                   std::vector<int>& cells) {
    const QJsonArray array = list.toArray();
    if (!(list.isArray() || list.isUndefined()) || array.size() < least || array.size() > most)
        return Error{
            MazeText::tr("The maze's “%1” must be a list of %2 to %3 cells.").arg(name).arg(least).arg(most)};
    for (const auto& value : array) {
        const auto cell = wholeNumber(value, 0, maze.lattice.cells() - 1);
        if (!cell || !maze.has(*cell))
            return Error{MazeText::tr("Entry %1 of the maze's “%2” is not one of its cells.")
                             .arg(cells.size() + 1)
                             .arg(name)};
        cells.push_back(*cell);
    }
    return {};
}

Result<> readPlaces(const QJsonObject& json, Maze& maze) {
    maze.start = wholeNumber(json["start"], 0, maze.lattice.cells() - 1).value_or(-1);
    if (!maze.has(maze.start))
        return Error{MazeText::tr("The maze's “start” is not one of its cells.")};
    std::vector<int> keys;
    std::vector<int> doors;
    for (const Result<>& done : {readCells(maze, json["goals"], "goals", 1, largestSide, maze.goals),
                                 readCells(maze, json["stars"], "stars", 0, mostStars, maze.stars),
                                 readCells(maze, json["keys"], "keys", 0, mostLocks, keys),
                                 readCells(maze, json["doors"], "doors", 0, mostLocks, doors)})
        if (!done)
            return done;
    if (keys.size() != doors.size())
        return Error{MazeText::tr("The maze must have as many “keys” as “doors”.")};
    for (size_t lock = 0; lock < keys.size(); ++lock)
        maze.locks.push_back({keys[lock], doors[lock]});

    std::vector<int> taken{maze.start};
    for (const auto* cells : {&maze.goals, &maze.stars, &keys, &doors})
        taken.insert(taken.end(), cells->begin(), cells->end());
    std::ranges::sort(taken);
    if (const auto twice = std::ranges::adjacent_find(taken); twice != taken.end())
        return Error{MazeText::tr("Cell %1 of the maze holds two things.").arg(*twice)};
    return {};
}

Result<> readEnemies(const QJsonValue& list, Maze& maze) {
    if (!(list.isArray() || list.isUndefined()) || list.toArray().size() > mostEnemies)
        return Error{
            MazeText::tr("The maze's “enemies” must be a list of at most %1 rounds.").arg(mostEnemies)};
    for (const auto& entry : list.toArray()) {
        std::vector<int> cells;
        if (const auto done = readCells(maze, entry, "enemies", beatsInRound, beatsInRound, cells); !done)
            return done.error();
        Patrol& round = maze.patrols.emplace_back();
        std::ranges::copy(cells, round.begin());
        for (int beat = 0; beat < beatsInRound; ++beat) {
            const int next = round[(beat + 1) % beatsInRound];
            if (next != round[beat] && !maze.passageTo(round[beat], next))
                return Error{MazeText::tr("Enemy %1 walks through a wall.").arg(maze.patrols.size())};
        }
        if (maze.isPatrolled(maze.start))
            return Error{MazeText::tr("Enemy %1 walks over the start.").arg(maze.patrols.size())};
    }
    return {};
}

} // namespace

QJsonArray cellsToJson(std::span<const int> cells) {
    QJsonArray array;
    for (const int cell : cells)
        array.append(cell);
    return array;
}

QJsonObject toJson(const Maze& maze) {
    QJsonObject json = maze.lattice.isWinding() ? networkToJson(maze.lattice.network()) : wallsToJson(maze);
    json["game"] = "maze";
    json["shape"] = toKey(shapeKeys, maze.lattice.shape());
    json["start"] = maze.start;
    json["goals"] = cellsToJson(maze.goals);

    QJsonArray keys;
    QJsonArray doors;
    for (const Lock& lock : maze.locks) {
        keys.append(lock.key);
        doors.append(lock.door);
    }
    QJsonArray enemies;
    for (const Patrol& round : maze.patrols)
        enemies.append(cellsToJson(round));
    for (const auto& [name, list] : {std::pair{"stars", cellsToJson(maze.stars)},
                                     {"keys", keys},
                                     {"doors", doors},
                                     {"enemies", enemies}})
        if (!list.isEmpty())
            json[name] = list;
    if (!maze.picture.isEmpty())
        json["picture"] = bitsToText(maze.picture);
    if (maze.fog)
        json["fog"] = true;
    if (maze.origin) {
        json["algorithm"] = toKey(algorithmKeys, maze.origin->algorithm);
        json["carved_from"] = QString::number(maze.origin->seed);
    }
    return json;
}

Result<Maze> mazeFromJson(const QJsonObject& json) {
    auto lattice = readLattice(json);
    if (!lattice)
        return lattice.error();
    Maze maze(*std::move(lattice));
    if (const auto done = readWalls(json, maze); !done)
        return done.error();
    if (const auto done = readPlaces(json, maze); !done)
        return done.error();
    if (const auto done = readEnemies(json["enemies"], maze); !done)
        return done.error();
    if (json.contains("fog") && !json["fog"].isBool())
        return Error{MazeText::tr("The maze's “fog” must be true or false.")};
    maze.fog = json["fog"].toBool();
    bool isSeed = false;
    const std::uint64_t seed = json["carved_from"].toString().toULongLong(&isSeed);
    // The origin is only for show, so a generator that this version lacks is no reason to refuse.
    if (const auto algorithm = fromKey<Algorithm>(algorithmKeys, json["algorithm"].toString());
        algorithm && isSeed && !maze.lattice.isWinding())
        maze.origin = Carving{*algorithm, seed};
    return maze;
}

} // namespace puzzlebox::maze
