#pragma once

#include "gamecore/play/rulebook.h"

#include <QPointF>

namespace puzzlebox {

/// Where a pointer went while it was down, in cells from the board's top left. One point is a tap.
using Stroke = std::vector<QPointF>;

/// The stroke with points filled in, so that however fast it was it misses nothing on its way.
Stroke filledIn(const Stroke& stroke);

/// Something to draw with.
struct Tool {
    enum class Use : std::uint8_t {
        Draws,
        Types, ///< Its key writes at the cursor, which moves on.
        Pairs  ///< Two taps do what one stroke between them does.
    };

    int id = 0;
    QString title;
    QString advice; ///< How it is used, in a line.
    char key = 0;
    Use use = Use::Draws;

    friend bool operator==(const Tool&, const Tool&) = default;
};

/// What the rules make of a draft. Each game adds what its board marks.
struct Appraisal {
    enum class Tone : std::uint8_t { Good, Doubtful, Bad };

    virtual ~Appraisal() = default;

    void say(Tone how, QString heading, QString words = {}) {
        tone = how;
        title = std::move(heading);
        text = std::move(words);
    }

    Tone tone = Tone::Good; ///< A bad board is not worth playing.
    QString title;
    QString text;
    std::vector<std::pair<QString, QString>> figures; ///< Each with its caption first.
    std::shared_ptr<const Game> game;                 ///< Null where no file could hold the board.
};
using AppraisalPtr = std::shared_ptr<const Appraisal>;

class Draft;
using DraftPtr = std::shared_ptr<const Draft>;

/// A board in the editor. Unlike a puzzle it may be impossible. It never changes: an edit gives another, so
/// undo only keeps the last, and any thread may read it.
class Draft {
public:
    /// The task that every draft has, which leaves a blank board of the same kind.
    static constexpr auto clearTask = "clear";

    virtual ~Draft() = default;

    /// A puzzle's JSON, with whatever else the editor needs to go on.
    virtual QJsonObject toJson() const = 0;
    virtual Size size() const = 0;

    virtual std::vector<Tool> tools() const = 0;
    /// The ids of the tools that the Delete key and the right button use.
    virtual int rubber() const { return tools().front().id; }
    virtual int otherTool() const { return rubber(); }
    /// Null if that changes nothing.
    virtual DraftPtr with(int tool, const Stroke& stroke) const = 0;

    /// Two things that can be done to the whole board. The second is `clearTask`.
    virtual std::vector<Choice> tasks() const = 0;
    virtual Result<DraftPtr> after(const QString& task, Random& random, const Job& job) const = 0;

    /// The answer to a cancelled job means nothing.
    virtual AppraisalPtr appraise(const Job& job) const = 0;

    // Where its cells lie. These suit a square grid.

    /// Where the cursor begins.
    virtual int firstCell() const { return 0; }
    virtual std::optional<int> cellAt(QPointF point) const;
    virtual QPointF centreOf(int cell) const;
    /// Where an arrow key leads, which at an edge is the same cell.
    virtual int cellBeside(int cell, Point direction) const;
    /// What Shift and an arrow key draw.
    virtual Stroke strokeFrom(int cell, Point direction, int tool) const;
    /// What a screen reader says that the cell holds.
    virtual QString contentOf(int cell) const = 0;

protected:
    /// The cells that a stroke passes, with none twice running.
    std::vector<int> cellsAlong(const Stroke& stroke) const;
};

} // namespace puzzlebox
