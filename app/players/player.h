#pragma once

#include "app/players/game_rows.h"
#include "app/players/profile.h"
#include "app/players/store.h"

#include <map>

namespace puzzlebox {

/// All that one player keeps: games, the boards that they are on, the Journey and the play settings.
class Player : public QObject {
public:
    /// Reads a game on any thread.
    using Loader = std::function<Result<StoredGame>(const Job&)>;

    explicit Player(Store& store, PlayerId id = firstPlayer);
    /// For one whom the store may not have yet.
    Player(Store& store, Profile profile);

    Store& store() const { return store_; }
    PlayerId id() const { return id_; }
    const Profile& profile() const { return profile_; }

    const QVariantMap& settings() const { return settings_; }
    /// No value removes the key.
    void keepSetting(const QString& key, const QVariant& value);

    /// The game that was last on that board, now held by this window. None if another window has it.
    std::optional<GameId> holdLastShown(const QString& board);
    /// The recipe of that game, without a photo. Empty if there is none.
    Recipe lastShownRecipe(const QString& board) const;
    /// Fails where another window has the game.
    Result<> hold(GameId game);
    /// Lets another window have the game.
    void release(GameId game);
    /// Takes a game off its board. Unfinished, it counts as abandoned; never listed, it is dropped.
    void leave(GameId game);
    Loader loaderOf(GameId game) const;

    /// Writes a game that is on a board, and holds it. If another window has played it on meanwhile, it is
    /// written as a game of its own, and `entry` gets that id.
    [[nodiscard]] bool save(const QString& board, const Playthrough& game, std::int64_t ms, GameEntry& entry,
                            bool puzzleIsNew);
    /// The same for a game that will be gone from memory by the time that the store can write it.
    void saveLater(const QString& board, StoredGame game, bool leaves);

    /// Logs help in an unfinished game that is on none of this window's boards. Fails where another has it.
    Result<> markHelped(GameId game);

    bool has(GameId game) const;
    /// Whether a later game has the same puzzle, from which the player may have learnt this one.
    bool wasPlayedAgain(GameId game) const;
    /// What the player did in `game`, which tells them something about other games of its puzzle.
    enum class Insight : std::uint8_t { Practice, Help };
    /// Marks the unfinished ones as helped. Practice marks only a fresh one that is on a board.
    void markSamePuzzle(GameId game, Insight insight);
    bool isMarkedAsHelped(GameId game) const;
    /// Deletes one game, or with no id all of them, but for those that other windows hold.
    Result<> remove(std::optional<GameId> game);

    /// The most stars on each level that has been won, in this window or any other.
    const std::map<int, int>& journey();
    void winJourneyLevel(int level, int stars);

private:
    void standInStore();
    void catchUp();
    void keepJourney(const std::map<int, int>& levels);

    Store& store_;
    PlayerId id_;
    Profile profile_;
    std::shared_ptr<Store::Write> footing_ = std::make_shared<Store::Write>();
    QVariantMap settings_;
    std::map<int, int> journey_;
    /// By board: a game that is newer than the store's, for as long as it waits to be written.
    std::map<QString, std::weak_ptr<const StoredGame>> unsaved_;
};

} // namespace puzzlebox
