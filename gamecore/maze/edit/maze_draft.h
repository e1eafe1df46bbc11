#pragma once

#include "gamecore/edit/draft.h"
#include "gamecore/maze/model/maze.h"

namespace puzzlebox::maze {

/// A maze in the editor. It is always one that a file could hold, though it may have no way through.
class MazeDraft final : public Draft {
public:
    /// From `Start` on, they are in the order of `Thing`.
    enum ToolId : std::uint8_t { Wall, Path, Rubber, Start, Goal, Star, Key, Door };

    explicit MazeDraft(Maze maze, std::vector<Link> route = {});
    static Result<DraftPtr> fromJson(const QJsonObject& json);

    const std::shared_ptr<const Maze>& maze() const { return maze_; }
    /// The passages that were drawn for "Finish it for me" to keep.
    const std::vector<Link>& route() const { return route_; }

    QJsonObject toJson() const override;
    Size size() const override { return maze_->lattice.size(); }
    std::vector<Tool> tools() const override;
    int rubber() const override { return Rubber; }
    DraftPtr with(int tool, const Stroke& stroke) const override;
    std::vector<Choice> tasks() const override;
    Result<DraftPtr> after(const QString& task, Random& random, const Job& job) const override;
    AppraisalPtr appraise(const Job& job) const override;

    int firstCell() const override { return maze_->start; }
    std::optional<int> cellAt(QPointF point) const override;
    QPointF centreOf(int cell) const override;
    int cellBeside(int cell, Point direction) const override;
    Stroke strokeFrom(int cell, Point direction, int tool) const override;
    QString contentOf(int cell) const override;

private:
    DraftPtr withWalls(const Stroke& stroke) const;
    DraftPtr withRoute(const Stroke& stroke) const;
    DraftPtr rubbedOut(const Stroke& stroke) const;
    DraftPtr withThing(int tool, const Stroke& stroke) const;
    DraftPtr changedTo(Maze maze, std::vector<Link> route) const;

    std::shared_ptr<const Maze> maze_;
    std::vector<Link> route_;
};

} // namespace puzzlebox::maze
