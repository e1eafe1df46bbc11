#include "tests/support/core/published_boards.h"

namespace puzzlebox::testing {

std::vector<PublishedBoard> publishedBoards(const QString& name) {
    std::vector<PublishedBoard> boards;
    QFile file(sharedData("slide/" + name));
    if (!file.exists() || !file.open(QIODevice::ReadOnly))
        return boards;
    file.readLine();
    while (!file.atEnd()) {
        QList<QByteArray> fields = file.readLine().trimmed().split('\t');
        const int side = static_cast<int>(fields[1].count('/')) + 1;
        std::vector<int> tiles;
        for (const QByteArray& tile : fields[1].replace('/', ' ').split(' '))
            tiles.push_back(tile.toInt());
        boards.push_back({{{side, side}, tiles}, fields[2].toInt()});
    }
    return boards;
}

} // namespace puzzlebox::testing
