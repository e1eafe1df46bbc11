#pragma once

#include "gamecore/play/rulebook.h"

/// A puzzle's picture is one text: the key of a built-in picture, `plainNumbers`, or a whole photo as a JPEG
/// data address, so that a puzzle needs no other file.
namespace puzzlebox::slide {

inline constexpr QLatin1String plainNumbers("numbers");

std::vector<Choice> builtInPictures();
/// Whether it is the key of a built-in picture, or `plainNumbers`.
bool isPictureName(const QString& picture);

bool isPhoto(const QString& picture);
QString photoPicture(const QByteArray& jpeg);
/// Empty unless the picture is a well-formed photo.
QByteArray jpegOf(const QString& picture);

Result<> checkPicture(const QString& picture);

} // namespace puzzlebox::slide
