#pragma once

#include "gamecore/mines/game/mines_game.h"
#include "widgets/paint/theme.h"

#include <QRectF>

class QPainter;

namespace puzzlebox::mines {

/// Every way that a cell can look. The first nine are an open cell's numbers.
enum class Face : std::uint8_t {
    Blank,
    Covered = 9,
    Hovered,
    Start,
    Flag,
    Question,
    ProvedSafe,
    ProvedMine,
    FoundSafe, ///< Proved earlier than the step in hand.
    FoundMine,
    SupposedSafe,
    SupposedMine,
    Mine,
    Exploded,
    WrongFlag,
    Odds,                    ///< The first of 101, one for each percentage.
    FlaggedOdds = Odds + 101 ///< And as many again.
};
constexpr int faceCount = static_cast<int>(Face::FlaggedOdds) + 101;

/// `first` is `Odds` or `FlaggedOdds`. Only a certain cell shows 0 or 100.
Face withOdds(Face first, double chance);

/// How each cell of a game looks.
class Faces {
public:
    enum class Reveal : std::uint8_t {
        Nothing,    ///< A loss shows only what caused it.
        AfterALoss, ///< A loss shows every mine and wrong flag.
        Everything
    };

    /// Covered cells show `chances`, if there are any.
    explicit Faces(const MinesGame& game, Reveal reveal = Reveal::AfterALoss,
                   std::span<const double> chances = {});

    /// Any faces, with no game behind them.
    Faces(Size size, std::span<const Face> faces) : size_(size), given_(faces) {}

    Size size() const { return size_; }
    Face of(int cell) const;

private:
    bool misledChord(int cell) const;

    Size size_;
    std::span<const Face> given_;
    const Field* field_ = nullptr;
    Status status_ = Status::Playing;
    Reveal reveal_ = Reveal::Nothing;
    std::span<const double> chances_;
    int start_ = -1;
    std::optional<Point> fatalChord_;
};

/// A ground that picks a covered cell out. It lies under the cell's symbol or odds, which stay readable.
enum class Tint : std::uint8_t { None, Shaded, Striped };

/// Paints over the whole of `cell`, the gap around it included.
void paintFace(QPainter& painter, Face face, const QRectF& cell, const Theme& theme, Tint tint = Tint::None);

/// The rounded square inside a cell's gap, and its corner radius.
QRectF faceRect(const QRectF& cell);
double faceRadius(const QRectF& cell);

} // namespace puzzlebox::mines
