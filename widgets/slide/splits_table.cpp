#include "widgets/slide/splits_table.h"

namespace puzzlebox::slide {
namespace {

QString splitSeconds(std::int64_t ms) {
    return QString::number(static_cast<double>(ms) / 1000, 'f', std::abs(ms) < 100'000 ? 2 : 0);
}

/// With a last cell for how much slower than usual they were, if each has a usual time.
QStringList resultRow(std::span<const Split> splits, const std::map<QString, std::int64_t>& usualMs) {
    std::int64_t ms = 0;
    std::int64_t usual = 0;
    int steps = 0;
    bool isKnown = true;
    for (const Split& split : splits) {
        ms += split.ms;
        steps += split.steps;
        isKnown = isKnown && usualMs.contains(split.name.key);
        usual += isKnown ? usualMs.at(split.name.key) : 0;
    }
    const QString& title = splits.back().name.title;
    QStringList row{splits.size() > 1 ? SplitsTable::tr("Up to %1").arg(title) : title, splitSeconds(ms),
                    QString::number(steps)};
    if (isKnown)
        row << (ms < usual ? QStringLiteral("−") : QStringLiteral("+")) + splitSeconds(std::abs(ms - usual));
    return row;
}

} // namespace

std::vector<QStringList> SplitsTable::ofResult(std::span<const Split> splits,
                                               const std::map<QString, std::int64_t>& usualMs) {
    std::vector<QStringList> rows{{{}, tr("Time"), tr("Steps")}};
    const size_t count = std::min<size_t>(splits.size(), mostStages);
    for (size_t index = 0; index < count; ++index) {
        const size_t first = index * splits.size() / count;
        rows.push_back(
            resultRow(splits.subspan(first, (index + 1) * splits.size() / count - first), usualMs));
        if (rows.back().size() > rows.front().size())
            //: A heading over how much slower or faster than usual each stage was.
            rows.front() << tr("± usual");
    }
    return rows;
}

std::vector<QStringList> SplitsTable::ofReview(std::span<const TimeSpent> stages) {
    std::vector<QStringList> rows{{{}, tr("Time"), tr("Steps"), tr("Fewest")}};
    for (const TimeSpent& stage : stages) {
        QString best = "–";
        if (stage.best)
            best = (stage.best->isShortest ? QString() : QStringLiteral("≤")) +
                   QString::number(stage.best->moves.size());
        rows.push_back({stage.title, splitSeconds(stage.ms), QString::number(stage.moves), best});
    }
    return rows;
}

} // namespace puzzlebox::slide
