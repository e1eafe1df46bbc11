#pragma once

#include "gamecore/slide/model/board.h"
#include "tests/support/core/shared_data.h"

#include <QFile>

namespace puzzlebox::testing {

struct PublishedBoard {
    slide::Board board;
    int shortest = 0;
};

/// The square sliding puzzles in a shared table. None where it is absent.
inline std::vector<PublishedBoard> publishedBoards(const QString& name) {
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
