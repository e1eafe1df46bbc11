// The rows that are beyond doubt show how wide the grid is and what it is written in. Every other line is
// then judged by how much it is like them.
#include "gamecore/files/grid_margins.h"

#include <QRegularExpression>
#include <map>

namespace puzzlebox {
namespace {

constexpr int longestHeading = 60;

auto wordsOf(QStringView cells) {
    return cells.tokenize(u' ', Qt::SkipEmptyParts);
}

bool isWrittenIn(QStringView cells, QStringView letters) {
    return std::ranges::all_of(cells, [&](QChar cell) { return cell == u' ' || letters.contains(cell); });
}

bool isRuledLine(QStringView cells) {
    return isWrittenIn(cells, u"-=~_+:─━┼┬┴├┤┌┐└┘") && !isWrittenIn(cells, u"+");
}

bool isDate(QStringView word) {
    static const QRegularExpression date(R"(^(20\d\d([-./]\d\d?[-./]\d\d?)?|\d\d?[-./]\d\d?[-./]20\d\d)$)");
    return word.size() <= 10 && word.contains(u"20") && date.match(word.toString()).hasMatch();
}

bool hasProse(QStringView cells, const Alphabet& alphabet) {
    for (const QStringView word : wordsOf(cells)) {
        const auto isPlain = [&](QChar letter) { return alphabet.plain.contains(letter); };
        const auto letters =
            std::ranges::count_if(word, [&](QChar letter) { return letter.isLetter() && !isPlain(letter); });
        if (letters >= 2 && letters > std::ranges::count_if(word, isPlain) &&
            (word.size() != 2 || !isWrittenIn(word, alphabet.marks)))
            return true;
    }
    return false;
}

/// A row's or a column's number or letter. Letters count from 1.
struct Coordinate {
    int value;
    qsizetype from;
    qsizetype end;
};

std::optional<Coordinate> coordinateAt(QStringView line, qsizetype at) {
    const auto parts = [](QChar letter) { return QStringView(u" \t,;|│:\"").contains(letter); };
    while (at < line.size() && parts(line[at]))
        ++at;
    const qsizetype from = at;
    while (at < line.size() && at < from + 5 && !parts(line[at]))
        ++at;
    const QStringView word = line.sliced(from, at - from);
    if (word.size() == 1 && word[0] >= u'a' && word[0] <= u'z')
        return Coordinate{word[0].unicode() - u'a' + 1, from, at};
    if (word.isEmpty() || word.size() > 4 || !isWrittenIn(word, u"0123456789"))
        return std::nullopt;
    return Coordinate{word.toInt(), from, at};
}

/// The last of the coordinates that a line counts through from 0 or 1. It is 0 for any other line.
int lastCounted(QStringView line) {
    auto last = coordinateAt(line, 0);
    if (!last || last->value > 1)
        return 0;
    while (const auto next = coordinateAt(line, last->end)) {
        if (next->value != last->value + 1)
            return 0;
        last = next;
    }
    return isWrittenIn(line.sliced(last->end), u"\t,;|│\"") ? last->value : 0;
}

/// Moves the `starts` past the coordinates of a `run` of lines that count up, unless they may be cells.
void skipCoordinates(Lines lines, const std::vector<size_t>& run, std::vector<qsizetype>& starts) {
    if (run.size() < 2)
        return;
    const size_t first = run.front();
    const size_t head = first - (first > 1 && isRuledLine(lines[first - 1].text) ? 2 : 1);
    const bool hasHead = first > 0 && lastCounted(lines[head].text) >= 2 &&
                         coordinateAt(lines[head].text, 0)->from > coordinateAt(lines[first].text, 0)->from;
    // No Minesweeper board has a column of numbers that counts to 5.
    if (!hasHead && coordinateAt(lines[run.back()].text, 0)->value < 5)
        return;
    for (const size_t index : run) {
        const qsizetype end = coordinateAt(lines[index].text, 0)->end;
        starts[index] = end + (lines[index].text.sliced(end).startsWith(u':') ? 1 : 0);
    }
    if (hasHead)
        starts[head] = lines[head].text.size();
}

/// Where each line's row begins, which is after its coordinate. The line of the columns' has no row.
std::vector<qsizetype> rowStarts(Lines lines) {
    std::vector<qsizetype> starts(lines.size());
    std::vector<size_t> run;
    int last = 0;
    for (size_t index = 0; index < lines.size(); ++index) {
        const auto label = coordinateAt(lines[index].text, 0);
        if (!label && isRuledLine(lines[index].text))
            continue;
        if (!label || label->value != last + 1)
            skipCoordinates(lines, std::exchange(run, {}), starts);
        if (label && label->end < lines[index].text.size() && (!run.empty() || label->value <= 1))
            run.push_back(index);
        last = label ? label->value : 0;
    }
    skipCoordinates(lines, std::exchange(run, {}), starts);
    return starts;
}

class Margins {
public:
    Margins(std::span<const LetterRow> rows, const Alphabet& alphabet) : alphabet_(alphabet) {
        std::array<std::map<qsizetype, int>, 3> tallies;
        for (const LetterRow& row : rows) {
            if (!isClean(row))
                continue;
            std::vector<bool> isSeen(alphabet.plain.size());
            for (const QChar cell : row.cells)
                if (const qsizetype index = alphabet.plain.indexOf(cell); index >= 0 && !isSeen[index]) {
                    isSeen[index] = true;
                    ++rowsWith_[cell];
                }
            ++cleanRows_;
            ++tallies[0][row.cells.size()];
            ++tallies[1][row.cells.size() - row.indent()];
            ++tallies[2][row.letterCount()];
        }
        const auto usual = [](const std::map<qsizetype, int>& tally) {
            std::pair<int, qsizetype> best;
            for (const auto& [value, times] : tally)
                best = std::max(best, {times, value});
            return best.second;
        };
        end_ = usual(tallies[0]);
        width_ = usual(tallies[1]);
        letters_ = usual(tallies[2]);
    }

