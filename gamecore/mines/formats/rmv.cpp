// The header gives the length of every section. Among the mouse events lie the changes that they made to
// the board, which are passed over: our own rules work those out.
#include "gamecore/base/text.h"
#include "gamecore/files/decode_text.h"
#include "gamecore/mines/formats/dates.h"
#include "gamecore/mines/formats/layouts.h"
#include "gamecore/mines/formats/mines_formats.h"
#include "gamecore/mines/formats/recording.h"

namespace puzzlebox::mines {
namespace {

enum RmvCode : std::uint8_t {
    Timestamp = 0,
    RmvLastMouse = 7,
    RmvFirstBoard = 9,
    FirstEnd = 15,
    LastEnd = 17,
    LastBoard = 27,
    ShortMove = 28
};

/// Version 1 measures from the corner of the window.
constexpr Point boardInWindow{12, 56};

int signedNibble(int bits) {
    return (bits & 7) - (bits & 8);
}

Result<> readEvents(QDataStream& in, int version, Recording& recording) {
    MouseEvent event;
    while (true) {
        const int code = next<quint8>(in);
        if (ranOut(in))
            return endsEarly("RMV");
        if (code >= FirstEnd && code <= LastEnd)
            return {};
        if (code == Timestamp || (code >= RmvFirstBoard && code <= LastBoard)) {
            in.skipRawData(code == Timestamp ? 4 : 2);
            continue;
        }
        if (code <= RmvLastMouse) {
            event = {static_cast<MouseEvent::Kind>(code - 1), nextThreeBytes(in)};
            in.skipRawData(1);
            event.at = Point{next<qint16>(in), next<qint16>(in)} - (version == 1 ? boardInWindow : Point());
        } else if (code == ShortMove && version == 2) {
            const int passed = next<quint8>(in);
            const int way = next<quint8>(in);
            event = {MouseEvent::Kind::Move, event.ms + passed,
                     event.at + Point{signedNibble(way >> 4), signedNibble(way)}};
        } else {
            return unknownEvent("RMV", code, in.device()->pos() - 1);
        }
        if (const auto done = recording.add(event); !done)
            return done.error();
    }
}

/// The name, or else the nickname.
QString rmvPlayerIn(const QByteArray& section) {
    QDataStream fields(section);
    fields.skipRawData(2);
    const QString name = decodeName(nextBytes(fields, next<quint8>(fields)));
    return name.isEmpty() ? decodeName(nextBytes(fields, next<quint8>(fields))) : name;
}

} // namespace

Finding readRmv(const QByteArray& bytes) {
    QDataStream in(bytes);
    if (nextBytes(in, 4) != "*rmv")
        return std::nullopt;
    const int version = next<quint16>(in);
    if (!ranOut(in) && version != 1 && version != 2)
        return Error{
            FileText::tr("This is version %1 of RMV. Puzzlebox reads versions 1 and 2.").arg(version)};
    in.skipRawData(version == 1 ? 4 : 6);
    const int resultBytes = version == 1 ? next<quint16>(in) : 0;
    const int programBytes = next<quint16>(in);
    const int playerBytes = next<quint16>(in);
    const int boardBytes = next<quint16>(in);
    const int flagBytes = next<quint16>(in);
    const int propertyBytes = next<quint16>(in);
    const int extensionBytes = version == 1 ? 0 : next<quint16>(in);
    const std::int64_t eventBytes = next<quint32>(in);
    in.skipRawData(2 + resultBytes + programBytes);
    const QString player = rmvPlayerIn(nextBytes(in, playerBytes));
    QDataStream board(nextBytes(in, boardBytes));
    QDataStream flags(nextBytes(in, flagBytes));
    QDataStream properties(nextBytes(in, propertyBytes));
    in.skipRawData(extensionBytes);

    const auto date = dateOfCount(next<quint32>(board));
    const Size size{next<quint8>(board), next<quint8>(board)};
    const std::vector<Point> mines = readPoints(board, next<quint16>(board));
    const std::vector<Point> flagged = readPoints(flags, flagBytes > 0 ? next<quint16>(flags) : 0);
    if (ranOut(in) || ranOut(board) || ranOut(flags) || eventBytes > in.device()->bytesAvailable())
        return endsEarly("RMV");
    auto layout = layoutOf(size, mines);
    if (!layout)
        return layout.error();
    Recording recording{.layout = *std::move(layout),
                        .questionMarks = next<quint8>(properties) != 0,
                        .player = player,
                        .date = date};
    properties.skipRawData(5);
    if (const int cellPixels = next<quint8>(properties); version == 2 && cellPixels > 0)
        recording.cellPixels = cellPixels;
    for (const Point cell : flagged)
        recording.events.push_back({MouseEvent::Kind::EarlyFlag, 0, recording.middleOf(cell)});
    if (const auto done = readEvents(in, version, recording); !done)
        return done.error();
    return play(recording);
}

} // namespace puzzlebox::mines
