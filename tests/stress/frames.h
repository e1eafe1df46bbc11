#pragma once

#include "tests/support/stored_games.h"

#include <QJsonObject>

namespace puzzlebox::testing {

/// What a window is about to paint or, if it is not `isShown`, to write.
struct Frame {
    bool isShown = false;
    QString area;
    PlayerId player = 0;
    GameId game = 0; ///< On the board, once it has a move.
    int events = 0;  ///< Of that game's log.
    QString fingerprint;
    /// What a later write may replace: "last player", "settings PLAYER" and "draft PLAYER GAME".
    QVariantMap values;
    /// What only grows: "sticker GAME", "placed GAME", "journey LEVEL", "drills" and "imports".
    QVariantMap counts;

    QByteArray toLine() const;
    static Frame fromLine(const QByteArray& line);
};

/// The puzzle, the log and the board that they lead to.
QString fingerprintOf(const History& history);
QString fingerprintOf(const QJsonObject& json);
/// Those that are a player's own.
QString settingsText(const QVariantMap& preferences);

/// The first thing that one window showed and that the store lacks, or has under another player.
QString firstLoss(OpenStore& home, const std::vector<Frame>& frames);

} // namespace puzzlebox::testing
