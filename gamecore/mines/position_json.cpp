#include "gamecore/mines/position_json.h"

#include "gamecore/base/json.h"
#include "gamecore/base/text.h"
#include "gamecore/mines/guess/guess.h"
#include "gamecore/mines/mines_rules.h"
#include "gamecore/mines/teach/explanation.h"
#include "gamecore/mines/teach/prover.h"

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

QJsonArray cellsToJson(Size size, const std::vector<int>& cells) {
    QJsonArray list;
    for (const int cell : cells)
        list << cellToJson(size, cell);
    return list;
}

QJsonArray positionToJson(const Position& position) {
    const Size size = position.size();
    QJsonArray rows;
    for (int y = 0; y < size.rows; ++y) {
        QString row;
        for (int cell = y * size.columns; cell < (y + 1) * size.columns; ++cell)
            row += position.isOpen(cell) ? QChar(u'0' + position.number(cell))
                                         : QChar(position.isFlagged(cell) ? 'F' : 'H');
        rows << row;
    }
    return rows;
}

Result<Position> positionFromJson(const QJsonObject& json) {
    if (!json["position"].isArray())
        return Error{Text::tr("A “position” must be a list of rows of the characters 0 to 8, H and F.")};
    QStringList rows;
    for (const auto& row : json["position"].toArray())
        rows << row.toString();
    const Size size{static_cast<int>(rows.value(0).size()), static_cast<int>(rows.size())};
    if (std::max(size.columns, size.rows) > rules().largestSide())
        return *rules().checkSize(size);
    const auto mines = wholeNumber(json["mines"], 0, size.cells());
    auto position = Position::fromRows(rows, mines.value_or(0));
    if (position && !mines)
        return Error{Text::tr("A position needs “mines”: how many the whole board holds, from 0 to %1.")
                         .arg(size.cells())};
    return position;
}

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
