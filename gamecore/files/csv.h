#pragma once

#include <QStringList>

namespace puzzlebox {

/// One RFC 4180 line. Text that a spreadsheet would run as a formula gets a leading apostrophe.
QByteArray csvLine(const QStringList& fields);

} // namespace puzzlebox
