#pragma once

#include "gamecore/base/worker.h"
#include "widgets/paint/maze/geometry/walls.h"

#include <QVariantAnimation>

class QPainter;

namespace puzzlebox {
struct Theme;
}

namespace puzzlebox::maze {

/// A maze being built, or being searched, for the player to watch.
class MazeShow : public QObject {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { Building, Solving };

    MazeShow();

    void begin(Kind kind, const std::shared_ptr<const Maze>& maze);
    void stop();
    bool isRunning() const { return stage_.has_value(); }
    Kind kind() const { return kind_; }
    /// The ground and the walls as they are now.
    void paint(QPainter& painter, const QRectF& board, Look look, const Theme& theme) const;

signals:
    void advanced();
    void ended(bool ranToItsEnd);

private:
    void advanceTo(double share);

    Worker planner_{"maze show"};
    QVariantAnimation clock_;
    Kind kind_ = Kind::Building;
    std::optional<Maze> stage_;
    std::vector<Passage> script_; ///< While solving, only the cells count.
    size_t done_ = 0;
    std::vector<bool> touched_;
};

} // namespace puzzlebox::maze
