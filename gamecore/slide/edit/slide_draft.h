#pragma once

#include "gamecore/edit/draft.h"
#include "gamecore/slide/model/board.h"

namespace puzzlebox::slide {

/// Tiles in any order, which sliding may not be able to solve.
class SlideDraft final : public Draft {
public:
    SlideDraft(Board board, QString picture) : board_(std::move(board)), picture_(std::move(picture)) {}
    static Result<DraftPtr> fromJson(const QJsonObject& json);

    const Board& board() const { return board_; }
    const QString& picture() const { return picture_; }

    QJsonObject toJson() const override;
    Size size() const override { return board_.size(); }
    std::vector<Tool> tools() const override;
    DraftPtr with(int tool, const Stroke& stroke) const override;
    std::vector<Choice> tasks() const override;
    Result<DraftPtr> after(const QString& task, Random& random, const Job& job) const override;
    AppraisalPtr appraise(const Job& job) const override;
    QString contentOf(int cell) const override;

private:
    DraftPtr withSwapped(int tile, int other) const;

    Board board_;
    QString picture_;
};

} // namespace puzzlebox::slide
