#include "gamecore/mines/analysis_json.h"

#include "gamecore/base/json.h"
#include "gamecore/mines/coach/explanation.h"
#include "gamecore/mines/coach/prover.h"
#include "gamecore/mines/model/position_json.h"
#include "gamecore/mines/solver/guess/guess.h"

#include <cmath>

namespace puzzlebox::mines {
namespace {

/// Nine decimals, and never 0 or 1 for a cell that is not certain.
double rounded(double chance) {
    constexpr double scale = 1e9;
    return chance == 0 || chance == 1 ? chance
                                      : std::clamp(std::round(chance * scale), 1.0, scale - 1) / scale;
}

QJsonArray chancesToJson(const Position& position, const Odds& odds) {
    const Size size = position.size();
    QJsonArray rows;
    for (int y = 0; y < size.rows; ++y) {
        QJsonArray row;
        for (int cell = y * size.columns; cell < (y + 1) * size.columns; ++cell)
            row << (position.isOpen(cell) ? QJsonValue() : rounded(odds.chances[cell]));
        rows << row;
    }
    return rows;
}

} // namespace

Result<QJsonObject> analysisToJson(const Position& position) {
    const auto odds = oddsOf(position);
    if (!odds)
        return odds.error();
    const Size size = position.size();
    QJsonObject answer{{"safe", cellsToJson(size, odds->safe)},
                       {"mined", cellsToJson(size, odds->mined)},
                       {"odds", chancesToJson(position, *odds)},
                       {"exact", odds->exact},
                       {"best", QJsonValue()},
                       {"why", QJsonValue()}};
    std::optional<int> best = bestCell(position, *odds);
    if (const auto deduction = easiestDeduction(position, *odds, best.value_or(0))) {
        const Explanation words = explain(*deduction, position, Naming::Coordinates);
        answer["why"] = words.reason + ' ' + words.conclusion;
        best = deduction->mine ? best : deduction->cell;
    }
    if (best)
        answer["best"] = cellToJson(size, *best);
    return answer;
}

} // namespace puzzlebox::mines
