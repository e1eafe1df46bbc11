#pragma once

#include <QString>

namespace puzzlebox::maze {

/// A character and its goal to colour in, by the names of their drawings.
struct PaperCharacters {
    QString hero;
    QString goal;
    QString errand;
};

/// Takes any number, and goes round.
PaperCharacters paperCharacters(int turn);

} // namespace puzzlebox::maze
