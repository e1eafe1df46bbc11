#include "gamecore/mines/formats/layouts.h"

#include "gamecore/base/text.h"
#include "gamecore/mines/game/mines_json.h"
#include "gamecore/mines/generate/mines_recipe.h"
#include "gamecore/play/validation.h"

namespace puzzlebox::mines {
namespace {

bool isSeparator(QChar letter) {
    return letter.isSpace() || letter == u',' || letter == u';' || letter == u'"';
}

int cellsIn(const Line& row) {
    return static_cast<int>(row.text.size() - std::ranges::count_if(row.text, isSeparator));
}

} // namespace

Result<Layout> layoutOf(Size size, std::span<const Point> mines) {
    if (const auto done = checkedSpecOf({{}, size, {{"mines", static_cast<int>(mines.size())}}}); !done)
        return done.error();
    std::vector<int> cells;
    std::vector<bool> taken(size.cells());
    for (const Point mine : mines) {
        if (!size.contains(mine))
            return Error{FileText::tr("Mine %1 lies outside the board of %2.")
                             .arg(cells.size() + 1)
                             .arg(sizeTitle(size))};
        if (taken[size.cellAt(mine)])
            return Error{FileText::tr("The mine at [%1, %2] is listed twice.").arg(mine.x).arg(mine.y)};
        taken[size.cellAt(mine)] = true;
        cells.push_back(size.cellAt(mine));
    }
    return Layout(size, cells);
}

Finding findingOf(Result<Layout> layout) {
    if (!layout)
        return layout.error();
    return Imported{puzzleToJson(Puzzle{*std::move(layout)})};
}

std::vector<Point> readPoints(QDataStream& in, int count) {
    std::vector<Point> points;
    while (std::ssize(points) < count && !ranOut(in))
        points.push_back({next<quint8>(in), next<quint8>(in)});
    return points;
}

Result<Layout> layoutFromRows(Lines rows, QChar safe) {
    const Size size{rows.empty() ? 0 : cellsIn(rows.front()), static_cast<int>(rows.size())};
    if (const auto done = validateSides(size, largestSide); !done)
        return done.error();
    std::vector<Point> mines;
    for (int y = 0; y < size.rows; ++y) {
        const Line& row = rows[y];
        if (cellsIn(row) != size.columns)
            return row.fault(FileText::tr("This row's length is %1, and the first row's is %2.")
                                 .arg(cellsIn(row))
                                 .arg(size.columns));
        for (int index = 0, x = 0; index < row.text.size(); ++index) {
            if (row.text[index] == u'*')
                mines.push_back({x++, y});
            else if (row.text[index] == safe)
                ++x;
            else if (!isSeparator(row.text[index]))
                return row.stray(index, FileText::tr("Write * for a mine and %1 for a safe cell.").arg(safe));
        }
    }
    return layoutOf(size, mines);
}

QByteArray rowsOf(const Layout& layout, char safe) {
    QByteArray rows;
    for (int cell = 0; cell < layout.size().cells(); ++cell) {
        rows += layout.isMine(cell) ? '*' : safe;
        if ((cell + 1) % layout.size().columns == 0)
            rows += '\n';
    }
    return rows;
}

Result<Layout> layoutToExport(const MinesGame& game, int largestSide) {
    if (!game.isDealt())
        return Error{FileText::tr("This board has no mines yet. Open a cell first.")};
    if (game.givenPosition())
        return Error{
            FileText::tr("A position does not say where its mines are. Export it as .mine instead.")};
    if (std::max(game.size().columns, game.size().rows) > largestSide)
        return Error{FileText::tr("This format holds boards of up to %1, and this one is %2.")
                         .arg(sizeTitle({largestSide, largestSide}), sizeTitle(game.size()))};
    return game.field().layout();
}

} // namespace puzzlebox::mines
