#pragma once

#include "gamecore/base/result.h"

#include <QImage>
#include <QStringList>

namespace puzzlebox::slide {

/// The gallery's own copies of the player's photos, as files in one folder. Any thread may use it.
class PhotoShelf {
public:
    explicit PhotoShelf(QString folder) : folder_(std::move(folder)) {}

    /// Their paths, the latest first.
    QStringList photos() const;
    /// Gives the copy's path. The same photo is kept once.
    Result<QString> add(const QImage& photo) const;

private:
    QString folder_;
};

} // namespace puzzlebox::slide
