#pragma once

#include "gamecore/edit/draft.h"
#include "gamecore/mines/coach/explanation.h"
#include "gamecore/mines/game/mines_game.h"

/// Minesweeper has two kinds of draft, and a task turns each into the other.
namespace puzzlebox::mines {

struct MinesAppraisal final : Appraisal {
    std::vector<double> chances;    ///< Of a mine, by cell. Empty unless it is a possible position.
    std::vector<int> conflicts;     ///< Numbers that cannot all be right.
    std::vector<int> stuckAt;       ///< The cells of a layout among which a player must guess.
    std::vector<Explanation> proof; ///< The pages that lead to a position's next move.
};

/// What a player sees. The numbers need not agree.
class PositionDraft final : public Draft {
public:
    /// The ids below these are the numbers.
    enum ToolId : std::uint8_t { Covered = 9, Flag };

    explicit PositionDraft(Position position) : position_(std::move(position)) {}

    const Position& position() const { return position_; }
    DraftPtr withMineCount(int count) const;

    QJsonObject toJson() const override;
    Size size() const override { return position_.size(); }
    std::vector<Tool> tools() const override;
    int otherTool() const override { return Flag; }
    DraftPtr with(int tool, const Stroke& stroke) const override;
    std::vector<Choice> tasks() const override;
    Result<DraftPtr> after(const QString& task, Random& random, const Job& job) const override;
    AppraisalPtr appraise(const Job& job) const override;
    QString contentOf(int cell) const override;

private:
    Position position_;
};

/// Where the mines are, and the safe cell that play starts from.
class LayoutDraft final : public Draft {
public:
    enum ToolId : std::uint8_t { Mine = PositionDraft::Flag + 1, Start };

    LayoutDraft(Layout layout, std::optional<int> start) : layout_(std::move(layout)), start_(start) {}

    const Layout& layout() const { return layout_; }
    std::optional<int> start() const { return start_; }

    QJsonObject toJson() const override;
    Size size() const override { return layout_.size(); }
    std::vector<Tool> tools() const override;
    int otherTool() const override { return Start; }
    DraftPtr with(int tool, const Stroke& stroke) const override;
    std::vector<Choice> tasks() const override;
    Result<DraftPtr> after(const QString& task, Random& random, const Job& job) const override;
    AppraisalPtr appraise(const Job& job) const override;
    QString contentOf(int cell) const override;

private:
    Layout layout_;
    std::optional<int> start_;
};

/// A game in play is the position that its player sees, and a lost one the position before the fatal move.
/// Any other is its layout.
DraftPtr draftOf(const MinesGame& game);
Result<DraftPtr> draftFromJson(const QJsonObject& json);

} // namespace puzzlebox::mines
