#pragma once

#include "gamecore/mines/model/position.h"

#include <QString>

namespace puzzlebox::mines {

/// A small picture of a mark on the board. In a sentence it is one character of Unicode's private area.
enum class Sign : char16_t {
    Ringed = 0xE000,    ///< The first of nine, one for each digit.
    Boxed = Ringed + 9, ///< And as many again.
    Shaded = Boxed + 9,
    Striped,
    FoundMine,
    Safe
};

QString textOf(Sign sign, int digit = 0);
std::optional<Sign> signOf(QChar character);
/// What a ringed or boxed number shows.
int digitOf(Sign sign);
/// The sentence for where there can be no pictures, as for a screen reader.
QString withoutSigns(const QString& sentence);

/// How words point at cells: by the marks on a board, or as `[x, y]` where there is no board.
enum class Naming : std::uint8_t { Lit, Coordinates };

/// The noun phrases that fill the gaps in a sentence, which is always translated whole.
class Wording {
public:
    Wording(const Position& position, Naming naming) : position_(position), lit_(naming == Naming::Lit) {}

    /// `mark` is Ringed or Boxed.
    QString number(int cell, Sign mark) const;
    QString ringed(const std::vector<int>& numbers) const;
    /// `mark` is Shaded or Striped.
    QString cells(const std::vector<int>& cells, Sign mark) const;
    QString places(const std::vector<int>& cells) const;

private:
    const Position& position_;
    bool lit_;
};

QString minesText(int count);
QString moreMinesText(int count);
/// A chance as a percentage that rounds to neither 0 nor 100 unless it is certain.
QString percentText(double chance);

} // namespace puzzlebox::mines
