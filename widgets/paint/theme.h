#pragma once

#include <QColor>
#include <QFont>
#include <array>

namespace puzzlebox {

/// Every colour in the app.
struct Theme {
    bool isDark = false;
    QColor window;
    QColor bar;
    QColor card;
    QColor line;
    QColor ink;
    QColor dim;
    QColor accent;
    QColor onAccent;
    QColor red;
    QColor green;
    QColor amber;
    QColor wall;    ///< A maze's walls.
    QColor covered; ///< A covered Minesweeper cell.
    QColor opened;  ///< An open one.
    QColor tray;    ///< The ground under sliding tiles.
    std::array<QColor, 8> numbers;

    static const Theme& light();
    static const Theme& dark();
    static const Theme& highContrast();
};

/// The opaque colour `share` of the way from `from` to `to`.
QColor mix(const QColor& from, const QColor& to, double share);

/// Those of them that are installed. Asked for one that is not, Windows gives any, and skips the rest.
QStringList installedFamilies(QStringList families);

/// The app's typeface for text on a board.
QFont boardFont(double pixels, QFont::Weight weight = QFont::Bold);

} // namespace puzzlebox
