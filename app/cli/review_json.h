#pragma once

#include "gamecore/files/document.h"

namespace puzzlebox::cli {

/// What `puzzlebox review` prints. An error for a puzzle that nobody has played.
Result<QJsonObject> reviewToJson(const Document& document);

} // namespace puzzlebox::cli
