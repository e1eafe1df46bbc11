#pragma once

#include "gamecore/files/document.h"
#include "gamecore/files/read_file.h"
#include "tests/support/core/sample_games.h"

#include <QStringEncoder>

namespace puzzlebox::testing {

/// One of the small files that the fuzzers start from.
QString samplePath(const QString& name);
QByteArray sample(const QString& name);

/// The puzzle in a file, or its refusal under the key "error".
QJsonObject puzzleIn(const QByteArray& bytes);
Result<Playthrough> gameIn(const QByteArray& bytes);
QString refusalOf(const QByteArray& bytes);

/// The same text in each of the ways that must change nothing.
QByteArrayList asPeopleSaveIt(const QString& text);

} // namespace puzzlebox::testing

#define VERIFY_SAYS(message, words) QVERIFY2((message).contains(words), qPrintable(message))
