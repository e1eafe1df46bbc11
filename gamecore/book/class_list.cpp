#include "gamecore/book/class_list.h"

#include "gamecore/base/text.h"
#include "gamecore/files/decode_text.h"
#include "gamecore/files/read_file.h"

#include <QRegularExpression>

namespace puzzlebox::book {
namespace {

Result<QStringList> classListIn(const Result<QByteArray>& bytes) {
    if (!bytes)
        return bytes.error();
    const auto text = decodeText(*bytes);
    if (!text)
        return Error{BookText::tr("It is not plain text. Save the list as text, with a name on each line.")};
    QStringList names = namesIn(*text);
    if (names.isEmpty())
        return Error{BookText::tr("It has no names. Put one on each line.")};
    if (const auto done = checkNames(names); !done)
        return done.error();
    return names;
}

} // namespace

QStringList namesIn(const QString& text) {
    static const QRegularExpression line(R"(\S\V*)");
    QStringList names;
    for (auto lines = line.globalMatch(text); lines.hasNext() && names.size() <= mostChildren;)
        if (const QString name = tidyName(lines.next().captured().simplified()); !name.isEmpty())
            names << name.normalized(QString::NormalizationForm_C);
    return names;
}

Result<> checkNames(const QStringList& names) {
    if (names.size() > mostChildren)
        return Error{BookText::tr("A class set can have at most %1 names.").arg(mostChildren)};
    for (const QString& name : names)
        if (name.toUcs4().size() > longestName)
            return Error{BookText::tr("A name can have at most %1 characters, and “%2…” has more. "
                                      "Put each name on a line of its own.")
                             .arg(QString::number(longestName), name.left(longestName / 2))};
    return {};
}

Result<QStringList> readClassList(const QString& path) {
    auto names = classListIn(readFile(path));
    if (!names)
        return Error{
            BookText::tr("The names in “%1” could not be used. %2").arg(path, names.error().message)};
    return names;
}

QStringList toldApart(const QStringList& names) {
    QStringList apart;
    for (const QString& name : names) {
        QString unique = name;
        for (int number = 2; apart.contains(unique); ++number)
            unique = name + " (" + QString::number(number) + ')';
        apart << unique;
    }
    return apart;
}

} // namespace puzzlebox::book
