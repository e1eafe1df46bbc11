#include "tests/support/core/foreign_files.h"

namespace puzzlebox::testing {

QString samplePath(const QString& name) {
    return PUZZLEBOX_SOURCE_DIR "/tests/fuzz/seeds/" + name;
}

QByteArray sample(const QString& name) {
    return *readFile(samplePath(name));
}

QJsonObject puzzleIn(const QByteArray& bytes) {
    const auto document = readDocument(allRules(), bytes);
    return document ? document->puzzle : QJsonObject{{"error", document.error().message}};
}

Result<Playthrough> gameIn(const QByteArray& bytes) {
    auto document = readDocument(allRules(), bytes);
    return document ? std::move(*document).toPlaythrough() : document.error();
}

QString refusalOf(const QByteArray& bytes) {
    return problemOf(gameIn(bytes));
}

QByteArrayList asPeopleSaveIt(const QString& text) {
    const auto replaced = [&](const char* lineEnd) { return QString(text).replace('\n', lineEnd).toUtf8(); };
    QString wide = text;
    for (QChar& letter : wide)
        letter = letter.isDigit() ? QChar(letter.unicode() + 0xFEE0) : letter;
    return {replaced("\r\n"),
            replaced("\r"),
            replaced("  \n"),
            replaced("\n\n"),
            "\xEF\xBB\xBF" + text.toUtf8(),
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text),
            QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)(text),
            QStringEncoder(QStringEncoder::Utf16LE)(text),
            text.chopped(1).toUtf8(),
            "My best one, no. 12\n\n" + text.toUtf8(),
            "\xCE\xD2\xB5\xC4\n" + text.toUtf8(),
            text.toLower().toUtf8(),
            text.toUpper().toUtf8(),
            wide.toUtf8()};
}

} // namespace puzzlebox::testing
