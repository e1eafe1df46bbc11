#include "gamecore/files/decode_text.h"

#include "gamecore/files/code_pages.h"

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
    QStringDecoder utf8(QStringDecoder::Utf8, whole);
    if (QString text = utf8(bytes); !utf8.hasError())
        return text;
    if (const auto text = looksChinese(bytes) ? decodeIn(CodePage::Chinese, bytes) : std::nullopt)
        return *text;
    return decodeIn(CodePage::Western, bytes).value_or(QString::fromLatin1(bytes));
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

} // namespace puzzlebox
