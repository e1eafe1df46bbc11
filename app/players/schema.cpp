#include "app/players/schema.h"

namespace puzzlebox {

// What changes with every move is in `games`, and what is large is not.
QStringList schemaStatements() {
    return QStringLiteral(R"(
        CREATE TABLE players (
            id INTEGER PRIMARY KEY, uid INTEGER NOT NULL DEFAULT (random()), name TEXT NOT NULL DEFAULT '',
            picture TEXT NOT NULL DEFAULT '', age INTEGER NOT NULL DEFAULT 0, place INTEGER DEFAULT 0,
            opened INTEGER NOT NULL DEFAULT 0);

        INSERT INTO players (id) VALUES (%1);

        CREATE TABLE settings (
            player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, key TEXT NOT NULL,
            value TEXT NOT NULL, PRIMARY KEY (player_id, key)) WITHOUT ROWID;

        CREATE TABLE games (
            id INTEGER PRIMARY KEY, uid INTEGER NOT NULL UNIQUE,
            player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
            game TEXT NOT NULL, level TEXT NOT NULL, origin INTEGER NOT NULL, played_by TEXT,
            sequence INTEGER, started INTEGER, clock INTEGER NOT NULL DEFAULT 0,
            status TEXT NOT NULL DEFAULT 'playing', ms INTEGER NOT NULL DEFAULT 0,
            steps INTEGER NOT NULL DEFAULT 0, assisted INTEGER NOT NULL DEFAULT 0,
            ranked INTEGER NOT NULL DEFAULT 0, figures TEXT);

        CREATE INDEX by_sequence ON games (sequence);

        CREATE INDEX by_level ON games (player_id, game, level, sequence, status, ranked, origin)
            WHERE sequence IS NOT NULL;

        CREATE INDEX by_time ON games (player_id, game, level, ms) WHERE ranked;

        CREATE INDEX by_steps ON games (player_id, game, level, steps) WHERE ranked;

        CREATE TABLE IF NOT EXISTS puzzles (
            game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, recipe TEXT NOT NULL,
            puzzle TEXT NOT NULL, attachment BLOB);

        CREATE TABLE IF NOT EXISTS attachments (hash BLOB PRIMARY KEY, field TEXT NOT NULL, value TEXT NOT NULL);

        CREATE INDEX IF NOT EXISTS by_attachment ON puzzles (attachment) WHERE attachment IS NOT NULL;

        CREATE TRIGGER IF NOT EXISTS drop_attachment AFTER DELETE ON puzzles WHEN old.attachment IS NOT NULL
        BEGIN
            DELETE FROM attachments WHERE hash = old.attachment
                AND NOT EXISTS (SELECT 1 FROM puzzles WHERE attachment = old.attachment);
        END;

        CREATE TABLE IF NOT EXISTS events (
            game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, number INTEGER NOT NULL,
            ms INTEGER NOT NULL, kind INTEGER NOT NULL, action INTEGER NOT NULL, a INTEGER NOT NULL,
            b INTEGER NOT NULL, PRIMARY KEY (game_id, number)) WITHOUT ROWID;

        CREATE TABLE shown (
            player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, board TEXT NOT NULL,
            game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            PRIMARY KEY (player_id, board)) WITHOUT ROWID;

        CREATE TABLE holds (
            game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, holder INTEGER NOT NULL);

        CREATE TABLE journey (
            player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, level INTEGER NOT NULL,
            stars INTEGER NOT NULL, PRIMARY KEY (player_id, level)) WITHOUT ROWID;

        CREATE TABLE stickers (
            player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, uid INTEGER NOT NULL,
            art TEXT NOT NULL, page TEXT, x REAL NOT NULL, y REAL NOT NULL, turn INTEGER NOT NULL,
            PRIMARY KEY (player_id, uid)) WITHOUT ROWID;

        CREATE TABLE summaries (game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE);

        CREATE TABLE parts (
            game_id INTEGER NOT NULL REFERENCES summaries ON DELETE CASCADE, part TEXT NOT NULL,
            ms INTEGER NOT NULL, times INTEGER NOT NULL, mistakes INTEGER NOT NULL,
            PRIMARY KEY (game_id, part)) WITHOUT ROWID;

        CREATE TABLE drills (
            game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, number INTEGER NOT NULL,
            puzzle TEXT NOT NULL, streak INTEGER NOT NULL DEFAULT 0, due INTEGER DEFAULT 0,
            PRIMARY KEY (game_id, number)) WITHOUT ROWID;

        CREATE TABLE drafts (
            player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, game TEXT NOT NULL,
            is_open INTEGER NOT NULL, draft TEXT NOT NULL, picture BLOB, earlier TEXT NOT NULL,
            PRIMARY KEY (player_id, game));

        CREATE TABLE photos (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, crop TEXT, jpeg BLOB NOT NULL);

        PRAGMA user_version = %2)")
        .arg(firstPlayer)
        .arg(schemaVersion)
        .split(";\n\n");
}

} // namespace puzzlebox
