#pragma once

#include "gamecore/files/document.h"

class QImage;

/// The one reader behind Open, drop, paste and the command line. It goes by content, not by name.
/// Any thread may use it.
namespace puzzlebox {

/// The key of the text in which an exported picture carries its puzzle.
constexpr const char* pictureTextKey = "Puzzlebox";

Result<Document> documentIn(const QByteArray& bytes, const ReadingContext& context = {});
Result<Document> documentIn(const QImage& picture, const ReadingContext& context = {});

} // namespace puzzlebox
