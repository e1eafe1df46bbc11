#pragma once

#include "gamecore/slide/model/board.h"
#include "tests/support/core/shared_data.h"

#include <QFile>

namespace puzzlebox::testing {

struct PublishedBoard {
    slide::Board board;
    int shortest = 0; ///< Or 0 if it is not known.
};

/// The square sliding puzzles in a shared table. None where it is absent.
std::vector<PublishedBoard> publishedBoards(const QString& name);

} // namespace puzzlebox::testing
