#include "app/players/imports.h"

namespace puzzlebox {
namespace {

// Some formats keep only hundredths of a second.
constexpr qint64 roundingMs = 10;

/// Whether the same moves did the same to both boards. The puzzles themselves may differ in what a format
/// leaves out, such as how the board was dealt.
bool wentAlike(const History& one, const History& other) {
    if (one.game().size() != other.game().size() || one.standing() != other.standing())
        return false;
    const GamePtr first = one.game().restarted();
    const GamePtr second = other.game().restarted();
    return std::ranges::all_of(one.standing(), [&](Move move) {
        return first->play(move).value_or(Change()).cells == second->play(move).value_or(Change()).cells;
    });
}

} // namespace

Imports::Imports(Player& player) : player_(player) {}

bool Imports::isKnown(Database& database, const Playthrough& game) {
    // Another window may be importing too.
    database.run(
        "SELECT id, ms FROM games WHERE id > ? AND +player_id = ? AND +sequence IS NOT NULL ORDER BY id",
        {lastRow_, player_.id()}, [this](const QSqlQuery& row) {
            lastRow_ = row.value(0).toLongLong();
            rowsByTime_.emplace(row.value(1).toLongLong(), lastRow_);
        });
    const Score score = game.history.score(game.ms);
    return std::any_of(rowsByTime_.lower_bound(score.ms - roundingMs),
                       rowsByTime_.upper_bound(score.ms + roundingMs), [&](const auto& near) {
                           if (!database
                                    .value("SELECT 1 FROM games WHERE id = ? AND game = ? AND steps = ?",
                                           {near.second, game.rules->key(), score.steps})
                                    .isValid())
                               return false;
                           const auto known = readMoves(database, player_.store().rulebooks(), near.second);
                           return known && wentAlike(known->history, game.history);
                       });
}

Result<bool> Imports::add(const StoredGame& game) {
    const Playthrough& played = game.playthrough;
    bool isNew = false;
    const bool wrote = player_.store().write([&](Database& database) {
        isNew = !isKnown(database, played);
        if (isNew)
            database.run("UPDATE games SET status = 'abandoned' WHERE id = ? AND status = 'playing'",
                         {writeGame(database, player_.id(), played, game.entry, played.ms)});
    });
    if (!wrote)
        return Error{player_.store().problem()->message};
    return isNew;
}

} // namespace puzzlebox
