#pragma once

#include <QImage>
#include <QProcess>
#include <QStandardPaths>

/// Reads PDF files with Poppler's programs, which share no code with the writer.
namespace puzzlebox::testing {

bool hasPoppler();
QByteArray outputOf(const QString& program, const QStringList& arguments);

/// Pages count from 1.
QImage pixelsOf(const QString& pdf, int page, int dotsPerInch);

/// The text of each page, with no spaces.
QStringList textOf(const QString& pdf);

} // namespace puzzlebox::testing
