#include "gamecore/mines/mines_json.h"

#include "gamecore/base/json.h"
#include "gamecore/base/text.h"
#include "gamecore/mines/mines_rules.h"

namespace puzzlebox::mines {
namespace {

Failure checkBoard(Size size, int mines) {
    return rules().check({{}, size, {{"mines", mines}}});
}

Result<Layout> layoutFromJson(const QJsonArray& rows) {
    const Size size{static_cast<int>(rows.at(0).toString().size()), static_cast<int>(rows.size())};
    if (auto failure = rules().checkSize(size))
        return *failure;
    std::vector<int> mines;
    for (int y = 0; y < size.rows; ++y) {
        const QString row = rows[y].toString();
        if (row.size() != size.columns)
            return Error{
                Text::tr("The layout's rows differ in length: row 1 has %1 cells, and row %2 has %3.")
                    .arg(size.columns)
                    .arg(y + 1)
                    .arg(row.size())};
        for (int x = 0; x < size.columns; ++x) {
            if (row[x] == '*')
                mines.push_back(size.cellAt({x, y}));
            else if (row[x] != '.')
                return Error{
                    Text::tr(
                        "Row %1, column %2 of the layout is “%3”. Write * for a mine and . for a safe cell.")
                        .arg(y + 1)
                        .arg(x + 1)
                        .arg(row[x])};
        }
    }
    if (auto failure = checkBoard(size, static_cast<int>(mines.size())))
        return *failure;
    return Layout(size, mines);
}

Result<std::unique_ptr<MinesGame>> undealtFromJson(const QJsonObject& json) {
    // No seed is kept: whoever could read it could work out the mines of a board that counts as unseen.
    const Undealt undealt{
        {json["columns"].toInt(), json["rows"].toInt()}, json["mines"].toInt(), freshSeed()};
    if (auto failure = checkBoard(undealt.size, undealt.mines))
        return *failure;
    return std::make_unique<MinesGame>(undealt);
}

} // namespace

QJsonArray layoutToJson(const Layout& layout) {
    const Size size = layout.size();
    QJsonArray rows;
    for (int y = 0; y < size.rows; ++y) {
        QString row(size.columns, '.');
        for (int x = 0; x < size.columns; ++x)
            if (layout.isMine(size.cellAt({x, y})))
                row[x] = '*';
        rows << row;
    }
    return rows;
}

QJsonObject puzzleToJson(const Layout& layout, std::optional<int> start) {
    QJsonObject json{{"game", rules().key()}, {"layout", layoutToJson(layout)}};
    if (start)
        json["start"] = cellToJson(layout.size(), *start);
    return json;
}

QJsonObject puzzleToJson(const Undealt& undealt) {
    return {{"game", rules().key()},
            {"columns", undealt.size.columns},
            {"rows", undealt.size.rows},
            {"mines", undealt.mines}};
}

Result<std::unique_ptr<MinesGame>> puzzleFromJson(const QJsonObject& json) {
    if (!json.contains("layout") && json.contains("columns"))
        return undealtFromJson(json);
    if (!json["layout"].isArray())
        return Error{Text::tr("A Minesweeper board needs a “layout”: a list of rows of * and . characters.")};
    auto layout = layoutFromJson(json["layout"].toArray());
    if (!layout)
        return layout.error();
    const std::optional<int> start = cellFromJson(layout->size(), json["start"]);
    const bool namesStart = !json["start"].isUndefined() && !json["start"].isNull();
    if (namesStart && (!start || layout->isMine(*start)))
        return Error{Text::tr("The “start” must be [x, y] of a safe cell on the board, counted from 0.")};
    return std::make_unique<MinesGame>(std::move(*layout), start);
}

} // namespace puzzlebox::mines
