#pragma once

#include <QString>

namespace puzzlebox::maze {

/// A character and its goal to colour in, by the names of their drawings.
struct PaperCast {
    QString hero;
    QString goal;
    QString errand;
};

/// Takes any number, and goes round.
PaperCast paperCast(int turn);

} // namespace puzzlebox::maze
