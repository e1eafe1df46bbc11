// Box-drawing characters show which way their lines run, so a wall needs no post and may be of any length.
#include "gamecore/maze/formats/maze_formats.h"

#include "gamecore/base/text.h"
#include "gamecore/maze/formats/text_marks.h"

#include <numeric>

namespace puzzlebox::maze {
namespace {

enum Arm : std::uint8_t { UpArm = 1, RightArm = 2, DownArm = 4, LeftArm = 8 };
constexpr int uprightArms = UpArm | DownArm;
constexpr int levelArms = LeftArm | RightArm;

/// The letters that have each set of arms, in every weight of line.
constexpr std::array<QStringView, 16> lettersByArms{
    u"",   u"╵╹",     u"╶╺",  u"└┗╚╰╘╙", u"╷╻",     u"│┃║",   u"┌┏╔╭╒╓", u"├┣╠╞╟",
    u"╴╸", u"┘┛╝╯╛╜", u"─━═", u"┴┻╩╧╨",  u"┐┓╗╮╕╖", u"┤┫╣╡╢", u"┬┳╦╤╥",  u"┼╋╬╪╫"};

int armsOf(QChar letter) {
    if (letter < u'─' || letter > u'╿')
        return 0;
    const auto* found =
        std::ranges::find_if(lettersByArms, [&](QStringView letters) { return letters.contains(letter); });
    return static_cast<int>(found - lettersByArms.begin()) % 16;
}

bool isBoxRow(QStringView line) {
    return std::ranges::any_of(line, [](QChar letter) { return (armsOf(letter) & uprightArms) != 0; });
}

/// Where the corners of the cells lie in the text.
class Corners {
public:
    explicit Corners(Lines rows) : rows_(rows) {
        for (const Line& row : rows)
            for (qsizetype at = 0; at < std::min(row.text.size(), left_); ++at)
                left_ = (armsOf(row.text[at]) & uprightArms) != 0 ? at : left_;
        for (int y = 0; y < std::ssize(rows); ++y) {
            for (qsizetype at = left_; at < rows[y].text.size(); ++at) {
                const int arms = armsOf(rows[y].text[at]);
                if (arms != 0 && arms != levelArms) {
                    pitch_.x = std::gcd(pitch_.x, static_cast<int>(at - left_));
                    end_.x = std::max(end_.x, static_cast<int>(at - left_));
                }
                pitch_.y = arms != 0 && arms != uprightArms ? std::gcd(pitch_.y, y) : pitch_.y;
            }
        }
        end_.y = static_cast<int>(rows.size()) - 1;
    }

    bool areEven() const { return pitch_.x > 0 && pitch_.y > 0 && end_.y % pitch_.y == 0; }
    Size cells() const { return {end_.x / pitch_.x, end_.y / pitch_.y}; }

    Result<> readMarks(TextMarks& marks) const {
        for (int y = 0; y <= end_.y; ++y) {
            const Line& line = rows_[y];
            for (int x = 0; x <= end_.x && left_ + x < line.text.size(); ++x) {
                const Point block = blockAt({x, y});
                const int arms = armsAt({x, y});
                if (arms != 0 && block.x % 2 == 1 && block.y % 2 == 1)
                    return line.stray(left_ + x, TextMarks::drawingAdvice());
                if (const auto done = arms != 0 ? Result<>() : marks.noteInDrawing(block, line, left_ + x);
                    !done)
                    return done.error();
            }
            if (armsAt({0, y}) == 0)
                marks.noteBeside(blockAt({0, y}), line, line.text.left(left_));
            if (armsAt({end_.x, y}) == 0)
                marks.noteBeside(blockAt({end_.x, y}), line, line.text.mid(left_ + end_.x + 1));
        }
        return {};
    }

    /// Whether the wall of a block between two corners is drawn.
    Result<bool> isDrawn(Point block) const {
        const bool isLevel = block.x % 2 == 1;
        const Point from{block.x / 2 * pitch_.x, block.y / 2 * pitch_.y};
        const int length = isLevel ? pitch_.x : pitch_.y;
        const auto armsAlong = [&](int step) {
            return armsAt(from + (isLevel ? Point{step, 0} : Point{0, step}));
        };
        if (length == 1)
            return (armsAlong(0) & (isLevel ? RightArm : DownArm)) != 0 &&
                   (armsAlong(1) & (isLevel ? LeftArm : UpArm)) != 0;
        int drawn = 0;
        for (int step = 1; step < length; ++step)
            drawn += armsAlong(step) != 0 ? 1 : 0;
        if (drawn != 0 && drawn != length - 1)
            return rows_[from.y].fault(
                FileText::tr("The wall at column %1 is only partly drawn.").arg(left_ + from.x + 1));
        return drawn != 0;
    }

private:
    int armsAt(Point place) const {
        const QStringView line = rows_[place.y].text;
        return left_ + place.x < line.size() ? armsOf(line[left_ + place.x]) : 0;
    }

    Point blockAt(Point place) const {
        return {place.x / pitch_.x * 2 + (place.x % pitch_.x == 0 ? 0 : 1),
                place.y / pitch_.y * 2 + (place.y % pitch_.y == 0 ? 0 : 1)};
    }

    Lines rows_;
    qsizetype left_ = std::numeric_limits<qsizetype>::max();
    Point pitch_;
    Point end_; ///< The last corner, from the first.
};

} // namespace

Finding readBoxDrawing(const CleanText& text) {
    const Lines rows = text.board(isBoxRow);
    const auto isLevel = [](QChar letter) { return (armsOf(letter) & levelArms) != 0; };
    if (rows.size() < 3 || isTable(rows) || std::ranges::none_of(rows.front().text, isLevel) ||
        std::ranges::none_of(rows.back().text, isLevel))
        return std::nullopt;
    const Corners corners(rows);
    if (!corners.areEven())
        return std::nullopt;
    const Size cells = corners.cells();
    if (std::max(cells.columns, cells.rows) > largestSide)
        return tooLarge();
    TextMarks marks;
    if (const auto done = corners.readMarks(marks); !done)
        return done.error();
    Blocks blocks({2 * cells.columns + 1, 2 * cells.rows + 1});
    for (int place = 0; place < blocks.size.cells(); ++place) {
        const Point block = blocks.size.pointOf(place);
        const auto solid =
            block.x % 2 == block.y % 2 ? Result<bool>(block.x % 2 == 0) : corners.isDrawn(block);
        if (!solid)
            return solid.error();
        blocks.solid[place] = *solid ? 1 : 0;
    }
    // A row that is out of line leaves a maze of many small cells, with its outer wall in pieces.
    const std::vector<Point> border = blocks.border();
    const auto gaps = std::ranges::count_if(border, [&](Point block) { return !blocks.isSolid(block); });
    if (gaps > std::max<qsizetype>(4, std::ssize(border) / 16))
        return rows.front().fault(FileText::tr("The posts are not evenly spaced."));
    return findingOfDrawing(std::move(blocks), marks);
}

} // namespace puzzlebox::maze
