#pragma once

#include "gamecore/play/playthrough.h"

#include <span>

namespace puzzlebox {

class DrillRules;

/// A named share of the time of one game, or of several together: a pattern, say, or a stage.
struct Part {
    QString key;
    std::int64_t ms = 0;
    int times = 1; ///< How often it came up.
    int mistakes = 0;

    friend bool operator==(const Part&, const Part&) = default;
};

/// What the store keeps of the analysis of one game.
struct Summary {
    std::vector<Part> parts;
    /// Puzzles cut from the moments at which the player lost or hesitated.
    std::vector<QJsonObject> drills;
    /// Those of the rulebook's figures that take too long to measure as the game ends.
    QJsonObject figures;
};

/// What costs a player most.
struct Weakness {
    QString sentence;
    std::optional<Recipe> practice;
};

/// Tells the Progress page where a game's time goes. It holds no state, so any thread may use it.
class Trainer {
public:
    virtual ~Trainer() = default;

    /// The key and title of every part that a summary can have, in the order in which they are shown.
    virtual std::vector<Choice> parts() const = 0;
    /// For a game that was won or lost. It runs on a worker.
    virtual Summary summarise(const History& history, const Job& job) const = 0;
    /// `totals` are the sums over that many games. Nothing if they are too few to tell.
    virtual std::optional<Weakness> weakness(std::span<const Part> /*totals*/, int /*games*/) const {
        return std::nullopt;
    }
    /// Null where its summaries have no drills.
    virtual const DrillRules* drills() const { return nullptr; }
};

} // namespace puzzlebox
