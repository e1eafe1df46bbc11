#pragma once

#include <QStringList>

/// Whose each table is. Salvage, Back Up and Restore go by these lists, and a test fails for a table in none.
namespace puzzlebox::tables {

/// Each has a `player_id`, and a primary key that means the same in any store.
inline const QStringList ofPlayer{"settings", "journey", "drafts", "stickers"};
/// Each has a `game_id`. A table comes after any that it refers to.
inline const QStringList ofGame{"puzzles", "events", "drills"};
/// The same, for what can be worked out again from a game.
inline const QStringList ofAnalysis{"summaries", "parts"};
/// Each is copied in a way of its own.
inline const QStringList apart{"players", "games", "attachments", "shown", "photos"};
/// They mean something only while a window is open.
inline const QStringList passing{"holds"};

} // namespace puzzlebox::tables
