#pragma once

#include "gamecore/maze/model/maze.h"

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

    /// A scene's pair has no key, and its traveller stands for the win.
    QString victory() const { return key.isEmpty() ? hero : "victory/" + key; }
};

std::vector<Characters> allCharacters();
/// The plain pair for a key that is not known.
Characters charactersOf(const QString& key);

/// Those that were chosen, unless the maze lies in a scene, which has its own.
Characters charactersIn(const Maze& maze, const Characters& chosen);

/// The drawing of whoever walks that scene.
QString travellerIn(const QString& scene);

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
