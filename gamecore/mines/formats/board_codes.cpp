// Boards that are shared as one line of text.
#include "gamecore/mines/formats/mines_formats.h"

#include "gamecore/base/text.h"
#include "gamecore/mines/formats/layouts.h"
#include "gamecore/mines/game/mines_json.h"
#include "gamecore/play/validation.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace puzzlebox::mines {
namespace {

/// The longest is the hexadecimal MBF of a full board, at six characters a byte.
constexpr qsizetype longestCode = 1'000'000;

/// The match in the one line that has a match, if any has.
std::optional<Result<QRegularExpressionMatch>> codeIn(const CleanText& text, QStringView sign,
                                                      const QRegularExpression& pattern) {
    std::optional<Result<QRegularExpressionMatch>> found;
    for (const Line& line : text.lines()) {
        if (line.text.size() > longestCode || !line.text.contains(sign))
            continue;
        for (const QRegularExpressionMatch& match : pattern.globalMatch(line.text.toString())) {
            if (found && (**found).captured() != match.captured())
                return line.fault(
                    FileText::tr("It holds more than one puzzle. Keep each in a file of its own."));
            found.emplace(match);
        }
    }
    return found;
}

Result<> checkLength(QStringView code, Size size, int cellsEach) {
    if (const auto done = validateSides(size, largestSide); !done)
        return done.error();
    if (const int needed = (size.cells() + cellsEach - 1) / cellsEach; code.size() != needed)
        return Error{
            FileText::tr("The mines of a %1 board take %2 characters, and here they take %3. Was all "
                         "of it copied?")
                .arg(sizeTitle(size))
                .arg(needed)
                .arg(code.size())};
    return {};
}

template <typename IsMine>
Result<Layout> layoutWhere(Size size, IsMine isMine) {
    std::vector<Point> mines;
    for (int cell = 0; cell < size.cells(); ++cell)
        if (isMine(cell))
            mines.push_back(size.pointOf(cell));
    return layoutOf(size, mines);
}

/// Each half of the bytes is masked by the SHA-1 sums of the other half and a count, the second half last.
QByteArray unmasked(const QByteArray& bytes, int bits) {
    const auto applyMask = [](QByteArray& half, const QByteArray& other) {
        QByteArray mask;
        for (int count = 0; mask.size() < half.size(); ++count)
            mask += QCryptographicHash::hash(other + QByteArray::number(count), QCryptographicHash::Sha1);
        for (qsizetype at = 0; at < half.size(); ++at)
            half[at] = static_cast<char>(half[at] ^ mask[at]);
    };
    QByteArray first = bytes.first(bytes.size() / 2);
    QByteArray second = bytes.sliced(first.size());
    applyMask(second, first);
    second.back() = static_cast<char>(second.back() & (0xFF << (-bits & 7)));
    applyMask(first, second);
    return first + second;
}

bool isLineOfBytes(QStringView line) {
    int digits = 0;
    for (const QChar letter : line) {
        if (QStringView(u"0123456789abcdef").contains(letter))
            ++digits;
        else if (std::exchange(digits, 0) % 2 != (letter == u'x' ? 1 : 0) ||
                 !QStringView(u" \t,;x\"").contains(letter))
            return false;
    }
    return digits % 2 == 0;
}

} // namespace

