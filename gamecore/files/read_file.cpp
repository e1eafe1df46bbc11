#include "gamecore/files/read_file.h"

#include "gamecore/base/text.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>

namespace puzzlebox {
namespace {

Error syntaxError(const QByteArray& text, const QJsonParseError& error) {
    // Qt gives no offset for text that ends early.
    const QByteArray before = error.offset > 0 ? text.left(error.offset) : text;
    const qsizetype column = QString::fromUtf8(before.mid(before.lastIndexOf('\n') + 1)).size();
    return {FileText::tr("It is damaged at line %1, column %2: %3.")
                .arg(before.count('\n') + 1)
                .arg(std::max<qsizetype>(column, 1))
                .arg(error.errorString())};
}

} // namespace

Result<> checkFileSize(qint64 bytes) {
    if (bytes > largestFileBytes)
        return Error{FileText::tr("It is larger than the limit of %1 MB.").arg(largestFileMegabytes)};
    return {};
}

QString asCause(QString words) {
    if (words.endsWith('.') || words.endsWith(u'。'))
        words.chop(1);
    return words;
}

Result<QByteArray> readFile(const QString& path) {
    if (QFileInfo(path).isDir())
        return Error{FileText::tr("It is a folder, not a file.")};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{FileText::tr("It could not be read: %1.").arg(asCause(file.errorString()))};
    // A pipe has no size, so the limit is checked as it is read too.
    QByteArray bytes;
    for (bool more = true; more;) {
        if (const auto done = checkFileSize(std::max<qint64>(file.size(), bytes.size())); !done)
            return done.error();
        const QByteArray part = file.read(1 << 18);
        bytes += part;
        more = !part.isEmpty();
    }
    if (file.error() != QFile::NoError)
        return Error{FileText::tr("It could not be read: %1.").arg(asCause(file.errorString()))};
    return bytes;
}

Result<QJsonObject> parseJsonObject(const QByteArray& text) {
    if (const auto done = checkFileSize(text.size()); !done)
        return done.error();
    const QByteArray trimmed = text.trimmed();
    if (trimmed.isEmpty())
        return Error{FileText::tr("It is empty.")};
    if (!trimmed.startsWith('{'))
        return Error{FileText::tr("It is not a Puzzlebox puzzle or saved game, which would begin with “{”.")};
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error == QJsonParseError::GarbageAtEnd && text.mid(error.offset).trimmed().startsWith('{'))
        return Error{FileText::tr("It holds more than one puzzle. Keep each in a file of its own.")};
    if (error.error != QJsonParseError::NoError)
        return syntaxError(text, error);
    return document.object();
}

} // namespace puzzlebox
