#pragma once

#include <QString>
#include <vector>

namespace puzzlebox::maze {

/// Who walks the maze, and towards what. The names are those of drawings, and empty for the plain pair.
struct Characters {
    QString key;
    QString title;
    QString hero;
    QString goal;
    bool heroTurns = false; ///< It points any way, where the others look only left or right.

    QString victory() const { return "victory/" + key; }
};

std::vector<Characters> allCharacters();
/// The plain pair for a key that is not known.
Characters charactersOf(const QString& key);

/// A character and its goal to colour in, by the names of their drawings.
struct PaperCharacters {
    QString hero;
    QString goal;
    QString errand;
};

/// Takes any number, and goes round.
PaperCharacters paperCharacters(int turn);
PaperCharacters onPaper(const Characters& pair);

} // namespace puzzlebox::maze
