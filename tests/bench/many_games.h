#pragma once

#include "app/games/catalog.h"
#include "app/players/store.h"

namespace puzzlebox::bench {

/// All on the level that the records open on, which is the worst case.
/// Their ids count from 1, and they share the puzzle of a game that the store must already have.
inline void addGames(const QString& dataDir, int count) {
    const GameModule& module = *catalog().front();
    Store(dataDir, rulebooks()).keep([&](Database& database) {
        database.run(
            "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?) "
            "INSERT INTO games (uid, player_id, sequence, game, level, origin, started, status, ms, steps, "
            "ranked, figures) "
            "SELECT i, 1, i, ?, ?, 0, 1700000000000 + i * 60000, iif(i % 3, 'won', 'abandoned'), 5000 + i * "
            "7919 % 60000, 10 + i * 31 % 200, i % 3 > 0, '{}' FROM n",
            {count, module.rules().key(), module.rules().category(module.defaultRecipe()).key});
        database.run(
            "INSERT OR IGNORE INTO puzzles SELECT id, recipe, puzzle, NULL FROM games, (SELECT recipe, "
            "puzzle FROM puzzles LIMIT 1)");
        database.run("INSERT INTO events SELECT id, n, n * 100, 0, 0, n, 0 FROM games, (SELECT value AS n "
                     "FROM json_each('[0,1,2,3,4,5,6,7,8,9]')) WHERE started");
    });
}

} // namespace puzzlebox::bench
