#include "gamecore/files/csv.h"

#include <algorithm>

namespace puzzlebox {
namespace {

QString escaped(QString field) {
    const QString start = field.trimmed().left(1);
    if (!start.isEmpty() && QStringView(u"=+-@＝＋－＠").contains(start))
        field.prepend('\'');
    // Semicolons and tabs part the columns in some spreadsheets, which would start a new cell mid-field.
    if (std::ranges::any_of(field, [](QChar c) { return QStringView(u",;\t\"\r\n").contains(c); }))
        return '"' + field.replace('"', "\"\"") + '"';
    return field;
}

} // namespace

QByteArray csvLine(const QStringList& fields) {
    QStringList cells;
    for (const QString& field : fields)
        cells << escaped(field);
    return cells.join(',').toUtf8() + "\r\n";
}

} // namespace puzzlebox
