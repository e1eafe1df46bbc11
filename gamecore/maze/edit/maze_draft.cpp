#include "gamecore/maze/edit/maze_draft.h"

#include "gamecore/base/text.h"
#include "gamecore/maze/edit/borders.h"
#include "gamecore/maze/edit/finish.h"
#include "gamecore/maze/edit/maze_appraisal.h"
#include "gamecore/maze/edit/things.h"
#include "gamecore/maze/edit/winding_paths.h"
#include "gamecore/maze/model/geometry.h"
#include "gamecore/maze/model/maze_json.h"
#include "gamecore/maze/model/plane.h"

namespace puzzlebox::maze {
namespace {

constexpr auto finishTask = "finish";
constexpr auto squaresTask = "squares";

std::vector<Tool> allTools() {
    return {{MazeDraft::Wall, MazeText::tr("Wall"), MazeText::tr("Draw along the lines, or tap one.")},
            {MazeDraft::Path, MazeText::tr("Path"),
             MazeText::tr("Draw a way from the start to the goal, and let us finish the maze.")},
            {MazeDraft::Rubber, MazeText::tr("Rub out"), MazeText::tr("Rub over whatever should go.")},
            {MazeDraft::Start, MazeText::tr("Start", "of a maze"), MazeText::tr("Tap where the way begins.")},
            {MazeDraft::Goal, MazeText::tr("Goal"), MazeText::tr("Tap where the way ends.")},
            {MazeDraft::Star, MazeText::tr("Star"),
             MazeText::tr("Tap to hide a star, or drag one. There can be three.")},
            {MazeDraft::Key, MazeText::tr("Key"),
             MazeText::tr("Tap to hide a key, or drag one. Each brings its door.")},
            {MazeDraft::Door, MazeText::tr("Door"),
             MazeText::tr("Tap where the newest key’s door goes, or drag any door.")}};
}

DraftPtr draftIfAny(std::optional<Maze> maze) {
    return maze ? std::make_shared<const MazeDraft>(*std::move(maze)) : nullptr;
}

Maze blankLike(Maze maze) {
    maze.stars.clear();
    maze.locks.clear();
    maze.patrols.clear();
    maze.fog = false;
    maze.open = maze.inner;
    return maze.lattice.isWinding() ? withoutPaths(maze) : maze;
}

Maze blankSquares() {
    Maze maze(Lattice(Shape::Square, {10, 7}));
    maze.goals = {maze.lattice.cells() - 1};
    return blankLike(std::move(maze));
}

} // namespace

MazeDraft::MazeDraft(Maze maze, std::vector<Link> route)
    : maze_(std::make_shared<const Maze>(std::move(maze))), route_(std::move(route)) {
    std::erase_if(route_,
                  [this](Link link) { return !maze_->has(link.a) || !maze_->passageTo(link.a, link.b); });
}

Result<DraftPtr> MazeDraft::fromJson(const QJsonObject& json) {
    auto maze = mazeFromJson(json);
    if (!maze)
        return maze.error();
    std::vector<Link> route;
    for (const auto& link : json["drawn_route"].toArray())
        route.push_back({link.toArray().at(0).toInt(-1), link.toArray().at(1).toInt(-1)});
    return std::make_shared<const MazeDraft>(*std::move(maze), std::move(route));
}

QJsonObject MazeDraft::toJson() const {
    QJsonObject json = maze::toJson(*maze_);
    QJsonArray route;
    for (const auto [a, b] : route_)
        route.append(QJsonArray{a, b});
    if (!route.isEmpty())
        json["drawn_route"] = route;
    return json;
}

std::vector<Tool> MazeDraft::tools() const {
    std::vector<Tool> tools = allTools();
    if (maze_->lattice.isWinding()) {
        tools[Path].advice =
            MazeText::tr("Draw on from any path, or join two. The start and the goal stay where they are.");
        std::erase_if(
            tools, [](const Tool& tool) { return tool.id == Wall || tool.id == Start || tool.id == Goal; });
    }
    for (char key = '1'; Tool & tool : tools)
        tool.key = key++;
    return tools;
}

DraftPtr MazeDraft::with(int tool, const Stroke& stroke) const {
    const bool isWinding = maze_->lattice.isWinding();
    switch (tool) {
    case Wall: return isWinding ? nullptr : withWalls(stroke);
    case Path: return isWinding ? draftIfAny(withPathDrawn(*maze_, stroke)) : withRoute(stroke);
    case Rubber: return rubbedOut(stroke);
    default: return withThing(tool, stroke);
    }
}

/// A hidden picture and the show of the building belong to the walls that they came with.
DraftPtr MazeDraft::changedTo(Maze maze, std::vector<Link> route) const {
    if (maze.open != maze_->open || maze.start != maze_->start || maze.goals != maze_->goals) {
        maze.picture.clear();
        maze.origin.reset();
        dropBlockedEnemies(maze);
    }
    return std::make_shared<const MazeDraft>(std::move(maze), std::move(route));
}

DraftPtr MazeDraft::withWalls(const Stroke& stroke) const {
    Maze maze = *maze_;
    for (const auto [cell, side] : bordersAlong(maze, stroke))
        maze.wallUp(cell, side);
    if (const auto tapped = stroke.size() == 1 ? borderNear(maze, stroke.front()) : std::nullopt) {
        if ((maze.open[tapped->cell] & sideBit(tapped->side)) != 0)
            maze.wallUp(tapped->cell, tapped->side);
        else
            maze.carve(tapped->cell, tapped->side);
    }
    return maze.open == maze_->open ? nullptr : changedTo(std::move(maze), route_);
}

DraftPtr MazeDraft::withRoute(const Stroke& stroke) const {
    Maze maze = *maze_;
    std::vector<Link> route = route_;
    for (const Passage border : bordersCrossed(maze, cellsAlong(stroke))) {
        const int beyond = maze.carve(border.cell, border.side);
        if (std::ranges::none_of(route, [&](Link link) { return link.joins(border.cell, beyond); }))
            route.push_back({border.cell, beyond});
    }
    return route.size() == route_.size() ? nullptr : changedTo(std::move(maze), std::move(route));
}

DraftPtr MazeDraft::rubbedOut(const Stroke& stroke) const {
    const bool isWinding = maze_->lattice.isWinding();
    Maze maze = *maze_;
    std::vector<Link> route = route_;
    bool removed = false;
    for (const QPointF point : filledIn(stroke)) {
        const auto cell = cellAt(point);
        if (cell && normOf(point - centreOf(*cell)) < (isWinding ? 0.7 : 0.3)) {
            removed = removeThing(maze, *cell) || removed;
            std::erase_if(route, [&](Link link) { return link.a == *cell || link.b == *cell; });
        } else if (const auto border = isWinding ? std::nullopt : borderNear(maze, point)) {
            // Every wall meets others at its ends, so a stroke takes only those whose middles it passes.
            const QLineF line = borderOf(maze.lattice, maze.lattice.placeOf(border->cell), border->side);
            if (stroke.size() == 1 || normOf(point - line.center()) < std::max(0.3, line.length() / 3))
                maze.carve(border->cell, border->side);
        }
    }
    if (isWinding && (stroke.size() > 1 || !removed))
        if (DraftPtr rubbed = draftIfAny(withPathsRubbedOut(maze, stroke)))
            return rubbed;
    const bool changes = removed || route.size() != route_.size() || maze.open != maze_->open;
    return changes ? changedTo(std::move(maze), std::move(route)) : nullptr;
}

DraftPtr MazeDraft::withThing(int tool, const Stroke& stroke) const {
    const std::vector<int> cells = cellsAlong(stroke);
    if (cells.empty())
        return nullptr;
    Maze maze = *maze_;
    const auto thing = static_cast<Thing>(tool - Start);
    const auto grabbed = thingIn(maze, cells.front());
    if (maze.lattice.isWinding() && grabbed.value_or(thing) <= Thing::Goal)
        return nullptr;
    const bool changes = !grabbed           ? placeThing(maze, thing, cells.back())
                         : cells.size() > 1 ? moveThing(maze, cells.front(), cells.back())
                                            : grabbed == thing && removeThing(maze, cells.front());
    return changes ? changedTo(std::move(maze), route_) : nullptr;
}

std::vector<Choice> MazeDraft::tasks() const {
    const Choice clear{clearTask, MazeText::tr("Clear")};
    if (maze_->lattice.isWinding())
        return {{squaresTask, MazeText::tr("Draw on squares")}, clear};
    return {{finishTask, MazeText::tr("Finish it for me")}, clear};
}

Result<DraftPtr> MazeDraft::after(const QString& task, Random& random, const Job& job) const {
    if (task == squaresTask)
        return std::make_shared<const MazeDraft>(blankSquares());
    if (task == finishTask && !maze_->lattice.isWinding())
        return changedTo(finished(*maze_, route_, random, job), route_);
    return changedTo(blankLike(*maze_), {});
}

AppraisalPtr MazeDraft::appraise(const Job& job) const {
    return std::make_shared<const MazeAppraisal>(maze_, job);
}

std::optional<int> MazeDraft::cellAt(QPointF point) const {
    return cellUnder(*maze_, point);
}

QPointF MazeDraft::centreOf(int cell) const {
    return maze::centreOf(maze_->lattice, cell);
}

// A winding maze's pieces may be apart, so there any cell counts, and the nearer the better.
int MazeDraft::cellBeside(int cell, Point direction) const {
    const bool isWinding = maze_->lattice.isWinding();
    int best = cell;
    double most = 0;
    const auto consider = [&](int other) {
        const QPointF way = centreOf(other) - centreOf(cell);
        const double agreement = dot(unitOf(way), unitOf(QPointF(direction.x, direction.y))) - 0.4;
        if (const double worth = isWinding ? agreement / dot(way, way) : agreement; worth > most) {
            most = worth;
            best = other;
        }
    };
    forEachSide(maze_->inner[cell], [&](int side) { consider(maze_->lattice.neighbour(cell, side)); });
    for (int other = 0; isWinding && other < maze_->lattice.cells(); ++other)
        if (other != cell)
            consider(other);
    return best;
}

Stroke MazeDraft::strokeFrom(int cell, Point direction, int tool) const {
    const QPointF from = centreOf(cell);
    if (maze_->lattice.isWinding() && tool == Path)
        return {from, from + unitOf(QPointF(direction.x, direction.y)) * drawnStep * 1.3};
    const QPointF to = centreOf(cellBeside(cell, direction));
    if (from == to)
        return {};
    return tool == Wall ? Stroke{(from + to) / 2} : Stroke{from, to};
}

QString MazeDraft::contentOf(int cell) const {
    const auto thing = thingIn(*maze_, cell);
    const QString ways = MazeText::tr("Open ways: %1").arg(countOf(maze_->open[cell]));
    return thing ? allTools()[Start + static_cast<int>(*thing)].title + ", " + ways : ways;
}

} // namespace puzzlebox::maze
