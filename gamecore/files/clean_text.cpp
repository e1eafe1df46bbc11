#include "gamecore/files/clean_text.h"

#include "gamecore/base/text.h"

#include <QStringDecoder>

namespace puzzlebox {
namespace {

constexpr int longestName = 100;
constexpr auto whole = QStringDecoder::Flag::Stateless;

bool isControl(QChar letter) {
    const char16_t code = letter.unicode();
    return code < u' ' && (code < u'\t' || code > u'\r') && code != 0x1A;
}

/// Most Western words are valid GBK too, but there an accented letter has plain ones beside it. A detector
/// such as uchardet needs far more text than a name or a small board has.
bool looksChinese(const QByteArray& bytes) {
    const auto isHigh = [&](qsizetype at) { return at < bytes.size() && (bytes[at] & 0x80) != 0; };
    const auto isLetter = [&](qsizetype at) {
        return at >= 0 && at < bytes.size() && !isHigh(at) && QChar::fromLatin1(bytes[at]).isLetter();
    };
    qsizetype balance = 0;
    for (qsizetype at = 0; at < bytes.size(); ++at) {
        if (!isHigh(at))
            continue;
        balance += isHigh(at + 1) ? 2 : -1;
        balance -= isLetter(at - 1) && (isLetter(at + 1) || isLetter(at + 2)) ? 2 : 0;
        ++at;
    }
    return balance > 0;
}

QString decodeEightBit(const QByteArray& bytes) {
    for (const char* name : {"UTF-8", looksChinese(bytes) ? "GB18030" : "windows-1252", "windows-1252"}) {
        QStringDecoder decoder(name, whole);
        if (QString text = decoder(bytes); !decoder.hasError())
            return text;
    }
    return QString::fromLatin1(bytes);
}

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

std::optional<QString> decodeText(const QByteArray& bytes) {
    // With no byte-order mark, Qt knows UTF-16 by a plain first letter, which has a zero beside it.
    const QByteArray start = bytes.leftJustified(2, 0, true);
    const auto wide = QStringConverter::encodingForData(bytes, static_cast<uchar>(start[0] | start[1]));
    if (!wide && bytes.contains('\0'))
        return std::nullopt;
    QString text = wide ? QString(QStringDecoder(*wide, whole)(bytes)) : decodeEightBit(bytes);
    if (std::ranges::any_of(std::as_const(text), isControl))
        return std::nullopt;
    return text;
}

QString decodeName(const QByteArray& bytes) {
    return tidyName(decodeEightBit(bytes.left(8 * longestName)));
}

QString tidyName(QStringView name) {
    QString tidy = name.left(longestName).toString().simplified();
    if (!tidy.isEmpty() && tidy.back().isHighSurrogate())
        tidy.chop(1);
    tidy.removeIf([](QChar letter) {
        return letter.category() == QChar::Other_Control || letter.category() == QChar::Other_Format;
    });
    return tidy.simplified();
}

Error Line::fault(const QString& message) const {
    return {Text::tr("Line %1: %2").arg(number).arg(message)};
}

Error Line::stray(qsizetype index, const QString& advice) const {
    const QStringView letter = text.mid(index, text[index].isHighSurrogate() ? 2 : 1);
    return {Text::tr("Line %1, column %2: “%3” does not belong here. %4")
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
        return Error{Text::tr("It has more lines than the limit of %L1.").arg(mostTextLines)};
    clean.lines_.reserve(count);
    forEachLine(clean.folded_, [&](Line line) { clean.lines_.push_back(line); });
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
