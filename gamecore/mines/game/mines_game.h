#pragma once

#include "gamecore/mines/generate/spec.h"
#include "gamecore/mines/model/field.h"

namespace puzzlebox::mines {

/// Move::action. Each mark has its own, so a log means the same under any settings.
enum class Action : std::uint8_t { Open, Chord, Flag, Question, Unmark };

constexpr Move moveOf(Action action, int cell) {
    return {static_cast<int>(action), cell};
}

class MinesGame final : public Game {
public:
    struct Played {
        Move move;
        std::vector<int> opened;
        Mark markBefore = Mark::None;
    };

    /// A board whose mines wait for the first click.
    MinesGame(const Spec& spec, std::uint64_t seed);
    explicit MinesGame(Puzzle puzzle);

    const Field& field() const { return field_; }
    bool isDealt() const { return !undealt_; }
    std::optional<int> start() const { return puzzle_.start; }
    /// The 3BV that there was to do before the first move, and how much of it has been done.
    int bbbv() const { return bbbv_; }
    int bbbvDone() const;
    Deal deal() const { return puzzle_.deal; }
    const std::optional<LessonStart>& lesson() const { return puzzle_.lesson; }
    const std::optional<Position>& givenPosition() const { return puzzle_.given; }
    const QString& hider() const { return puzzle_.hider; }
    /// Opening a friend's cell flags it, and no other mark can be made. Finding the last friend wins too.
    bool isHideAndSeek() const { return !hider().isEmpty(); }
    /// The numbers that a lesson points at, until they have no more to tell.
    std::vector<int> lessonNumbers() const;
    /// What the player sees. Before the deal any cell is a safe start, and it names the middle one.
    Position position() const;
    /// The last move that stands, or null.
    const Played* lastPlayed() const { return played_.empty() ? nullptr : &played_.back(); }
    int mineCount() const { return undealt_ ? undealt_->mines : field_.layout().mineCount(); }
    /// Mines less flags, which may be below zero. A win flags the rest.
    int minesLeft() const { return status() == Status::Won ? 0 : mineCount() - field_.flagCount(); }
    bool wasLostByChord() const;

    QJsonObject puzzle() const override;
    GamePtr restarted() const override;
    GamePtr copy() const override { return std::make_unique<MinesGame>(*this); }
    Size size() const override { return field_.size(); }
    Status status() const override { return field_.status(); }
    std::optional<Change> play(Move move) override;
    Change takeBack() override;
    Dealer dealerFor(Move move) const override;
    bool hasBegun() const override { return field_.openSafeCells() > 0 || status() != Status::Playing; }
    bool isHelpedBy(Help help) const override;

private:
    std::optional<Change> noteOpened(Move move, std::vector<int> opened);
    std::optional<Change> findFriend(Move move);
    std::optional<Change> mark(Move move, Mark mark);

    std::optional<Spec> undealt_;
    std::uint64_t seed_ = 0;
    Puzzle puzzle_; ///< Without mines until the deal.
    Field field_;
    int bbbv_ = 0;
    int bbbvGiven_ = 0; ///< By a lesson.
    std::vector<Played> played_;
};

} // namespace puzzlebox::mines
