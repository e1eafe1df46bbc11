#include "tests/support/core/published_boards.h"

namespace puzzlebox::testing {

std::vector<PublishedBoard> publishedBoards(const QString& name) {
    std::vector<PublishedBoard> boards;
    QFile file(sharedData("slide/" + name));
    if (!file.exists() || !file.open(QIODevice::ReadOnly))
        return boards;
    // Some tables hold the boards alone.
    const bool hasLengths = file.readLine().contains("optimal");
    while (!file.atEnd()) {
        QList<QByteArray> fields = file.readLine().trimmed().split('\t');
        QByteArray& rows = fields[hasLengths ? 1 : 0];
        const int side = static_cast<int>(rows.count('/')) + 1;
        std::vector<int> tiles;
        for (const QByteArray& tile : rows.replace('/', ' ').split(' '))
            tiles.push_back(tile.toInt());
        boards.push_back({{{side, side}, tiles}, hasLengths ? fields[2].toInt() : 0});
    }
    return boards;
}

} // namespace puzzlebox::testing
