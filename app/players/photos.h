#pragma once

#include "app/players/photo_rows.h"

namespace puzzlebox {

class Store;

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
