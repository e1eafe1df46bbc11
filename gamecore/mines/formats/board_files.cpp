#include "gamecore/mines/formats/board_files.h"

#include "gamecore/mines/formats/layouts.h"
#include "gamecore/mines/formats/recording.h"
#include "gamecore/mines/game/mines_json.h"

namespace puzzlebox::mines {
namespace {

Finding findingOf(Result<Layout> layout) {
    if (!layout)
        return layout.error();
    return Imported{puzzleToJson(Puzzle{*std::move(layout)})};
}

} // namespace

// MBF has no signature. Its length tells, and so does a list whose every mine is on the board.
Finding readMbf(const QByteArray& bytes) {
    ByteReader in(bytes);
    const Size size{in.byte(), in.byte()};
    const int count = in.word();
    if (in.ranOut() || count > size.cells() || size.cells() == 0)
        return std::nullopt;
    const qsizetype held = in.left() / 2;
    if (in.left() == 2 * count)
        return findingOf(layoutOf(size, readPoints(in, count)));
    if (held > count || !std::ranges::all_of(readPoints(in, static_cast<int>(held)),
                                             [&](Point mine) { return size.contains(mine); }))
        return std::nullopt;
    return endsEarly("MBF");
}

Result<QByteArray> writeMbf(const Playthrough& playthrough) {
    const auto layout = layoutToExport(playthrough.history.game().as<MinesGame>(), largestByteSide);
    if (!layout)
        return layout.error();
    const Size size = layout->size();
    QByteArray bytes;
    appendNumber(bytes, size.columns, 1);
    appendNumber(bytes, size.rows, 1);
    appendNumber(bytes, layout->mineCount(), 2);
    for (int cell = 0; cell < size.cells(); ++cell) {
        if (layout->isMine(cell)) {
            appendNumber(bytes, size.pointOf(cell).x, 1);
            appendNumber(bytes, size.pointOf(cell).y, 1);
        }
    }
    return bytes;
}

Finding readGrid(const CleanText& text) {
    const Lines rows = text.board([](QStringView line) {
        return isMostlyOf(line, u"*.,;\"") && (line.contains(u'*') || line.contains(u'.'));
    });
    if (rows.size() < 2 || std::ranges::any_of(rows, [](const Line& row) { return row.text.contains(u'#'); }))
        return std::nullopt;
    return findingOf(layoutFromRows(rows, u'.'));
}

} // namespace puzzlebox::mines
