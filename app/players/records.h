#pragma once

#include "app/players/player.h"

/// The records are queries over the stored games.
namespace puzzlebox {

struct GameRecord {
    GameId id = 0;
    qint64 started = 0; ///< Milliseconds since 1970, UTC.
    Score score;
    bool abandoned = false; ///< Left while its status was still Playing.
    Origin origin = Origin::Fresh;
    QJsonObject figures;
};

struct Bests {
    std::optional<qint64> ms;
    std::optional<int> steps;
};

struct Totals {
    int played = 0;
    int ended = 0; ///< Won, lost or abandoned.
    int won = 0;
    int streak = 0;
    int longestStreak = 0;
};

struct Sorting {
    enum class By : std::uint8_t { Started, Status, Time, Steps, Note, Figure };

    By by = By::Started;
    bool descending = true;
    QString figure;
    bool winsOnly = false;
};

/// Games from other programs' replays are ranked apart from those that were played here.
enum class Source : std::uint8_t { Played, Imported };

/// Games that compete for the same records, as a condition on the table `games`.
struct GameSet {
    PlayerId player;
    const Rulebook* rules;
    QString category; ///< The key of the rulebook's.
    Source source = Source::Played;

    /// "WHERE …", with a place for each of `values`.
    QString where() const;
    QVariantList values() const { return {player, rules->key(), category}; }
    /// The column that gives their order of play.
    QString order() const { return source == Source::Played ? "sequence" : "started"; }
    /// What is true of a win that can set a record among them.
    QString ranked() const {
        return source == Source::Played ? "ranked" : "(status = 'won' AND NOT assisted)";
    }

    friend bool operator==(const GameSet&, const GameSet&) = default;
};

/// One player's games in one category of one game, which compete for the same records.
/// What cannot be read comes back empty, and the store's `problem` says why.
class Records {
public:
    /// `category` is the key of the rulebook's.
    Records(Player& player, const Rulebook& rules, const QString& category, Source source = Source::Played)
        : store_(&player.store()), set_{player.id(), &rules, category, source} {}

    const GameSet& set() const { return set_; }
    bool isEmpty() const;
    Bests bests(GameId except = 0) const;
    /// It reads every game.
    Totals totals() const;
    /// The median time of each part, by its key, over the latest 50 wins without help.
    std::map<QString, std::int64_t> usualParts(GameId except) const;
    std::vector<GameRecord> games(const Sorting& sorting, int first, int count) const;

private:
    Store* store_;
    GameSet set_;
};

/// The standard levels, and every other category in which the player has a game.
std::vector<Choice> categoriesOf(Player& player, const Rulebook& rules);

/// `wanted` if the player has played in it, or else the one that they played in last.
Choice playedCategory(Player& player, const Rulebook& rules, const Choice& wanted);

/// Every listed game in a data folder, in the order of play. It changes nothing, and any thread may call it.
/// With a name, only that player's.
Result<QByteArray> recordsCsv(const DataFolder& folder, Rulebooks rulebooks,
                              const std::optional<QString>& player = {});

} // namespace puzzlebox
