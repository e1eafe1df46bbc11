#pragma once

#include "gamecore/base/result.h"

#include <QJsonObject>

namespace puzzlebox {

constexpr int largestFileMegabytes = 64;
constexpr qint64 largestFileBytes = qint64{largestFileMegabytes} << 20;

/// Refuses a size past the limit.
Result<> checkFileSize(qint64 bytes);

/// The system's words for an error, to go inside a sentence. Windows ends its own with a full stop.
QString asCause(QString words);

/// The whole file. One past the limit is refused unread. Errors do not repeat the file's name.
Result<QByteArray> readFile(const QString& path);

/// One JSON object, in plain UTF-8.
Result<QJsonObject> parseJsonObject(const QByteArray& text);

} // namespace puzzlebox
