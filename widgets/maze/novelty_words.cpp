#include "widgets/maze/novelty_words.h"

#include "gamecore/base/text.h"

namespace puzzlebox::maze {

std::pair<QString, QString> wordsFor(Novelty novelty) {
    switch (novelty) {
    case Novelty::None: break;
    case Novelty::Stars:
        return {Text::tr("Stars"),
                Text::tr("Three stars are hidden off the way. Fetch them before the goal.")};
    case Novelty::Hexagons:
        return {Text::tr("Hexagons"),
                Text::tr("Hexagons have six ways out. Where Up or Down could mean two of them, "
                         "press Left or Right next.")};
    case Novelty::Outline: return {Text::tr("Outlines"), Text::tr("Mazes can have the shape of a picture.")};
    case Novelty::Key:
        return {Text::tr("Keys"),
                Text::tr("A door bars the way. Find the key with the same shape and colour.")};
    case Novelty::Circle:
        return {Text::tr("Circles"), Text::tr("This maze is round. Find the way to its middle.")};
    case Novelty::Enemy:
        return {Text::tr("Enemies"), Text::tr("The snail steps when you do. Step aside to let it pass. "
                                              "To wait a step, press Space or click yourself.")};
    case Novelty::Triangles: return {Text::tr("Triangles"), Text::tr("Triangles have three ways out.")};
    case Novelty::Fog: return {Text::tr("Fog"), Text::tr("Fog hides what you have not seen yet.")};
    case Novelty::Loops:
        return {Text::tr("Loops"), Text::tr("There can be more than one way now. Which is the shortest?")};
    }
    return {};
}

} // namespace puzzlebox::maze
