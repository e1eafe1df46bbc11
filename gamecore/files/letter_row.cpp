#include "gamecore/files/letter_row.h"

#include <algorithm>

namespace puzzlebox {
namespace {

constexpr QStringView listOpeners = u"[{(";
constexpr QStringView listClosers = u"]})";

bool isWrapping(QChar letter) {
    return QStringView(u"[]{}()\"'“”‘’").contains(letter);
}

bool partsCells(QChar letter, const Alphabet& alphabet) {
    return letter == u',' || letter == u';' || letter == u'\t' ||
           (alphabet.isTable && (letter == u'|' || letter == u'│'));
}

void append(LetterRow& row, QChar letter, qsizetype column) {
    row.cells += letter;
    row.columns.push_back(static_cast<int>(column));
}

/// The cell that a number such as -1, 1. or 1.000e+00 stands for.
std::optional<QChar> numberAsCell(QStringView word) {
    const bool isMinusOne = word.startsWith(u"-1");
    QStringView rest = word.sliced(isMinusOne ? 2 : 1);
    const bool hasExponent = rest.endsWith(u"e+00");
    rest.chop(hasExponent ? 4 : 0);
    // Without an exponent, a dot and several zeros are more likely to be cells.
    const bool isWhole = rest.isEmpty() || (rest[0] == u'.' && rest.count(u'0') + 1 == rest.size() &&
                                            (hasExponent || rest.size() <= 2));
    if (!isWhole || !(isMinusOne || word[0].isDigit()))
        return std::nullopt;
    return isMinusOne ? u'*' : word[0];
}

void appendWord(LetterRow& row, QStringView word, qsizetype column) {
    for (qsizetype at = 0; at < word.size(); ++at) {
        const QChar letter = word[at];
        if (letter == u'…') {
            for (int dot = 0; dot < 3; ++dot)
                append(row, u'.', column + at);
        } else if (letter.isHighSurrogate()) {
            const QStringView picture = word.mid(at, 2);
            const bool isBomb = picture == u"💣" || picture == u"💥";
            append(row, isBomb ? u'*' : (picture == u"🚩" ? u'f' : letter), column + at);
        } else if (!letter.isLowSurrogate() && !letter.isMark()) {
            append(row, letter, column + at);
        }
    }
}

/// With blanks for the wrapping, and with the separators still in it.
LetterRow spelledRow(const Line& line, QStringView part, const Alphabet& alphabet) {
    const auto endsWord = [&](QChar letter) {
        return letter.isSpace() || isWrapping(letter) || partsCells(letter, alphabet);
    };
    LetterRow row{&line};
    const qsizetype from = part.data() - line.text.data();
    const qsizetype end = from + part.size();
    const qsizetype whole = part.trimmed().size();
    for (qsizetype at = from; at < end;) {
        if (endsWord(line.text[at])) {
            append(row, partsCells(line.text[at], alphabet) ? u',' : u' ', at);
            ++at;
            continue;
        }
        const qsizetype first = at;
        while (at < end && !endsWord(line.text[at]))
            ++at;
        const QStringView word = line.text.sliced(first, at - first);
        const bool standsAlone = word.size() == whole;
        if (const auto cell = standsAlone ? std::nullopt : numberAsCell(word))
            append(row, *cell, first);
        else
            appendWord(row, word, first);
    }
    return row;
}

/// Each field without its padding, or a blank for an empty one.
LetterRow fieldsOf(const LetterRow& spelled) {
    LetterRow row{spelled.line};
    QStringView fields = QStringView(spelled.cells).trimmed();
    // The bars at the ends of a row are its frame.
    const auto isFrame = [&](const QChar* at) {
        return QStringView(u"|│").contains(
            spelled.line->text[spelled.columns[at - spelled.cells.constData()]]);
    };
    if (fields.size() > 1 && isFrame(fields.begin()) && isFrame(fields.end() - 1))
        fields = fields.sliced(1, fields.size() - 2);
    for (const QStringView field : fields.tokenize(u',')) {
        const QStringView letters = field.trimmed();
        const qsizetype first = letters.data() - spelled.cells.constData();
        if (letters.isEmpty())
            append(row, u' ', 0);
        for (qsizetype at = first; at < first + letters.size(); ++at)
            append(row, spelled.cells[at], spelled.columns[at]);
    }
    row.fields = static_cast<int>(row.cells.size());
    return row;
}

LetterRow withoutSeparators(LetterRow row) {
    const auto isLetter = [](QChar letter) { return letter != u' ' && letter != u','; };
    const QStringView cells = row.cells;
    const auto* first = std::ranges::find_if(cells, isLetter);
    const auto* separator = std::find(first, cells.end(), u',');
    const bool partsLetters = std::any_of(separator, cells.end(), isLetter);
    const int column = partsLetters ? row.columns[separator - cells.begin()] : -1;
    if (partsLetters || (cells.count(u',') > 1 && std::ranges::count_if(cells, isLetter) == 1))
        row = fieldsOf(row);
    else
        row.cells.replace(u',', u' ');
    row.separator = column;
    row.keepIf([](qsizetype) { return true; });
    return row;
}

} // namespace

int LetterRow::indent() const {
    return static_cast<int>(std::ranges::find_if(cells, [](QChar cell) { return cell != u' '; }) -
                            cells.begin());
}

std::vector<LetterRow> letterRowsOf(const Line& line, qsizetype from, const Alphabet& alphabet) {
    std::vector<LetterRow> rows;
    const auto add = [&](QStringView part) {
        if (LetterRow row = withoutSeparators(spelledRow(line, part, alphabet)); !row.cells.isEmpty())
            rows.push_back(std::move(row));
    };
    // Brackets hold rows where the line begins with one or assigns a list. Elsewhere they are a note's.
    const QStringView rest = line.text.sliced(from);
    const QStringView value = rest.sliced(rest.indexOf(u'=') + 1).trimmed();
    const bool isList = !value.isEmpty() && listOpeners.contains(value.front());
    for (qsizetype at = from, opened = -1; isList && at < line.text.size(); ++at) {
        if (listOpeners.contains(line.text[at])) {
            opened = at + 1;
        } else if (listClosers.contains(line.text[at]) && opened >= 0) {
            // A single letter in brackets is a cell.
            if (const QStringView list = line.text.sliced(opened, at - opened); list.trimmed().size() > 1)
                add(list);
            opened = -1;
        }
    }
    if (rows.empty())
        add(rest);
    return rows;
}

} // namespace puzzlebox
