#include "gamecore/slide/formats/spellings.h"

#include <QRegularExpression>

namespace puzzlebox::slide {
namespace {

/// Up to a comment, or to the first word after some tiles.
QString withoutNote(QString line) {
    static const QRegularExpression word(R"(\p{L}{2}|\p{Han})");
    static const QRegularExpression opening(R"(#|//|%|<-|←|\s--|\s\(\p{L})");
    static const QRegularExpression someTiles(
        R"(\d[^\d:=]+\d[^:=]*$|^\W*[\d_xb]{3}\s*$|\d\W+[_xb]|[_xb]\W+\d)");
    const qsizetype words = line.indexOf(word);
    if (words < 0)
        return line;
    const qsizetype mark = line.left(words + 1).indexOf(opening);
    if (mark >= 0 || line.left(words).contains(someTiles))
        line.truncate(mark >= 0 ? mark : words);
    return line;
}

} // namespace

QString respelled(QStringView line, Spelling spelling) {
    static const QRegularExpression dash(
        R"((?<=[\dxb_*.])-|(?<=-)-(?=\w)|^-(?=\d+-)|(?<=[\dxb_*.] )-(?= [\dxb_*.]))");
    static const QRegularExpression run(R"(^[\s"'\[(]*[\d_xb*.\-][\d_xb*.\-/ ,;"'\])]*$)");
    QString text = spelling == Spelling::Plain ? line.toString() : withoutNote(line.toString());
    if (spelling == Spelling::Dashed)
        text.replace(dash, ",");
    const qsizetype label = std::max(text.lastIndexOf(u':'), text.lastIndexOf(u'=')) + 1;
    if (spelling != Spelling::RunTogether || text.size() > 60 || !text.sliced(label).contains(run))
        return text;
    QString spread;
    for (const QChar letter : text.sliced(label))
        spread.append(letter).append(u' ');
    return spread;
}

} // namespace puzzlebox::slide
