#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QVariant>

/// JSON as the database keeps it.
namespace puzzlebox {

/// Of an object or an array.
QString jsonText(const auto& json) {
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

/// Empty if the column holds no object.
inline QJsonObject jsonObject(const QVariant& column) {
    return QJsonDocument::fromJson(column.toByteArray()).object();
}

} // namespace puzzlebox
