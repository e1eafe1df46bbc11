#include "gamecore/mines/coach/wording.h"

#include "gamecore/base/text.h"

#include <cmath>

namespace puzzlebox::mines {

QString textOf(Sign sign, int digit) {
    return QChar(static_cast<int>(sign) + digit);
}

std::optional<Sign> signOf(QChar character) {
    const Sign sign{character.unicode()};
    return sign >= Sign::Ringed && sign <= Sign::Safe ? std::optional(sign) : std::nullopt;
}

int digitOf(Sign sign) {
    return (static_cast<int>(sign) - static_cast<int>(Sign::Ringed)) % 9;
}

QString withoutSigns(const QString& sentence) {
    QString words;
    for (const QChar character : sentence) {
        const auto sign = signOf(character);
        if (!sign)
            words += character;
        else if (*sign < Sign::Shaded)
            words += (*sign < Sign::Boxed ? HintText::tr("ringed %1") : HintText::tr("boxed %1"))
                         .arg(digitOf(*sign));
    }
    return words.simplified();
}

QString Wording::number(int cell, Sign mark) const {
    const int digit = position_.number(cell);
    if (lit_ && digit == 0)
        return HintText::tr("the blank cell %1").arg(textOf(mark, digit));
    return lit_ ? HintText::tr("the %1").arg(textOf(mark, digit))
                : HintText::tr("the %1 at %2").arg(digit).arg(places({cell}));
}

QString Wording::ringed(const std::vector<int>& numbers) const {
    if (numbers.size() == 1)
        return number(numbers.front(), Sign::Ringed);
    return lit_ ? HintText::tr("the ringed numbers") : HintText::tr("the numbers at %1").arg(places(numbers));
}

QString Wording::cells(const std::vector<int>& cells, Sign mark) const {
    if (!lit_)
        return places(cells);
    if (mark == Sign::Striped)
        return HintText::tr("the %1 striped cells").arg(textOf(mark));
    return (cells.size() == 1 ? HintText::tr("the %1 yellow cell") : HintText::tr("the %1 yellow cells"))
        .arg(textOf(mark));
}

QString Wording::places(const std::vector<int>& cells) const {
    QStringList list;
    for (const int cell : cells) {
        const Point at = position_.size().pointOf(cell);
        list << QStringLiteral("[%1, %2]").arg(at.x).arg(at.y);
    }
    return list.join(QStringLiteral(", "));
}

QString minesText(int count) {
    return count == 1 ? HintText::tr("one mine") : HintText::tr("%1 mines").arg(count);
}

QString moreMinesText(int count) {
    return count == 1 ? HintText::tr("one more mine") : HintText::tr("%1 more mines").arg(count);
}

QString percentText(double chance) {
    const long percent = std::lround(100 * chance);
    if (percent == 0 && chance > 0)
        return HintText::tr("under 1%");
    return percent == 100 && chance < 1 ? HintText::tr("over 99%") : HintText::tr("%1%").arg(percent);
}

} // namespace puzzlebox::mines
