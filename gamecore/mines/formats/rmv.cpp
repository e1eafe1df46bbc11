// The header gives the length of every section. Among the mouse events lie the changes that they made to
// the board, which are passed over: our own rules work those out.
#include "gamecore/base/text.h"
#include "gamecore/mines/formats/layouts.h"
#include "gamecore/mines/formats/recording.h"
#include "gamecore/mines/formats/replays.h"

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

Result<> readEvents(ByteReader& in, int version, Recording& recording) {
    MouseEvent event;
    while (true) {
        const int code = in.byte();
        if (in.ranOut())
            return endsEarly("RMV");
        if (code >= FirstEnd && code <= LastEnd)
            return {};
        if (code == Timestamp || (code >= RmvFirstBoard && code <= LastBoard)) {
            in.skip(code == Timestamp ? 4 : 2);
            continue;
        }
        if (code <= RmvLastMouse) {
            event = {static_cast<MouseEvent::Kind>(code - 1), in.number(3)};
            in.skip(1);
            event.at = Point{in.signedWord(), in.signedWord()} - (version == 1 ? boardInWindow : Point());
        } else if (code == ShortMove && version == 2) {
            const int passed = in.byte();
            const int way = in.byte();
            event = {MouseEvent::Kind::Move, event.ms + passed,
                     event.at + Point{signedNibble(way >> 4), signedNibble(way)}};
        } else {
            return unknownEvent("RMV", code, in.offset() - 1);
        }
        if (const auto done = recording.add(event); !done)
            return done.error();
    }
}

/// The name, or else the nickname.
QString playerIn(ByteReader fields) {
    fields.skip(2);
    const QString name = decodeName(fields.take(fields.byte()));
    return name.isEmpty() ? decodeName(fields.take(fields.byte())) : name;
}

} // namespace

Finding readRmv(const QByteArray& bytes) {
    ByteReader in(bytes);
    if (in.take(4) != "*rmv")
        return std::nullopt;
    const int version = in.word();
    if (!in.ranOut() && version != 1 && version != 2)
        return Error{Text::tr("This is version %1 of RMV. Puzzlebox reads versions 1 and 2.").arg(version)};
    in.skip(version == 1 ? 4 : 6);
    const int resultBytes = version == 1 ? in.word() : 0;
    const int programBytes = in.word();
    const int playerBytes = in.word();
    const int boardBytes = in.word();
    const int flagBytes = in.word();
    const int propertyBytes = in.word();
    const int extensionBytes = version == 1 ? 0 : in.word();
    const std::int64_t eventBytes = in.number(4);
    in.skip(2 + resultBytes + programBytes);
    const QString player = playerIn(ByteReader(in.take(playerBytes)));
    ByteReader board(in.take(boardBytes));
    ByteReader flags(in.take(flagBytes));
    ByteReader properties(in.take(propertyBytes));
    in.skip(extensionBytes);

    board.skip(4);
    const Size size{board.byte(), board.byte()};
    const std::vector<Point> mines = readPoints(board, board.word());
    const std::vector<Point> flagged = readPoints(flags, flagBytes > 0 ? flags.word() : 0);
    if (in.ranOut() || board.ranOut() || flags.ranOut() || eventBytes > in.left())
        return endsEarly("RMV");
    auto layout = layoutOf(size, mines);
    if (!layout)
        return layout.error();
    Recording recording{
        .layout = *std::move(layout), .questionMarks = properties.byte() != 0, .player = player};
    properties.skip(5);
    if (const int cellPixels = properties.byte(); version == 2 && cellPixels > 0)
        recording.cellPixels = cellPixels;
    for (const Point cell : flagged)
        recording.events.push_back({MouseEvent::Kind::EarlyFlag, 0, recording.middleOf(cell)});
    if (const auto done = readEvents(in, version, recording); !done)
        return done.error();
    return play(recording);
}

} // namespace puzzlebox::mines