    bool hasGrid() const { return cleanRows_ > 0; }

    /// Words may follow a whole row.
    void cutNote(LetterRow& row) const {
        const QStringView cells = row.cells;
        qsizetype letters = 0;
        qsizetype end = 0;
        for (const QStringView word : wordsOf(cells)) {
            const qsizetype from = word.data() - cells.data();
            const bool isWhole = alphabet_.isTable ? letters == letters_ : end == end_;
            if (letters > 0 && (isWhole || (from > end_ && end < end_))) {
                const QStringView note = cells.sliced(from);
                const bool isNote = hasProse(note, alphabet_) || std::ranges::none_of(word, [&](QChar cell) {
                                        return alphabet_.has(cell);
                                    });
                if (isNote && !isBanner(row))
                    row.keepIf([end](qsizetype x) { return x < end; });
                return;
            }
            if (!std::ranges::all_of(word, [&](QChar cell) { return alphabet_.has(cell); }) ||
                hasProse(word, alphabet_))
                return;
            letters += word.size();
            end = from + word.size();
        }
    }

    /// A line between the rows of a table.
    bool isRule(const LetterRow& row) const {
        return alphabet_.isTable && isRuledLine(row.cells) &&
               (!isWrittenIn(row.cells, alphabet_.plain) ||
                (row.line->text.contains(u'|') && row.line->text.contains(u"--") &&
                 !rowsWith_.contains(u'-')));
    }

    /// Whether the first or last line that is left may be a row.
    bool mayBeRow(const LetterRow& row) const {
        const bool isOwn = isClean(row);
        const auto isUsed = [&](QChar cell) {
            const auto found = rowsWith_.find(cell);
            return found != rowsWith_.end() && found->second > (isOwn && row.cells.contains(cell) ? 1 : 0);
        };
        const bool amongDigits = std::ranges::any_of(QStringView(u"012345678"), isUsed);
        if (isRuledLine(row.cells) && !isUsed(row.cells.back()))
            return alphabet_.isTable && amongDigits && fits(row) && isWrittenIn(row.cells, alphabet_.plain);
        if (isHeading(row, amongDigits) || isBanner(row))
            return false;
        const auto used = std::ranges::count_if(row.cells, isUsed);
        const bool isFramed = isUsed(row.cells[row.indent()]) && isUsed(row.cells.back()) &&
                              !row.cells.back().isLetterOrNumber();
        if (fits(row) && isFramed)
            return true;
        if (hasProse(row.cells, alphabet_))
            return holdsRow(row, isUsed);
        // A mark may stand outside the wall, but a lone A is as likely to name the maze.
        if (used == 0 && isWrittenIn(row.cells, alphabet_.marks))
            return isWrittenIn(row.cells, u"sge") || (row.indent() > 0 && row.letterCount() <= 2);
        const auto foreign = std::ranges::count_if(row.cells, [&](QChar cell) {
            return cell != u' ' && !isUsed(cell) && !alphabet_.marks.contains(cell);
        });
        return foreign == 0 || (fits(row) && (used > 1 || isWrittenIn(row.cells, alphabet_.plain))) ||
               (used > foreign && 3 * row.cells.size() >= 2 * end_) || holdsRow(row, isUsed);
    }

private:
    bool isClean(const LetterRow& row) const {
        const auto isKnown = [&](QChar cell) { return cell == u' ' || alphabet_.has(cell); };
        const auto isPlain = [&](QChar cell) { return alphabet_.plain.contains(cell); };
        return row.letterCount() > 1 && std::ranges::all_of(row.cells, isKnown) && !isRuledLine(row.cells) &&
               std::ranges::any_of(row.cells, isPlain) && !hasProse(row.cells, alphabet_);
    }

    bool fits(const LetterRow& row) const {
        return (alphabet_.isTable && row.letterCount() == letters_) || row.cells.size() == end_ ||
               row.cells.size() - row.indent() == width_;
    }

