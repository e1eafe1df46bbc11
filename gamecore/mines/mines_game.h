#pragma once

#include "gamecore/mines/field.h"

namespace puzzlebox::mines {

/// Move::action. Each mark has its own, so a log means the same under any settings.
enum class Action : std::uint8_t { Open, Chord, Flag, Question, Unmark };

constexpr Move moveOf(Action action, int cell) {
    return {static_cast<int>(action), cell};
}

/// A board whose mines wait for the first click.
struct Undealt {
    Size size;
    int mines = 0;
    std::uint64_t seed = 0;
};

class MinesGame final : public Game {
public:
    explicit MinesGame(const Undealt& undealt);
    /// `start` is a cell known to be safe.
    MinesGame(Layout layout, std::optional<int> start);

    const Field& field() const { return field_; }
    bool isDealt() const { return !undealt_; }
    std::optional<int> start() const { return start_; }
    int mineCount() const { return undealt_ ? undealt_->mines : field_.layout().mineCount(); }
    /// Mines less flags, which may be below zero. A win flags the rest.
    int minesLeft() const { return status() == Status::Won ? 0 : mineCount() - field_.flagCount(); }
    bool wasLostByChord() const;

    QJsonObject puzzle() const override;
    GamePtr restarted() const override;
    Size size() const override { return field_.size(); }
    Status status() const override { return field_.status(); }
    std::optional<Change> play(Move move) override;
    Change takeBack() override;
    Dealer dealerFor(Move move) const override;

private:
    struct Played {
        Move move;
        std::vector<int> opened;
        Mark markBefore = Mark::None;
    };

    std::optional<Change> noteOpened(Move move, std::vector<int> opened);
    std::optional<Change> mark(Move move, Mark mark);

    std::optional<Undealt> undealt_;
    Field field_; ///< Without mines until the deal.
    std::optional<int> start_;
    std::vector<Played> played_;
};

} // namespace puzzlebox::mines
