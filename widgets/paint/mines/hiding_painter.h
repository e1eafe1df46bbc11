#pragma once

#include "gamecore/mines/game/mines_game.h"
#include "widgets/paint/theme.h"

#include <QRectF>

class QPainter;

/// Hide-and-seek, in the place where its friends live.
namespace puzzlebox::mines {

QString artOfHider(const QString& hider);
QColor hidingGround(const QString& hider, const Theme& theme);

/// What the friends hide behind, filling `cell`.
void paintHidingPlace(QPainter& painter, const QString& hider, const QRectF& cell);
/// An open cell. Its number is also shown as that many tracks, for a child who can count but not read.
void paintClearing(QPainter& painter, const QString& hider, int number, const QRectF& cell,
                   const Theme& theme);
/// `growth` is 1 once the friend has popped up.
void paintFoundFriend(QPainter& painter, const QString& hider, const QRectF& cell, double growth = 1);

} // namespace puzzlebox::mines
