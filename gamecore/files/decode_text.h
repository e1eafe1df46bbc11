#pragma once

#include <QString>
#include <optional>

namespace puzzlebox {

/// Text in UTF-8, UTF-16 or an old Chinese or Western code page. Nothing if the bytes are not text.
std::optional<QString> decodeText(const QByteArray& bytes);
/// A name in any of those but UTF-16, made fit to show. It never fails.
QString decodeName(const QByteArray& bytes);
/// One short line with no control characters.
QString tidyName(QStringView name);

} // namespace puzzlebox
