#pragma once

#include "app/players/database.h"

#include <QRectF>

namespace puzzlebox {

class Store;

struct Photo {
    QString name; ///< Made from its bytes, so the same photo is kept once.
    QRectF crop;  ///< The part that was last played with.
};

/// Inside a transaction. It becomes the latest.
void writePhoto(Database& database, const Photo& photo, const QByteArray& jpeg);

/// The gallery's own copies of the family's photos. They belong to the computer, not to one player.
class Photos {
public:
    explicit Photos(Store& store) : store_(store) {}

    /// The latest first.
    std::vector<Photo> all() const;
    /// Empty if there is no such photo.
    QByteArray jpegOf(const QString& name) const;

    /// Gives its name.
    QString add(const QByteArray& jpeg, const QRectF& crop);
    void setCrop(const Photo& photo);
    void remove(const QString& name);

private:
    Store& store_;
};

} // namespace puzzlebox
