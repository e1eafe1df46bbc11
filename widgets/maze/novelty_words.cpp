#include "widgets/maze/novelty_words.h"

#include "gamecore/base/text.h"

namespace puzzlebox::maze {

std::pair<QString, QString> wordsFor(Novelty novelty) {
    switch (novelty) {
    case Novelty::None: break;
    case Novelty::Stars:
        return {MazeText::tr("Stars"),
                MazeText::tr("Three stars are hidden off the way. Fetch them before the goal.")};
    case Novelty::Hexagons:
        return {MazeText::tr("Hexagons"),
                MazeText::tr("Hexagons have six ways out. Where Up or Down could mean two of them, "
                             "press Left or Right next.")};
    case Novelty::Outline:
        return {MazeText::tr("Outlines"), MazeText::tr("Mazes can have the shape of a picture.")};
    case Novelty::Key:
        return {MazeText::tr("Keys"),
                MazeText::tr("A door bars the way. Find the key with the same shape and colour.")};
    case Novelty::Circle:
        return {MazeText::tr("Circles"), MazeText::tr("This maze is round. Find the way to its middle.")};
    case Novelty::Enemy:
        return {MazeText::tr("Enemies"),
                MazeText::tr("The snail steps when you do. Step aside to let it pass. "
                             "To wait a step, press Space or click yourself.")};
    case Novelty::Triangles:
        return {MazeText::tr("Triangles"), MazeText::tr("Triangles have three ways out.")};
    case Novelty::Fog: return {MazeText::tr("Fog"), MazeText::tr("Fog hides what you have not seen yet.")};
    case Novelty::Loops:
        return {MazeText::tr("Loops"),
                MazeText::tr("There can be more than one way now. Which is the shortest?")};
    }
    return {};
}

} // namespace puzzlebox::maze
