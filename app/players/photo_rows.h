#pragma once

#include "app/players/database.h"

#include <QRectF>

/// The gallery as rows of the database. Each function runs inside a transaction.
namespace puzzlebox {

struct Photo {
    QString name; ///< Made from its bytes, so the same photo is kept once.
    QRectF crop;  ///< The part that was last played with.
};

/// It becomes the latest.
void writePhoto(Database& database, const Photo& photo, const QByteArray& jpeg);
void writeCrop(Database& database, const Photo& photo);

} // namespace puzzlebox
