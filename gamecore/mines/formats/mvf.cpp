#include "gamecore/base/text.h"
#include "gamecore/mines/formats/layouts.h"
#include "gamecore/mines/formats/mines_formats.h"

namespace puzzlebox::mines {
namespace {

/// Before version 0.97 there was no signature: a standard board, as in an MBF file, then the events.
bool isEarlyMvf(const QByteArray& bytes) {
    QDataStream in(bytes);
    const Size size{next<quint8>(in), next<quint8>(in)};
    const int count = next<quint16>(in);
    return std::ranges::count(standardBoards, StandardBoard{size, count}) > 0 &&
           std::ranges::all_of(readPoints(in, count), [&](Point mine) { return size.contains(mine); }) &&
           in.device()->bytesAvailable() > 20;
}

} // namespace

Finding refuseMvf(const QByteArray& bytes) {
    if (!bytes.startsWith("\x11\x4D") && !isEarlyMvf(bytes))
        return std::nullopt;
    return Error{FileText::tr("It is an MVF replay from Minesweeper Clone, which Puzzlebox does not support. "
                              "Convert it to RAWVF first.")};
}

} // namespace puzzlebox::mines
