#include "tests/support/stored_games.h"

#include "app/players/records.h"
#include "tests/support/core/sample_games.h"

#include <QDirIterator>
#include <QTest>

namespace puzzlebox::testing {

OpenStore::OpenStore(const QString& folder) : store(folder, allRules(), {.retryMs = 20}) {}

Result<Playthrough> OpenStore::load(GameId game) const {
    auto stored = player.loaderOf(game)({});
    return stored ? Result<Playthrough>(std::move(stored->playthrough)) : stored.error();
}

Result<Playthrough> OpenStore::resume(const QString& board) {
    const auto game = player.holdLastShown(board);
    return game ? load(*game) : Error{"No game is free on that board."};
}

QStringList recordsIn(const QString& folder, int first, int last) {
    const auto csv = recordsCsv(DataFolder(folder), allRules());
    if (!csv)
        return {csv.error().message};
    QStringList rows;
    for (const QString& line : QString::fromUtf8(*csv).split("\r\n", Qt::SkipEmptyParts).mid(1))
        rows << line.section(',', first, last);
    return rows;
}

void copyFixture(const QString& name, const QString& folder) {
    const QDir fixture(PUZZLEBOX_SOURCE_DIR "/tests/fixtures/" + name);
    for (QDirIterator files(fixture.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QFileInfo copy(folder + '/' + fixture.relativeFilePath(files.next()));
        QVERIFY(copy.dir().mkpath(".") && QFile::copy(files.filePath(), copy.filePath()));
    }
}

} // namespace puzzlebox::testing
