#include "widgets/mines/mines_readings.h"

#include "gamecore/base/text.h"

namespace puzzlebox {

QString threeDigits(std::int64_t number) {
    return number < 0 ? u'−' + QString::number(-number).rightJustified(2, '0')
                      : QString::number(number).rightJustified(3, '0');
}

std::vector<Reading> readingsOf(const mines::Performance& played) {
    std::vector<Reading> readings;
    readings.push_back(
        {Text::tr("3BV"), played.solvedBbbv == played.bbbv
                              ? QString::number(played.bbbv)
                              : QStringLiteral("%1/%2").arg(played.solvedBbbv).arg(played.bbbv)});
    if (const auto speed = played.bbbvPerSecond())
        readings.push_back({Text::tr("3BV/s"), QString::number(*speed, 'f', 3)});
    readings.push_back({Text::tr("Efficiency"), Text::tr("%1%").arg(qRound(played.efficiency()))});
    return readings;
}

QString summaryOf(const mines::Performance& played) {
    QStringList figures{Text::tr("Time") + QChar::Nbsp + clockText(played.ms, 3)};
    for (const Reading& reading : readingsOf(played))
        figures << reading.caption + QChar::Nbsp + reading.value;
    // A word joiner keeps a line from breaking inside "3BV/s".
    return figures.join(QStringLiteral(" · ")).replace('/', QStringLiteral("/\u2060"));
}

QString clicksOf(const mines::Performance& played) {
    return (played.flagless ? Text::tr("Clicks: %1 left, %2 right, %3 chord · Flagless")
                            : Text::tr("Clicks: %1 left, %2 right, %3 chord · With flags"))
        .arg(played.leftClicks)
        .arg(played.rightClicks)
        .arg(played.chordClicks);
}

} // namespace puzzlebox
