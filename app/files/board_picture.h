#pragma once

#include "app/games/module/game_module.h"
#include "gamecore/play/playthrough.h"

#include <QImage>

/// A board as a picture. Any thread may ask for one.
namespace puzzlebox {

/// As large as it fits in `pixels`.
QImage previewOf(const Playthrough& playthrough, QSize pixels, const Depiction& how);

/// The bytes of a file.
Result<QByteArray> pngOf(const Playthrough& playthrough, const Depiction& how);
QByteArray svgOf(const Playthrough& playthrough, const Depiction& how);

/// For a message to a phone: light, with no solution, and under its caption.
QImage pictureToSend(const Playthrough& playthrough, const QString& character);

} // namespace puzzlebox
