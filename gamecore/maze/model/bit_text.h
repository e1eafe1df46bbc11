#pragma once

#include <QString>
#include <optional>
#include <vector>

namespace puzzlebox::maze {

/// Bits as Base64, the first bit lowest in the first byte.
QString bitsToText(const std::vector<bool>& bits);
/// Nothing unless the text is what `bitsToText` gives for `count` bits.
std::optional<std::vector<bool>> bitsFromText(const QString& text, int count);

} // namespace puzzlebox::maze
