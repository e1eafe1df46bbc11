// Up to version 3 an event has its own time and place. Version 4 stores the change from the event before,
// and adds events that are not the mouse's.
#include "gamecore/base/text.h"
#include "gamecore/mines/formats/layouts.h"
#include "gamecore/mines/formats/mouse_script.h"
#include "gamecore/mines/formats/replays.h"
#include "gamecore/mines/model/bbbv.h"

namespace puzzlebox::mines {
namespace {

constexpr int newestVersion = 4;
constexpr int smallestCell = 5;
constexpr int completedBit = 0x80, flaglessBit = 0x10, transcodedBit = 0x08, unusedBits = 0x07;
constexpr int questionMarksBit = 0x80;

enum EvfCode : std::uint8_t {
    End = 0,
    LastMouse = 12,
    FirstState = 81,
    FirstBoard = 100,
    NumberMetric = 200,
    TextMetric = 201,
    Pause = 255 ///< Up to version 3, the end of a file that has no checksum.
};

MouseEvent::Kind evfKindOf(int code) {
    return static_cast<MouseEvent::Kind>(code - 1);
}

/// Reads from the time to the mines, and gives the player's name.
QString readNames(ByteReader& in, int version, bool transcoded) {
    const auto skipTexts = [&](int count) {
        for (; count > 0; --count)
            in.text();
    };
    in.skip(version == 4 ? 4 + 2 + 8 + 8 : 3);
    skipTexts(version == 4 && transcoded ? 3 : 1);
    QString player = decodeName(in.text());
    skipTexts(version == 4 ? 2 : (version >= 2 ? 6 : 5));
    if (version == 4)
        in.skip(in.word());
    return player;
}

std::vector<Point> readMines(ByteReader& in, Size size) {
    const QByteArray bits = in.take((size.cells() + 7) / 8);
    std::vector<Point> mines;
    for (int cell = 0; cell < size.cells() && !in.ranOut(); ++cell)
        if ((bits[cell / 8] & (0x80 >> cell % 8)) != 0)
            mines.push_back(size.pointOf(cell));
    return mines;
}

Result<> readAbsoluteEvents(ByteReader& in, Recording& recording) {
    for (int code = in.byte(); code != End && code != Pause; code = in.byte()) {
        if (code > LastMouse)
            return unknownEvent("EVF", code, in.offset() - 1);
        if (const auto done =
                recording.add({evfKindOf(code), in.number(3), {in.signedWord(), in.signedWord()}});
            !done)
            return done.error();
    }
    return {};
}

Result<> readRelativeEvents(ByteReader& in, Recording& recording) {
    for (int metrics = in.word(); metrics > 0 && !in.ranOut(); --metrics)
        in.text();
    MouseEvent event;
    for (int code = in.byte(); code != End; code = in.byte()) {
        const qsizetype offset = in.offset() - 1;
        event.ms += code == Pause ? in.word() : in.byte();
        if (code <= LastMouse) {
            const Point at = event.at + Point{in.signedWord(), in.signedWord()};
            event = {evfKindOf(code),
                     event.ms,
                     {static_cast<std::int16_t>(at.x), static_cast<std::int16_t>(at.y)}};
            if (const auto done = recording.add(event); !done)
                return done.error();
        } else if (code == NumberMetric) {
            in.skip(2 + 8);
        } else if (code == TextMetric) {
            in.skip(2);
            in.text();
        } else if (code < FirstState || (code > TextMetric && code != Pause)) {
            return unknownEvent("EVF", code, offset);
        } else if (code >= FirstBoard && code != Pause) {
            in.skip(2);
        }
    }
    return {};
}

/// The specification and its authors' programs give opposite meanings to the bit for question marks. We
/// follow the programs, unless only the other meaning wins a game that the file calls won.
Imported playEitherWay(Recording recording, bool completed) {
    Imported first = play(recording);
    if (!completed || first.replay->game().status() == Status::Won)
        return first;
    recording.questionMarks = !recording.questionMarks;
    Imported second = play(recording);
    return second.replay->game().status() == Status::Won ? std::move(second) : std::move(first);
}

void appendMines(QByteArray& bytes, const Layout& layout) {
    for (int first = 0; first < layout.size().cells(); first += 8) {
        int bits = 0;
        for (int cell = first; cell < first + 8; ++cell)
            bits = bits << 1 | (cell < layout.size().cells() && layout.isMine(cell) ? 1 : 0);
        appendNumber(bytes, bits, 1);
    }
}

void appendEvents(QByteArray& bytes, const Recording& recording) {
    const Size size = recording.layout.size();
    const Size pixels{size.columns * recording.cellPixels, size.rows * recording.cellPixels};
    MouseEvent last{.ms = recording.events.front().ms};
    for (MouseEvent event : recording.events) {
        if (!pixels.contains(event.at))
            event.at = {pixels.columns, pixels.rows};
        while (event.ms - last.ms > 0xFF) {
            const std::int64_t pause = std::min<std::int64_t>(event.ms - last.ms, 0xFFFF);
            appendNumber(bytes, Pause, 1);
            appendNumber(bytes, pause, 2);
            last.ms += pause;
        }
        appendNumber(bytes, static_cast<int>(event.kind) + 1, 1);
        appendNumber(bytes, event.ms - last.ms, 1);
        appendNumber(bytes, event.at.x - last.at.x, 2);
        appendNumber(bytes, event.at.y - last.at.y, 2);
        last = event;
    }
    appendNumber(bytes, End, 1);
}

} // namespace

// The format has no signature, so a header whose every field is possible stands in for one.
Finding readEvf(const QByteArray& bytes) {
    constexpr int latestImaginableVersion = 7;
    ByteReader in(bytes);
    const int version = in.byte();
    const int summary = in.byte();
    const int settings = version >= 3 ? in.byte() : 0;
    const int rows = in.byte();
    const Size size{in.byte(), rows};
    const int mineCount = in.word();
    const int cellPixels = in.byte();
    if (version > latestImaginableVersion || (summary & unusedBits) != 0 || (settings & unusedBits) != 0 ||
        mineCount == 0 || mineCount >= size.cells() || cellPixels < smallestCell)
        return std::nullopt;
    if (version > newestVersion)
        return Error{Text::tr("It seems to be version %1 of EVF. Puzzlebox reads up to version %2.")
                         .arg(version)
                         .arg(newestVersion)};
    in.skip(2 + 2);
    const QString player = readNames(in, version, (summary & transcodedBit) != 0);
    const std::vector<Point> mines = readMines(in, size);
    if (in.ranOut())
        return endsEarly("EVF");
    if (std::ssize(mines) != mineCount)
        return Error{Text::tr("The header's mine count is %1, and the board's is %2.")
                         .arg(mineCount)
                         .arg(mines.size())};
    auto layout = layoutOf(size, mines);
    if (!layout)
        return layout.error();
    Recording recording{*std::move(layout), cellPixels, (settings & questionMarksBit) != 0, false, player};
    if (const auto done =
            version == 4 ? readRelativeEvents(in, recording) : readAbsoluteEvents(in, recording);
        !done)
        return done.error();
    if (in.ranOut())
        return endsEarly("EVF");
    return playEitherWay(std::move(recording), (summary & completedBit) != 0);
}

Result<QByteArray> writeEvf(const Playthrough& playthrough) {
    const auto script = scriptOf(playthrough, largestByteSide);
    if (!script)
        return script.error();
    const Recording& recording = script->recording;
    const Layout& layout = recording.layout;
    const bool won = playthrough.history.game().status() == Status::Won;
    QByteArray bytes;
    for (const int field :
         {newestVersion, (won ? completedBit : 0) | (script->flagless ? flaglessBit : 0),
          recording.questionMarks ? questionMarksBit : 0, layout.size().rows, layout.size().columns})
        appendNumber(bytes, field, 1);
    appendNumber(bytes, layout.mineCount(), 2);
    appendNumber(bytes, recording.cellPixels, 1);
    appendNumber(bytes, static_cast<int>(script->mode), 2);
    appendNumber(bytes, bbbvPartsOf(layout).bbbv, 2);
    appendNumber(bytes, script->ms, 4);
    // No country, no dates and no device: the file says nothing about the player's life.
    bytes += "XX";
    appendNumber(bytes, 0, 8);
    appendNumber(bytes, script->ms * 1000, 8);
    for (const QString& text : {QStringLiteral("Puzzlebox"), recording.player, QString(), QString()})
        bytes += text.toUtf8() + '\0';
    appendNumber(bytes, 0, 2);
    appendMines(bytes, layout);
    appendNumber(bytes, 0, 2); // No metrics of our own.
    appendEvents(bytes, recording);
    appendNumber(bytes, 0, 2); // No checksum.
    return bytes;
}

} // namespace puzzlebox::mines
