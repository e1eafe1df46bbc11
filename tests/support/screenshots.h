#pragma once

#include "gamecore/base/random.h"
#include "gamecore/files/formats.h"

#include <QFont>
#include <QImage>

namespace puzzlebox::testing {

/// A picture of Minesweeper, and what it shows.
struct Screenshot {
    QImage image;
    QRect board;
    QStringList rows; ///< Of 0 to 8, H and F.
};

/// A game in progress: rows of 0 to 8, H, F and ?. After a loss they have a * for each mine without a flag.
QStringList playedRows(Size size, int mines, Random& random, bool isLost = false);

/// Ours in two themes; grey bevels with digits of pixels; a chequered lawn with no lines; shaded glass; and
/// dark squares whose open cells have no edges at all.
inline const QStringList drawnSkins{"light", "dark", "classic", "lawn", "glass", "flat"};
/// A window with a title, counters and buttons around the board. The last three skins take a `font`.
Screenshot drawnScreenshot(const QString& skin, const QStringList& rows, int cell,
                           const std::optional<QFont>& font = {});

QImage scaledBy(const QImage& image, double factor);
/// What happens to a screenshot on its way, by name. The first is the picture itself.
std::vector<std::pair<QString, QImage>> variantsOf(const Screenshot& shot, Random& random);

enum class Accuracy : std::uint8_t {
    Exact,   ///< And with no doubt.
    Doubted, ///< Every wrong cell is marked, if there is one.
    Refused,
    Misread
};
Finding findingIn(const QImage& image);
Accuracy accuracyOf(const Finding& found, const QStringList& rows);

} // namespace puzzlebox::testing
