#include "tests/support/pdf_reader.h"

namespace puzzlebox::testing {

bool hasPoppler() {
    return !QStandardPaths::findExecutable("pdftoppm").isEmpty();
}

QByteArray outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    process.waitForFinished();
    return process.readAllStandardOutput();
}

QImage pixelsOf(const QString& pdf, int page, int dotsPerInch) {
    const QString number = QString::number(page);
    return QImage::fromData(outputOf("pdftoppm", {"-gray", "-r", QString::number(dotsPerInch), "-f", number,
                                                  "-l", number, pdf}))
        .convertToFormat(QImage::Format_Grayscale8);
}

QStringList textOf(const QString& pdf) {
    // From version 4.1 Inter has one glyph for two apostrophes, and Qt names it after the other one.
    const QString all = QString::fromUtf8(outputOf("pdftotext", {pdf, "-"})).replace(u'\u02BC', u'’');
    QStringList pages = all.normalized(QString::NormalizationForm_KC).split('\f');
    pages.removeLast();
    for (QString& page : pages)
        page = page.simplified().remove(' ');
    return pages;
}

} // namespace puzzlebox::testing
