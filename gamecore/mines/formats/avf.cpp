// A file is a version byte, four random ones, the level, the mines, some padding, a header in brackets,
// more padding, events of eight bytes each, and a footer of text. The times in its text are not reliable.
#include "gamecore/files/decode_text.h"
#include "gamecore/mines/formats/dates.h"
#include "gamecore/mines/formats/layouts.h"
#include "gamecore/mines/formats/mines_formats.h"
#include "gamecore/mines/formats/recording.h"

#include <array>

namespace puzzlebox::mines {
namespace {

using Kind = MouseEvent::Kind;

constexpr int firstLevel = 3;
constexpr int customLevel = 6;
constexpr int eventBytes = 8;
constexpr int longestPadding = 4096;

/// A bracket can be part of the padding too, but there no level and bar follow it.
std::optional<qsizetype> findHeader(const QByteArray& bytes, qsizetype from) {
    for (qsizetype at = from + 2; at + 2 < std::min(bytes.size(), from + longestPadding); ++at)
        if (bytes[at] == '[' && bytes[at + 1] >= '0' && bytes[at + 1] <= '3' && bytes[at + 2] == '|')
            return at;
    return std::nullopt;
}

std::optional<Kind> kindOf(int code) {
    switch (code) {
    case 1: return Kind::Move;
    case 3: return Kind::LeftDown;
    case 5:
    case 21: return Kind::LeftUp;
    case 9: return Kind::RightDown;
    case 17:
    case 145: return Kind::RightUp;
    case 33: return Kind::MiddleDown;
    case 65:
    case 193: return Kind::MiddleUp;
    case 11: return Kind::ShiftLeftDown;
    default: return std::nullopt;
    }
}

/// The first event is in second 1, since seconds count from there, and its x is below 512.
qsizetype findEvents(const QByteArray& bytes, qsizetype header) {
    const qsizetype headerEnd = bytes.indexOf(']', header);
    for (qsizetype at = headerEnd + 1; headerEnd >= 0 && at + eventBytes <= bytes.size(); ++at)
        if (kindOf(static_cast<std::uint8_t>(bytes[at])) && (bytes[at + 1] & ~1) == 0 && bytes[at + 2] == 1 &&
            bytes[at + 6] == 0)
            return at;
    return bytes.size();
}

Result<> readEvents(QDataStream& in, Recording& recording) {
    while (true) {
        const qsizetype offset = in.device()->pos();
        std::array<int, eventBytes> field{};
        std::ranges::generate(field, [&] { return next<quint8>(in); });
        const auto [code, xHigh, secondLow, xLow, hundredths, yHigh, secondHigh, yLow] = field;
        if (ranOut(in))
            return endsEarly("AVF");
        const int second = secondHigh << 8 | secondLow;
        if (second == 0)
            return {};
        const auto kind = kindOf(code);
        if (!kind)
            return unknownEvent("AVF", code, offset);
        const Point at{static_cast<std::int16_t>(xHigh << 8 | xLow),
                       static_cast<std::int16_t>(yHigh << 8 | yLow)};
        if (const auto done = recording.add({*kind, 1000 * (second - 1) + 10 * hundredths, at}); !done)
            return done.error();
    }
}

/// The name has the line before the program's own, which is the last.
QString playerIn(const QByteArray& footer) {
    const QList<QByteArray> lines = footer.right(longestPadding).trimmed().split('\r');
    return lines.size() > 2 && lines.back().contains("Arbiter") ? decodeName(lines[lines.size() - 2])
                                                                : QString();
}

} // namespace

Finding readAvf(const QByteArray& bytes) {
    constexpr char questionMarksOn = 17;
    QDataStream in(bytes);
    in.skipRawData(5);
    const int level = next<quint8>(in);
    if (level < firstLevel || level > customLevel)
        return std::nullopt;
    const auto [size, count] =
        level == customLevel
            ? StandardBoard{Size{next<quint8>(in) + 1, next<quint8>(in) + 1}, next<quint16>(in)}
            : standardBoards[level - firstLevel];
    std::vector<Point> mines = readPoints(in, count);
    const auto header = findHeader(bytes, in.device()->pos());
    if (!header)
        return std::nullopt;
    for (Point& mine : mines)
        mine = {mine.y - 1, mine.x - 1};
    auto layout = layoutOf(size, mines);
    if (!layout)
        return layout.error();
    Recording recording{.layout = *std::move(layout), .questionMarks = bytes[*header - 2] == questionMarksOn};
    in.device()->seek(findEvents(bytes, *header));
    if (const auto done = readEvents(in, recording); !done)
        return done.error();
    recording.date = dateIn(QString::fromLatin1(bytes.mid(*header, 60)));
    recording.player = playerIn(in.device()->readAll());
    return play(recording);
}

} // namespace puzzlebox::mines
