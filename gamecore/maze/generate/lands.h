#pragma once

#include <QStringList>

namespace puzzlebox::maze {

constexpr int levelsInLand = 6;
constexpr int landCount = 8;

/// A stretch of the Journey. After the last land the first comes round again.
struct Land {
    QString key;
    QString title;
    QStringList scenes; ///< One for each visit, in turn.
};

Land landOf(int level);

} // namespace puzzlebox::maze
