#include "widgets/mines/mines_counters.h"

#include "gamecore/base/text.h"

namespace puzzlebox::mines {

QString threeDigits(std::int64_t number) {
    return number < 0 ? u'−' + QString::number(-number).rightJustified(2, '0')
                      : QString::number(number).rightJustified(3, '0');
}

std::vector<Counter> countersOf(const Figures& played) {
    std::vector<Counter> counters;
    counters.push_back(
        {MinesText::tr("3BV"), played.solvedBbbv == played.bbbv
                                   ? QString::number(played.bbbv)
                                   : QStringLiteral("%1/%2").arg(played.solvedBbbv).arg(played.bbbv)});
    if (const auto speed = played.bbbvPerSecond())
        counters.push_back({MinesText::tr("3BV/s"), QString::number(*speed, 'f', 3)});
    counters.push_back({MinesText::tr("Efficiency"), MinesText::tr("%1%").arg(qRound(played.efficiency()))});
    return counters;
}

QString summaryOf(const Figures& played) {
    QStringList figures{MinesText::tr("Time") + QChar::Nbsp + clockText(played.ms, 3)};
    for (const Counter& counter : countersOf(played))
        figures << counter.caption + QChar::Nbsp + counter.value;
    // A word joiner keeps a line from breaking inside "3BV/s".
    return figures.join(QStringLiteral(" · ")).replace('/', QStringLiteral("/\u2060"));
}

QString clicksOf(const Figures& played) {
    return (played.flagless ? MinesText::tr("Clicks: %1 left, %2 right, %3 chord · Flagless")
                            : MinesText::tr("Clicks: %1 left, %2 right, %3 chord · With flags"))
        .arg(played.leftClicks)
        .arg(played.rightClicks)
        .arg(played.chordClicks);
}

} // namespace puzzlebox::mines
