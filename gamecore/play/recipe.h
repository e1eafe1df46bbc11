#pragma once

#include "gamecore/base/grid.h"

#include <QJsonObject>
#include <QString>

namespace puzzlebox {

/// What kind of board to make. The menus, the Custom dialog and the command line all produce one.
struct Recipe {
    QString level; ///< A level's key; empty for a custom board.
    Size size;
    QJsonObject options; ///< By option key: a number for a number option, otherwise text.

    int number(const QString& key, int otherwise = 0) const { return options[key].toInt(otherwise); }
    QString text(const QString& key, const QString& otherwise = {}) const {
        return options[key].toString(otherwise);
    }

    /// An option that only repeats the attachment of the `puzzle` stored with it is written as null.
    QJsonObject toJson(const QJsonObject& puzzle, const QString& attachmentField) const;
    /// The same where no rulebook is at hand to name the field.
    QJsonObject toJson(const QJsonObject& puzzle = {}) const;
    /// Reads anything; the rulebook's `validate` says whether it can be used.
    static Recipe fromJson(const QJsonObject& json, const QJsonObject& puzzle = {});

    friend bool operator==(const Recipe&, const Recipe&) = default;
};

/// The field of a puzzle that holds a whole file as a `data:` address, and is too large to store twice.
/// Empty if there is none.
QString attachmentKey(const QJsonObject& puzzle);

/// "9x7", as the command line and stored keys write a size.
QString sizeKey(Size size);
/// "9×7", as a player reads it.
QString sizeTitle(Size size);

} // namespace puzzlebox
