#pragma once

#include <QImage>
#include <QProcess>
#include <QStandardPaths>

/// Reads PDF files with Poppler's programs, which share no code with the writer.
namespace puzzlebox::testing {

inline bool hasPoppler() {
    return !QStandardPaths::findExecutable("pdftoppm").isEmpty();
}

inline QByteArray outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    process.waitForFinished();
    return process.readAllStandardOutput();
}

/// Pages count from 1.
inline QImage pixelsOf(const QString& pdf, int page, int dotsPerInch) {
    const QString number = QString::number(page);
    return QImage::fromData(outputOf("pdftoppm", {"-gray", "-r", QString::number(dotsPerInch), "-f", number,
                                                  "-l", number, pdf}))
        .convertToFormat(QImage::Format_Grayscale8);
}

/// The text of each page, with no spaces.
inline QStringList textOf(const QString& pdf) {
    const QString all = QString::fromUtf8(outputOf("pdftotext", {pdf, "-"}));
    QStringList pages = all.normalized(QString::NormalizationForm_KC).split('\f');
    pages.removeLast();
    for (QString& page : pages)
        page = page.simplified().remove(' ');
    return pages;
}

} // namespace puzzlebox::testing
