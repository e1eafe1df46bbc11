// Up to version 3 an event has its own time and place. Version 4 stores the change from the event before,
// and adds events that are not the mouse's.
#include "gamecore/base/text.h"
#include "gamecore/files/decode_text.h"
#include "gamecore/mines/formats/dates.h"
#include "gamecore/mines/formats/layouts.h"
#include "gamecore/mines/formats/mines_formats.h"
#include "gamecore/mines/formats/mouse_script.h"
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

/// Reads from the time to the mines, and gives the player's name and the date.
std::pair<QString, std::optional<qint64>> readNames(QDataStream& in, int version, bool transcoded) {
    const auto skipTexts = [&](int count) {
        for (; count > 0; --count)
            nextText(in);
    };
    in.skipRawData(version == 4 ? 4 + 2 : 3);
    auto date = version == 4 ? dateOfCount(next<quint64>(in)) : std::nullopt;
    in.skipRawData(version == 4 ? 8 : 0);
    skipTexts(version == 4 && transcoded ? 3 : 1);
    QString player = decodeName(nextText(in));
    skipTexts(2);
    if (version == 4) {
        in.skipRawData(next<quint16>(in));
    } else {
        date = dateOfCount(nextText(in).toULongLong());
        skipTexts(version >= 2 ? 3 : 2);
    }
    return {player, date};
}

std::vector<Point> readMines(QDataStream& in, Size size) {
    const QByteArray bits = nextBytes(in, (size.cells() + 7) / 8);
    std::vector<Point> mines;
    for (int cell = 0; cell < size.cells() && !ranOut(in); ++cell)
        if ((bits[cell / 8] & (0x80 >> cell % 8)) != 0)
            mines.push_back(size.pointOf(cell));
    return mines;
}

Result<> readAbsoluteEvents(QDataStream& in, Recording& recording) {
    for (int code = next<quint8>(in); code != End && code != Pause; code = next<quint8>(in)) {
        if (code > LastMouse)
            return unknownEvent("EVF", code, in.device()->pos() - 1);
        if (const auto done =
                recording.add({evfKindOf(code), nextThreeBytes(in), {next<qint16>(in), next<qint16>(in)}});
            !done)
            return done.error();
    }
    return {};
}

