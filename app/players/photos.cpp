#include "app/players/photos.h"

#include "app/players/json_column.h"
#include "app/players/store.h"

#include <QCryptographicHash>
#include <QJsonArray>

namespace puzzlebox {
namespace {

QString cropText(const QRectF& crop) {
    return jsonText(QJsonArray{crop.x(), crop.y(), crop.width(), crop.height()});
}

} // namespace

void writePhoto(Database& database, const Photo& photo, const QByteArray& jpeg) {
    database.run("REPLACE INTO photos (name, crop, jpeg) VALUES (?, ?, ?)",
                 {photo.name, cropText(photo.crop), jpeg});
}

std::vector<Photo> Photos::all() const {
    std::vector<Photo> photos;
    store_.forEachRow("SELECT name, crop FROM photos ORDER BY id DESC", {}, [&](const QSqlQuery& row) {
        const QJsonDocument crop = QJsonDocument::fromJson(row.value(1).toByteArray());
        photos.push_back({row.value(0).toString(),
                          {crop[0].toDouble(), crop[1].toDouble(), crop[2].toDouble(), crop[3].toDouble()}});
    });
    return photos;
}

QByteArray Photos::jpegOf(const QString& name) const {
    return store_.value("SELECT jpeg FROM photos WHERE name = ?", {name}).toByteArray();
}

QString Photos::add(const QByteArray& jpeg, const QRectF& crop) {
    const QByteArray hash = QCryptographicHash::hash(jpeg, QCryptographicHash::Sha1);
    const Photo photo{QString::fromLatin1(hash.toHex().left(16)), crop};
    store_.keep([=](Database& database) { writePhoto(database, photo, jpeg); });
    return photo.name;
}

void Photos::setCrop(const Photo& photo) {
    store_.keep([=](Database& database) {
        database.run("UPDATE photos SET crop = ? WHERE name = ?", {cropText(photo.crop), photo.name});
    });
}

void Photos::remove(const QString& name) {
    store_.keep([=](Database& database) { database.run("DELETE FROM photos WHERE name = ?", {name}); });
}

} // namespace puzzlebox
