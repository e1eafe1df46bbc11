#include "gamecore/slide/formats/typed_rows.h"

#include <cmath>

namespace puzzlebox::slide {
namespace {

constexpr QStringView separators = u",;\t|│┃║";
constexpr QStringView openers = u"[({【";
constexpr QStringView closers = u"])}】";

bool endsWord(QChar letter) {
    return letter.isSpace() || separators.contains(letter) || openers.contains(letter) ||
           closers.contains(letter) || QStringView(u"/\"'“”").contains(letter);
}

std::vector<TypedRow> splitAt(QStringView text, QStringView breaks) {
    std::vector<TypedRow> rows;
    for (qsizetype first = 0, end = 0; first < text.size(); first = end + 1) {
        for (end = first; end < text.size() && !breaks.contains(text[end]);)
            ++end;
        QStringView part = text.sliced(first, end - first);
        // What stands between two brackets parts the rows, not the cells.
        for (const QChar opener : breaks == closers ? openers : QStringView())
            part = part.sliced(part.lastIndexOf(opener) + 1);
        if (TypedRow row = typedRow(part); !row.words.empty())
            rows.push_back(std::move(row));
    }
    return rows;
}

/// The one column of `whole` that no word of the row is under, where the others line up at `edge`.
std::optional<size_t> unmatchedColumn(const TypedRow& row, const TypedRow& whole, qsizetype Word::* edge) {
    const auto [own, theirs] = std::ranges::mismatch(row.words, whole.words, {}, edge, edge);
    if (theirs == whole.words.end() ||
        !std::ranges::equal(own, row.words.end(), theirs + 1, whole.words.end(), {}, edge, edge))
        return std::nullopt;
    return own - row.words.begin();
}

} // namespace

std::optional<int> Word::tile() const {
    constexpr int longest = 6;
    if (text == u"-1" || text == u"-1.0" || text == u"b" || text == u"blank" || text == u"空")
        return 0;
    if (text.size() <= 2 &&
        std::ranges::all_of(text, [](QChar letter) { return QStringView(u"_x*.-□").contains(letter); }))
        return 0;
    bool isScientific = false;
    const double number = text.contains(u"e+0") ? text.toDouble(&isScientific) : 0;
    if (isScientific && number >= 0 && number < 1e6 && number == std::floor(number))
        return static_cast<int>(number);
    // A table with an empty cell often has its whole numbers written as 7.0.
    const QStringView digits = text.size() > 2 && text.endsWith(u".0") ? text.chopped(2) : text;
    const bool isNumber =
        std::ranges::all_of(digits, [](QChar letter) { return letter >= u'0' && letter <= u'9'; });
    return isNumber && digits.size() <= longest ? std::optional(digits.toInt()) : std::nullopt;
}

TypedRow typedRow(QStringView text) {
    TypedRow row{text};
    bool cellIsEmpty = true;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (separators.contains(text[at])) {
            row.hasSeparators = true;
            row.endsBlank = row.endsBlank || cellIsEmpty;
            cellIsEmpty = true;
        } else if (!endsWord(text[at])) {
            const qsizetype from = at;
            while (at + 1 < text.size() && !endsWord(text[at + 1]))
                ++at;
            row.words.push_back(
                {text.sliced(from, at + 1 - from), from, at + 1, std::exchange(row.endsBlank, false)});
            cellIsEmpty = false;
        }
    }
    // Trailing tabs are lost with the trailing spaces.
    row.endsBlank = cellIsEmpty || text.contains(u'\t');
    return row;
}

QStringView withoutLabel(QStringView line) {
    return line.sliced(std::max(line.lastIndexOf(u':'), line.lastIndexOf(u'=')) + 1);
}

bool isRowOfTiles(QStringView line) {
    const TypedRow row = typedRow(withoutLabel(line).left(1000));
    const auto tiles =
        std::ranges::count_if(row.words, [](const Word& word) { return word.tile().has_value(); });
    return 2 * tiles > std::ssize(row.words);
}

std::vector<TypedRow> typedRows(QStringView text) {
    const auto isTable = [](const std::vector<TypedRow>& rows) {
        return rows.size() > 1 &&
               std::ranges::any_of(rows, [](const TypedRow& row) { return row.words.size() > 1; });
    };
    for (const QStringView breaks : {closers, QStringView(u"/\n"), QStringView(u";"), QStringView(u"|")})
        if (auto rows = splitAt(text, breaks); isTable(rows))
            return rows;
    return {typedRow(text)};
}

std::optional<size_t> blankIn(const TypedRow& row, std::span<const TypedRow> whole) {
    const std::vector<Word>& words = row.words;
    // A table may have an empty column or a ruled line before its first cell.
    const bool indented = !whole.empty() && whole.front().words.front().followsBlank;
    for (size_t index = indented ? 1 : 0; index < words.size(); ++index)
        if (words[index].followsBlank)
            return index;
    const auto separatorsBefore = [](const TypedRow& any) {
        return std::ranges::count_if(any.text.first(any.words.front().from),
                                     [](QChar letter) { return separators.contains(letter); });
    };
    if (indented && separatorsBefore(row) > separatorsBefore(whole.front()))
        return 0;
    if (row.hasSeparators)
        return row.endsBlank ? std::optional(words.size()) : std::nullopt;

    std::vector<size_t> wide;
    if (std::ranges::all_of(whole,
                            [&](const TypedRow& other) { return words[0].from > other.words[0].from + 1; }) &&
        !whole.empty())
        wide.push_back(0);
    for (size_t index = 1; index < words.size(); ++index)
        if (words[index].from > words[index - 1].end + 1)
            wide.push_back(index);
    if (wide.empty())
        return words.size();
    for (const TypedRow& other : whole)
        for (const auto edge : {&Word::end, &Word::from})
            if (const auto column = unmatchedColumn(row, other, edge))
                return column;
    return wide.size() == 1 ? std::optional(wide.front()) : std::nullopt;
}

} // namespace puzzlebox::slide
