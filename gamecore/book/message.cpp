#include "gamecore/book/message.h"

#include "gamecore/base/text.h"

#include <QTextBoundaryFinder>

namespace puzzlebox::book {

QStringList graphemesOf(const QString& text) {
    QStringList graphemes;
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, text);
    for (qsizetype from = 0; finder.toNextBoundary() >= 0; from = finder.position())
        graphemes << text.mid(from, finder.position() - from);
    return graphemes;
}

std::vector<Word> wordsOf(const QString& message) {
    const QString capitals = message.simplified().toUpper().normalized(QString::NormalizationForm_C);
    std::vector<Word> words;
    for (const QString& text : capitals.split(' ', Qt::SkipEmptyParts)) {
        Word& word = words.emplace_back();
        for (const QString& grapheme : graphemesOf(text)) {
            const char32_t first = grapheme.toUcs4().front();
            if (QChar::isLetterOrNumber(first) || QChar::isSymbol(first) || QChar::isPunct(first))
                word.push_back({grapheme, !QChar::isPunct(first)});
        }
    }
    return words;
}

QStringList hiddenLettersOf(const QString& message) {
    QStringList letters;
    for (const Word& word : wordsOf(message))
        for (const Sign& sign : word)
            if (sign.isHidden)
                letters << sign.text;
    return letters;
}

Result<> checkMessage(const QString& message) {
    if (message.toUcs4().size() > longestMessage || hiddenLettersOf(message).size() > mostMessageLetters)
        return Error{
            BookText::tr(
                "A message can have at most %1 letters, and %2 characters with its spaces and punctuation.")
                .arg(mostMessageLetters)
                .arg(longestMessage)};
    if (hiddenLettersOf(message).isEmpty())
        return Error{BookText::tr("The message has no letter to hide. Type a few words.")};
    return {};
}

} // namespace puzzlebox::book