Result<> readRelativeEvents(QDataStream& in, Recording& recording) {
    for (int metrics = next<quint16>(in); metrics > 0 && !ranOut(in); --metrics)
        nextText(in);
    MouseEvent event;
    for (int code = next<quint8>(in); code != End; code = next<quint8>(in)) {
        const qsizetype offset = in.device()->pos() - 1;
        event.ms += code == Pause ? next<quint16>(in) : next<quint8>(in);
        if (code <= LastMouse) {
            const Point at = event.at + Point{next<qint16>(in), next<qint16>(in)};
            event = {evfKindOf(code),
                     event.ms,
                     {static_cast<std::int16_t>(at.x), static_cast<std::int16_t>(at.y)}};
            if (const auto done = recording.add(event); !done)
                return done.error();
        } else if (code == NumberMetric) {
            in.skipRawData(2 + 8);
        } else if (code == TextMetric) {
            in.skipRawData(2);
            nextText(in);
        } else if (code < FirstState || (code > TextMetric && code != Pause)) {
            return unknownEvent("EVF", code, offset);
        } else if (code >= FirstBoard && code != Pause) {
            in.skipRawData(2);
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

void writeMines(QDataStream& out, const Layout& layout) {
    for (int first = 0; first < layout.size().cells(); first += 8) {
        int bits = 0;
        for (int cell = first; cell < first + 8; ++cell)
            bits = bits << 1 | (cell < layout.size().cells() && layout.isMine(cell) ? 1 : 0);
        out << quint8(bits);
    }
}

void writeEvents(QDataStream& out, const Recording& recording) {
    const Size size = recording.layout.size();
    const Size pixels{size.columns * recording.cellPixels, size.rows * recording.cellPixels};
    MouseEvent last{.ms = recording.events.front().ms};
    for (MouseEvent event : recording.events) {
        if (!pixels.contains(event.at))
            event.at = {pixels.columns, pixels.rows};
        while (event.ms - last.ms > 0xFF) {
            const std::int64_t pause = std::min<std::int64_t>(event.ms - last.ms, 0xFFFF);
            out << quint8(Pause) << quint16(pause);
            last.ms += pause;
        }
        out << quint8(static_cast<int>(event.kind) + 1) << quint8(event.ms - last.ms)
            << qint16(event.at.x - last.at.x) << qint16(event.at.y - last.at.y);
        last = event;
    }
    out << quint8(End);
}

} // namespace

// After a version and the length of a checksum, each replay has a name, a length and the bytes of an EVF
// file.
Finding refuseEvfs(const QByteArray& bytes) {
    constexpr int longestStart = 1000;
    QDataStream in(bytes.left(longestStart));
    const int version = next<quint8>(in);
    in.skipRawData(2);
    const QByteArray name = nextText(in);
    const qsizetype length = next<quint32>(in);
    if (version != 0 || name.isEmpty() || ranOut(in) || !readEvf(bytes.mid(in.device()->pos(), length)))
        return std::nullopt;
    return Error{
        FileText::tr("It is an EVFS collection of replays from Metasweeper, which Puzzlebox does not "
                     "support. Save each game there as EVF.")};
}

// The format has no signature, so a header whose every field is possible stands in for one.
Finding readEvf(const QByteArray& bytes) {
    constexpr int latestImaginableVersion = 7;
    QDataStream in(bytes);
    const int version = next<quint8>(in);
    const int summary = next<quint8>(in);
    const int settings = version >= 3 ? next<quint8>(in) : 0;
    const int rows = next<quint8>(in);
    const Size size{next<quint8>(in), rows};
    const int mineCount = next<quint16>(in);
    const int cellPixels = next<quint8>(in);
    if (version > latestImaginableVersion || (summary & unusedBits) != 0 || (settings & unusedBits) != 0 ||
        mineCount == 0 || mineCount >= size.cells() || cellPixels < smallestCell)
        return std::nullopt;
    if (version > newestVersion)
        return Error{FileText::tr("It seems to be version %1 of EVF. Puzzlebox reads up to version %2.")
                         .arg(version)
                         .arg(newestVersion)};
    const int mode = next<quint16>(in);
    in.skipRawData(2);
    const auto [player, date] = readNames(in, version, (summary & transcodedBit) != 0);
    const std::vector<Point> mines = readMines(in, size);
    if (ranOut(in))
        return endsEarly("EVF");
    if (std::ssize(mines) != mineCount)
        return Error{FileText::tr("The header's mine count is %1, and the board's is %2.")
                         .arg(mineCount)
                         .arg(mines.size())};
    auto layout = layoutOf(size, mines);
    if (!layout)
        return layout.error();
    Recording recording{
        *std::move(layout), cellPixels, (settings & questionMarksBit) != 0, false, player, {}, date};
    recording.helped = mode == static_cast<int>(MouseScript::Mode::Helped);
    if (const auto done =
            version == 4 ? readRelativeEvents(in, recording) : readAbsoluteEvents(in, recording);
        !done)
        return done.error();
    if (ranOut(in))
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
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out << quint8(newestVersion) << quint8((won ? completedBit : 0) | (script->flagless ? flaglessBit : 0))
        << quint8(0) << quint8(layout.size().rows) << quint8(layout.size().columns)
        << quint16(layout.mineCount()) << quint8(recording.cellPixels) << quint16(script->mode)
        << quint16(bbbvPartsOf(layout).bbbv) << quint32(script->ms);
    // No country, no dates and no device: the file says nothing about the player's life.
    out << qint8('X') << qint8('X') << quint64(0) << static_cast<quint64>(script->ms) * 1000;
    for (const QByteArray& text : QByteArrayList{"Puzzlebox", recording.player.toUtf8(), "", ""})
        out.writeRawData(text.constData(), static_cast<int>(text.size()) + 1);
    out << quint16(0);
    writeMines(out, layout);
    out << quint16(0); // No metrics of our own.
    writeEvents(out, recording);
    out << quint16(0); // No checksum.
    return bytes;
}

} // namespace puzzlebox::mines
