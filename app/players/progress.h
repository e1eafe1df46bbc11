#pragma once

#include "app/players/attempts.h"
#include "gamecore/play/trainer.h"

namespace puzzlebox {

/// One measure of a player's games, in their order of play.
struct Trend {
    struct Sample {
        qint64 date; ///< Milliseconds since 1970, UTC.
        double value;
    };

    std::vector<Sample> samples;
    std::optional<double> best;
    std::optional<double> bestInStyle; ///< Among the wins that have the game's Figure::Use::Style.
    bool isShare = false;              ///< Its means leave nothing out.

    /// How many samples a running mean takes: enough to steady it, and few enough to show a change.
    size_t span() const;
    /// For each sample, the mean of the `span` that end with it, or of as many as there are. The best and
    /// the worst are left out, so that one game which was left running spoils none.
    std::vector<double> runningMeans() const;
};

/// How a player is getting on. Only wins that could set a record count, but for `wins` and the parts.
struct Progress {
    static constexpr int latestGames = 100;

    Trend time; ///< In milliseconds.
    Trend steps;
    Trend wins{.isShare = true};      ///< 100 for each game won, and 0 for each lost or abandoned.
    std::map<QString, Trend> figures; ///< Those that are Figure::Use::Rising, by key.
    /// The milliseconds that a part took each time, by its key, in games without help.
    std::map<QString, Trend> partTrends;
    /// The sums over the latest of those games, in the trainer's order, and how many games that is.
    std::vector<Part> parts;
    int gamesInParts = 0;
    std::vector<GameId> unsummarised; ///< Games that the parts do not have yet, oldest first.
    std::vector<Average> averages;    ///< For whoever wants them to fill in.
};

/// It reads every game of the set, on a connection of its own, so any thread may call it.
Progress readProgress(const DataFolder& folder, const GameSet& set, const Job& job = {});

} // namespace puzzlebox