    /// Such as "### 7 ###".
    bool isBanner(const LetterRow& row) const {
        const QStringView cells = QStringView(row.cells).trimmed();
        const QStringView side = cells.left(std::max<qsizetype>(cells.indexOf(u' '), 0));
        if (side.isEmpty() || side.count(side[0]) < side.size() || side[0].isLetterOrNumber() ||
            !cells.endsWith(side) || cells.size() < 2 * side.size() + 3)
            return false;
        const QStringView inside = cells.sliced(side.size(), cells.size() - 2 * side.size()).trimmed();
        const auto isText = [&](QChar cell) {
            return cell.isDigit() || (cell.isLetter() && !alphabet_.has(cell));
        };
        const bool isCommon = rowsWith_.contains(side[0]) && rowsWith_.at(side[0]) > 1;
        return !inside.contains(side[0]) &&
               (hasProse(inside, alphabet_) ||
                (side.size() > 1 && !(fits(row) && isCommon) && std::ranges::any_of(inside, isText)));
    }

    /// A size, a count, a date, or the columns' coordinates.
    bool isHeading(const LetterRow& row, bool amongDigits) const {
        static const QRegularExpression numbers(
            R"(^\s*(\d{1,9})(?:[\s,;x×]+(\d{1,9}))?(?:[\s,;x×]+\d{1,9}){0,2}[\s,;]*$)");
        // No Minesweeper board has an outer row of numbers that counts to 3.
        if (lastCounted(row.line->text) >= 3)
            return true;
        const QString text = row.line->text.left(longestHeading).toString();
        const QRegularExpressionMatch match = numbers.match(text);
        if (row.line->text.size() > longestHeading || !match.hasMatch())
            return isDate(row.line->text.trimmed());
        const int first = match.captured(1).toInt();
        const int second = match.hasCaptured(2) ? match.captured(2).toInt() : first;
        const auto isSize = [&](int columns, int rows) {
            return columns > 1 && (columns == letters_ || columns == width_) && rows > 1 &&
                   rows <= cleanRows_ && rows >= cleanRows_ - 2;
        };
        const bool isWhole = row.letterCount() == letters_ && row.cells.size() - row.indent() == width_;
        if (!amongDigits)
            return !alphabet_.isTable || !isWhole || isDate(text) ||
                   (text.contains(u'x') && rowsWith_.contains(u'*')) || isSize(first, second) ||
                   isSize(second, first);
        if (isWhole)
            return text.contains(u'x') && isSize(first, second);
        // A row whose other cells are blank is short too, but it is one word or it has a space after each
        // cell.
        return isSize(first, second) || isSize(second, first) || !isWrittenIn(row.cells, alphabet_.plain) ||
               (row.indent() == 0 && 2 * row.letterCount() <= letters_ && !hasBlankCells());
    }

    bool hasBlankCells() const { return alphabet_.isTable && !rowsWith_.contains(u'0'); }

    /// Whether most of a row stands among other words.
    template <typename IsUsed>
    bool holdsRow(const LetterRow& row, IsUsed isUsed) const {
        const QChar* first = nullptr;
        qsizetype letters = 0;
        for (const QStringView word : wordsOf(row.cells)) {
            const auto used = std::ranges::count_if(word, isUsed);
            if (word.size() > 4 && isDate(word)) {
                letters = 0;
                continue;
            }
            // A note may touch its row.
            const auto leading = std::ranges::find_if_not(word, isUsed) - word.begin();
            const bool isCells = used > 0 && !hasProse(word, alphabet_) &&
                                 std::ranges::all_of(word, [&](QChar cell) { return alphabet_.has(cell); });
            const qsizetype length = isCells ? word.size() : leading;
            first = letters == 0 ? word.data() : first;
            letters += length;
            const qsizetype width = word.data() + length - first;
            if (letters > 2 &&
                (width == width_ || (letters > 3 && 3 * width >= 2 * width_ && 2 * width <= 3 * width_)))
                return true;
            letters = isCells ? letters : 0;
        }
        return false;
    }

    const Alphabet& alphabet_;
    std::map<QChar, int> rowsWith_;
    int cleanRows_ = 0;
    qsizetype end_ = 0;     ///< Where the usual row ends,
    qsizetype width_ = 0;   ///< how far it is from its first letter to its last,
    qsizetype letters_ = 0; ///< and how many it has.
};

} // namespace

std::vector<LetterRow> rowsWithinMargins(Lines lines, const Alphabet& alphabet) {
    const std::vector<qsizetype> starts = rowStarts(lines);
    std::vector<LetterRow> rows;
    for (size_t index = 0; index < lines.size(); ++index)
        std::ranges::move(letterRowsOf(lines[index], starts[index], alphabet), std::back_inserter(rows));
    const Margins margins(rows, alphabet);
    if (!margins.hasGrid())
        return {};
    std::erase_if(rows, [&](const LetterRow& row) { return margins.isRule(row); });
    for (LetterRow& row : rows)
        margins.cutNote(row);
    const auto isRow = [&](const LetterRow& row) { return margins.mayBeRow(row); };
    rows.erase(std::find_if(rows.rbegin(), rows.rend(), isRow).base(), rows.end());
    rows.erase(rows.begin(), std::ranges::find_if(rows, isRow));
    return rows;
}

} // namespace puzzlebox
