#include "gamecore/files/letter_grid.h"

#include "gamecore/base/text.h"
#include "gamecore/files/grid_margins.h"

#include <numeric>

namespace puzzlebox {
namespace {

constexpr int mostGridLines = 10'000;
using LetterRows = std::vector<LetterRow>;

bool isPastLimits(Lines lines, const Alphabet& alphabet) {
    qsizetype characters = 0;
    qsizetype lists = 0;
    for (const Line& line : lines.first(std::min<size_t>(lines.size(), mostGridLines))) {
        characters += line.text.size();
        lists += line.text.count(u"],") + line.text.count(u"},") + line.text.count(u"),");
    }
    return std::max<qsizetype>(std::ssize(lines), lists) > mostGridLines ||
           characters > alphabet.mostCharacters;
}

/// Tells lines of blanks from empty ones, by what lies in the text between two rows.
void countBlankLines(LetterRows& rows, qsizetype widest) {
    const auto apart = [&](size_t y) { return rows[y].line->number - rows[y - 1].line->number; };
    int usualStep = mostTextLines;
    for (size_t y = 1; y < rows.size(); ++y)
        usualStep = std::min(usualStep, std::max(apart(y), 1));
    for (size_t y = 1; y < rows.size(); ++y) {
        if (apart(y) < 2)
            continue;
        const QStringView between(rows[y - 1].line->text.end(), rows[y].line->text.begin());
        qsizetype length = -between.size();
        for (const QChar letter : between) {
            if (letter != u'\n' && letter != u'\r')
                length += letter == u'-' || letter == u'─' ? -between.size() : 1;
            else if (std::exchange(length, 0) >= std::max<qsizetype>(widest - 1, 3))
                ++rows[y].blankRowsAbove;
        }
        rows[y].emptyLinesAbove = rows[y].blankRowsAbove > 0 ? 0 : apart(y) / usualStep - 1;
    }
}

/// The first line of pasted text has often lost its indent.
void restoreIndent(LetterRows& rows) {
    const std::span others = std::span(rows).subspan(1);
    const auto end = [](const LetterRow& row) { return row.cells.size(); };
    const int indent = std::ranges::min_element(others, {}, &LetterRow::indent)->indent();
    LetterRow& first = rows.front();
    if (first.indent() == 0 && indent + end(first) == end(*std::ranges::max_element(others, {}, end))) {
        first.cells.prepend(QString(indent, u' '));
        first.columns.insert(first.columns.begin(), indent, 0);
    }
}

/// Whether the row has different letters, with one space after each.
bool isSpacedOut(const LetterRow& row) {
    const QStringView cells = QStringView(row.cells).trimmed();
    for (qsizetype x = 0; x < cells.size(); ++x)
        if ((cells[x] == u' ') != (x % 2 == 1))
            return false;
    return cells.count(cells.front()) < row.letterCount();
}

/// Takes away the indent, and the spaces that only part the cells.
void closeUp(LetterRows& rows) {
    constexpr int widestPitch = 4;
    const int left = std::ranges::min_element(rows, {}, &LetterRow::indent)->indent();
    qsizetype pitch = 0;
    for (const LetterRow& row : rows)
        for (qsizetype x = left; x < row.cells.size() && pitch != 1; ++x)
            pitch = row.cells[x] == u' ' ? pitch : std::gcd(pitch, x - left);
    // One row out of line must not turn the spacing of all the others into cells.
    const auto isTight = [](const LetterRow& row) {
        return row.letterCount() > 2 && !row.cells.trimmed().contains(u' ');
    };
    const bool isUneven = pitch == 1 && 2 * std::ranges::count_if(rows, isSpacedOut) > std::ssize(rows) &&
                          std::ranges::none_of(rows, isTight);
    pitch = pitch == 0 || pitch > widestPitch ? 1 : pitch;
    for (LetterRow& row : rows) {
        row.blankFields = row.fields > 0 && pitch == 1 ? left : 0;
        if (isUneven)
            row.dropBlanks();
        else
            row.keepIf([&](qsizetype x) { return x >= left && (x - left) % pitch == 0; });
    }
}

/// Moves marks that stand outside the wall into the openings that they point at. False if `label` is more.
bool moveMarksIn(const LetterRow& label, LetterRow& wall, const Alphabet& alphabet) {
    const QChar solid = wall.cells[wall.indent()];
    if (label.letterCount() > 2 || 4 * wall.cells.count(solid) < 3 * wall.cells.size())
        return false;
    LetterRow marked = wall;
    for (qsizetype x = label.indent(); x < label.cells.size(); ++x) {
        const QChar mark = label.cells[x];
        if (mark == u' ')
            continue;
        if (!alphabet.marks.contains(mark) || mark == solid || x >= wall.cells.size() ||
            wall.cells[x] == solid)
            return false;
        marked.cells[x] = mark;
    }
    wall = std::move(marked);
    return true;
}

/// A tab or a comma in a few rows parts no cells, and may stand for any number of them.
void showStraySeparators(LetterRows& rows) {
    const auto hasOne = [](const LetterRow& row) { return row.separator >= 0; };
    const auto lacksOne = [](const LetterRow& row) { return row.separator < 0 && row.letterCount() > 1; };
    if (const auto row = std::ranges::find_if(rows, hasOne);
        row != rows.end() && std::ranges::any_of(rows, lacksOne)) {
        row->cells += u',';
        row->columns.push_back(row->separator);
    }
}

} // namespace

LetterGrid::LetterGrid(LetterRows rows) : rows_(std::move(rows)), size_{0, static_cast<int>(rows_.size())} {
    std::vector<int> counts(0x10000);
    for (const LetterRow& row : rows_)
        size_.columns = std::max(size_.columns, static_cast<int>(row.cells.size()));
    for (const LetterRow& row : rows_) {
        for (const QChar cell : row.cells)
            if (counts[cell.unicode()]++ == 0)
                counts_[cell] = 0;
        counts[u' '] += size_.columns - static_cast<int>(row.cells.size());
    }
    counts_[u' '] = 0;
    for (auto& [letter, count] : counts_)
        count = counts[letter.unicode()];
}

std::optional<LetterGrid> LetterGrid::in(Lines lines, const Alphabet& alphabet) {
    LetterRows rows = isPastLimits(lines, alphabet) ? LetterRows() : rowsWithinMargins(lines, alphabet);
    if (rows.size() < 2)
        return std::nullopt;
    qsizetype balance = 0;
    qsizetype widest = 0;
    for (const LetterRow& row : rows) {
        widest = std::max(widest, row.cells.size());
        for (const QChar cell : row.cells)
            balance += cell == u' ' ? 0 : (alphabet.has(cell) ? 1 : -2);
    }
    const qsizetype height =
        std::max<qsizetype>(std::ssize(rows), rows.back().line->number - rows.front().line->number);
    if (balance <= 0 || height > 2 * mostGridLines || widest * height > 2 * alphabet.mostCharacters)
        return std::nullopt;
    countBlankLines(rows, widest);
    if (rows.size() > 3 && moveMarksIn(rows.front(), rows[1], alphabet))
        rows.erase(rows.begin());
    if (rows.size() > 3 && moveMarksIn(rows.back(), rows[rows.size() - 2], alphabet))
        rows.pop_back();
    restoreIndent(rows);
    closeUp(rows);
    if (!alphabet.isTable)
        showStraySeparators(rows);
    return LetterGrid(std::move(rows));
}

bool LetterGrid::isTooLarge(Lines lines, const Alphabet& alphabet, QStringView letters) {
    if (!isPastLimits(lines, alphabet))
        return false;
    const QStringView middle = lines[lines.size() / 2].text.left(1000);
    return isMostlyOf(middle, alphabet.plain) &&
           std::ranges::any_of(letters, [&](QChar letter) { return middle.contains(letter); });
}

int LetterGrid::count(QStringView letters) const {
    int sum = 0;
    for (const auto& [letter, count] : counts_)
        sum += letters.contains(letter) ? count : 0;
    return sum;
}

std::optional<QChar> LetterGrid::commonest(QStringView letters) const {
    const auto countOf = [this](const QChar& letter) { return count({&letter, 1}); };
    const auto* best = std::ranges::max_element(letters, {}, countOf);
    return best != letters.end() && countOf(*best) > 0 ? std::optional(*best) : std::nullopt;
}

bool LetterGrid::isWalledBy(QChar letter) const {
    int balance = 0;
    for (int y = 0; y < size_.rows; ++y) {
        const bool isEdge = y == 0 || y == size_.rows - 1;
        for (int x = 0; x < size_.columns; x += isEdge ? 1 : std::max(size_.columns - 1, 1))
            balance += at({x, y}) == letter ? 1 : -3;
    }
    return balance >= 0;
}

Result<> LetterGrid::checkRectangle() const {
    for (const LetterRow& row : rows_)
        if (row.cells.size() != rows_.front().cells.size())
            return row.line->fault(FileText::tr("This row's length is %1, and the first row's is %2.")
                                       .arg(row.cells.size())
                                       .arg(rows_.front().cells.size()));
    return {};
}

Result<> LetterGrid::checkOnly(QStringView letters, const QString& advice) const {
    for (const LetterRow& row : rows_)
        for (qsizetype x = 0; x < row.cells.size(); ++x)
            if (!letters.contains(row.cells[x]))
                return row.stray(x, advice);
    return {};
}

LetterGrid LetterGrid::withoutBlanks() const {
    LetterRows rows = rows_;
    std::ranges::for_each(rows, &LetterRow::dropBlanks);
    return LetterGrid(std::move(rows));
}

LetterGrid LetterGrid::withBlankSides() const {
    const int fields = rows_.front().fields;
    if (fields == 0 || std::ranges::count(rows_, fields, &LetterRow::fields) < std::ssize(rows_))
        return *this;
    LetterRows rows = rows_;
    for (LetterRow& row : rows) {
        row.cells = (QString(row.blankFields, u' ') + row.cells).leftJustified(fields);
        row.columns.insert(row.columns.begin(), row.blankFields, 0);
        row.columns.resize(row.cells.size());
    }
    return LetterGrid(std::move(rows));
}

LetterGrid LetterGrid::withBlankRows(bool emptyLinesToo) const {
    LetterRows rows;
    for (const LetterRow& row : rows_) {
        const int blank = row.blankRowsAbove + (emptyLinesToo ? row.emptyLinesAbove : 0);
        rows.insert(rows.end(), blank, LetterRow{row.line});
        rows.push_back(row);
    }
    return LetterGrid(std::move(rows));
}

} // namespace puzzlebox
