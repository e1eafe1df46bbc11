#include "gamecore/mines/formats/mines_formats.h"

#include "gamecore/mines/formats/layouts.h"
#include "gamecore/mines/formats/recording.h"

namespace puzzlebox::mines {

// MBF has no signature. Its length tells, and so does a list whose every mine is on the board.
Finding readMbf(const QByteArray& bytes) {
    QDataStream in(bytes);
    const Size size{next<quint8>(in), next<quint8>(in)};
    const int count = next<quint16>(in);
    if (ranOut(in) || count > size.cells() || size.cells() == 0)
        return std::nullopt;
    const qsizetype held = in.device()->bytesAvailable() / 2;
    if (in.device()->bytesAvailable() == 2 * count)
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
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out << quint8(size.columns) << quint8(size.rows) << quint16(layout->mineCount());
    for (int cell = 0; cell < size.cells(); ++cell)
        if (layout->isMine(cell))
            out << quint8(size.pointOf(cell).x) << quint8(size.pointOf(cell).y);
    return bytes;
}

} // namespace puzzlebox::mines