Finding readLink(const CleanText& text) {
    static const QRegularExpression link(
        R"([?&;](?|b=(\d{1,8})&(?:amp;)?m=(\w*)|m=(?=\w*&(?:amp;)?b=(\d{1,8})\b)(\w*)))");
    const auto match = codeIn(text, u"m=", link);
    if (!match || !*match)
        return match ? Finding(match->error()) : std::nullopt;
    const QString board = (*match)->captured(1);
    const QString code = (*match)->captured(2);
    const qsizetype level = QStringList{"1", "2", "3"}.indexOf(board);
    if (level < 0 && board.size() % 2 != 0)
        return Error{FileText::tr("The link's “b=%1” is not the size of a Minesweeper board.").arg(board)};
    const Size size = level == 0 ? Size{9, 9}
                      : level > 0
                          ? standardBoards[level].first
                          : Size{board.first(board.size() / 2).toInt(), board.last(board.size() / 2).toInt()};
    if (const auto done = checkLength(code, size, 5); !done)
        return done.error();
    constexpr QStringView digits = u"0123456789abcdefghijklmnopqrstuv";
    if (std::ranges::any_of(code, [&](QChar letter) { return !digits.contains(letter); }))
        return Error{FileText::tr("The link's mines must be written with 0 to 9 and a to v.")};
    return findingOf(layoutWhere(
        size, [&](int cell) { return (digits.indexOf(code[cell / 5]) & (16 >> cell % 5)) != 0; }));
}

Finding readGameId(const CleanText& text) {
    static const QRegularExpression id(
        R"(\b(\d{1,4})x(\d{1,4})(?:(?:n\d+)?a?:(?:(\d{1,4}),(\d{1,4}),)?([mu])([0-9a-f]*)\b|(?:n\d+)?a?:r\d+,[ua],|n\d+a?(?:#|%23)))");
    const auto found = codeIn(text, u"x", id);
    if (!found || !*found)
        return found ? Finding(found->error()) : std::nullopt;
    const QRegularExpressionMatch& match = **found;
    if (!match.hasCaptured(5))
        return Error{FileText::tr("This ID from Simon Tatham's Mines holds no mines yet. Open a cell there, "
                                  "then copy the game ID, not the random seed.")};
    const Size size{match.captured(1).toInt(), match.captured(2).toInt()};
    const QByteArray code = match.captured(6).toLatin1();
    // Sliding moves may follow a size too.
    if (code.size() < 2 && !match.hasCaptured(3))
        return std::nullopt;
    if (const auto done = checkLength(match.captured(6), size, 4); !done)
        return done.error();
    QByteArray bits = QByteArray::fromHex(code.size() % 2 == 0 ? code : code + '0');
    if (match.captured(5) == "m")
        bits = unmasked(bits, size.cells());
    auto layout = layoutWhere(size, [&](int cell) { return (bits[cell / 8] & (0x80 >> cell % 8)) != 0; });
    if (!layout || !match.hasCaptured(3))
        return findingOf(std::move(layout));
    // The first cell always opens an area, so this shows most slips in a masked ID.
    const Point start{match.captured(3).toInt(), match.captured(4).toInt()};
    if (!size.contains(start) || layout->isMine(size.cellAt(start)) ||
        (match.captured(5) == "m" && !layout->isBlank(size.cellAt(start))))
        return Error{FileText::tr("The game ID is damaged: its first cell does not fit its mines.")};
    return Imported{puzzleToJson(Puzzle{*std::move(layout), size.cellAt(start)})};
}

Finding readHexMbf(const CleanText& text) {
    QString digits;
    for (const Line& line : text.board(isLineOfBytes)) {
        if (digits.size() + line.text.size() > longestCode || !isLineOfBytes(line.text))
            return std::nullopt;
        digits += line.text;
    }
    digits.remove("0x").removeIf([](QChar letter) { return !letter.isLetterOrNumber(); });
    const QByteArray bytes = QByteArray::fromHex(digits.toLatin1());
    // A matrix of 0 and 1 is hexadecimal too.
    if (bytes.size() < 6 || std::min<quint8>(bytes[0], bytes[1]) < 2 ||
        std::ranges::none_of(std::as_const(digits), [](QChar letter) { return letter > u'1'; }))
        return std::nullopt;
    Finding found = readMbf(bytes);
    // So are the tiles of a sliding board, but none of them comes twice.
    const bool mayBeTiles = std::ranges::all_of(bytes, [&](char byte) { return bytes.count(byte) == 1; });
    return found && !*found && (mayBeTiles || bytes[2] != 0) ? std::nullopt : std::move(found);
}

} // namespace puzzlebox::mines
