#pragma once

#include <QString>
#include <optional>

namespace puzzlebox {

/// By the numbers that Windows gives them. Chinese is GBK there, and elsewhere GB18030, which holds it.
enum class CodePage { Western = 1252, Chinese = 936 };

/// Nothing if the bytes are not valid in it, or if the system does not have it.
std::optional<QString> decodeIn(CodePage page, const QByteArray& bytes);

} // namespace puzzlebox
