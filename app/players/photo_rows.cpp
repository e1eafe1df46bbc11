#include "app/players/photo_rows.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace puzzlebox {

void writePhoto(Database& database, const Photo& photo, const QByteArray& jpeg) {
    database.run("REPLACE INTO photos (name, jpeg) VALUES (?, ?)", {photo.name, jpeg});
    writeCrop(database, photo);
}

void writeCrop(Database& database, const Photo& photo) {
    const QJsonArray crop{photo.crop.x(), photo.crop.y(), photo.crop.width(), photo.crop.height()};
    database.run("UPDATE photos SET crop = ? WHERE name = ?",
                 {QString::fromUtf8(QJsonDocument(crop).toJson(QJsonDocument::Compact)), photo.name});
}

} // namespace puzzlebox
