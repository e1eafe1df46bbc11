#include "gamecore/mines/formats/dates.h"

#include <QDateTime>
#include <QRegularExpression>

namespace puzzlebox::mines {

std::optional<qint64> dateOfCount(quint64 count) {
    constexpr quint64 year1990 = 631'152'000'000;
    constexpr quint64 year2100 = 4'102'444'800'000;
    for (const quint64 ms : {count < year1990 ? count * 1000 : count, count / 1000})
        if (ms >= year1990 && ms < year2100)
            return static_cast<qint64>(ms);
    return std::nullopt;
}

std::optional<qint64> dateIn(const QString& text) {
    static const QRegularExpression arbiter(R"((\d\d?)\.(\d\d?)\.(\d{4})\.(\d\d?):(\d\d?):(\d\d?))");
    if (const quint64 count = text.toULongLong(); count > 0)
        return dateOfCount(count);
    const auto match = arbiter.match(text);
    const auto field = [&](int index) { return match.captured(index).toInt(); };
    const QDateTime date =
        match.hasMatch() ? QDateTime(QDate(field(3), field(2), field(1)), QTime(field(4), field(5), field(6)))
                         : QDateTime::fromString(text.toUpper(), Qt::ISODate);
    return date.isValid() && date.date().year() >= 1990 ? dateOfCount(date.toMSecsSinceEpoch())
                                                        : std::nullopt;
}

} // namespace puzzlebox::mines
