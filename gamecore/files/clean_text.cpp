#include "gamecore/files/clean_text.h"

#include "gamecore/base/text.h"

#include <algorithm>

namespace puzzlebox {
namespace {

QChar folded(QChar letter) {
    constexpr char16_t firstFullWidth = 0xFF01, lastFullWidth = 0xFF5E, listComma = 0x3001;
    char16_t code = letter.unicode();
    if (code >= firstFullWidth && code <= lastFullWidth)
        code -= firstFullWidth - u'!';
    if (code >= u'A' && code <= u'Z')
        return static_cast<char16_t>(code + (u'a' - u'A'));
    if (code == listComma)
        return u',';
    if (code == 0x2028 || code == 0x2029)
        return u'\n';
    return code == 0x1A || (code > 0x7F && letter.isSpace()) ? u' ' : code;
}

template <typename Visit>
void forEachLine(QStringView text, Visit visit) {
    int number = 0;
    for (qsizetype first = 0, next = 0; first < text.size(); first = next) {
        qsizetype end = first;
        while (end < text.size() && text[end] != u'\n' && text[end] != u'\r')
            ++end;
        next = end + (text.sliced(end).startsWith(u"\r\n") ? 2 : 1);
        while (end > first && text[end - 1].isSpace())
            --end;
        ++number;
        if (end > first)
            visit(Line{text.sliced(first, end - first), number});
    }
}

} // namespace

QStringView Line::asWritten(QStringView part) const {
    return written != nullptr ? QStringView(written + (part.data() - text.data()), part.size()) : part;
}

Error Line::fault(const QString& message) const {
    return {FileText::tr("Line %1: %2").arg(number).arg(message)};
}

Error Line::stray(qsizetype index, const QString& advice) const {
    const QStringView letter = asWritten(text.mid(index, text[index].isHighSurrogate() ? 2 : 1));
    return {FileText::tr("Line %1, column %2: “%3” does not belong here. %4")
                .arg(QString::number(number), QString::number(index + 1), letter, advice)};
}

Result<CleanText> CleanText::of(QString text) {
    const auto isInvisible = [](QChar letter) { return letter == u'\uFEFF' || letter == u'\u200B'; };
    text.removeIf(isInvisible);
    CleanText clean;
    clean.folded_.resize(text.size());
    std::ranges::transform(std::as_const(text), clean.folded_.begin(), folded);
    clean.written_ = std::move(text);
    qsizetype count = 0;
    forEachLine(clean.folded_, [&](Line) { ++count; });
    if (count > mostTextLines)
        return Error{FileText::tr("It has more lines than the limit of %L1.").arg(mostTextLines)};
    clean.lines_.reserve(count);
    forEachLine(clean.folded_, [&](Line line) {
        clean.lines_.push_back({line.text, line.number, clean.asWritten(line.text).data()});
    });
    return clean;
}

QStringView CleanText::asWritten(QStringView part) const {
    return QStringView(written_).sliced(part.data() - folded_.constData(), part.size());
}

Lines CleanText::board(bool (*isRow)(QStringView)) const {
    Lines rows = lines_;
    while (!rows.empty() && !isRow(rows.front().text))
        rows = rows.subspan(1);
    while (!rows.empty() && !isRow(rows.back().text))
        rows = rows.first(rows.size() - 1);
    return rows;
}

bool isMostlyOf(QStringView line, QStringView alphabet) {
    qsizetype fitting = 0;
    qsizetype strays = 0;
    for (const QChar letter : line)
        if (!letter.isSpace())
            ++(alphabet.contains(letter) ? fitting : strays);
    return fitting > strays && strays <= 2;
}

} // namespace puzzlebox
