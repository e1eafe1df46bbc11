#include "widgets/maze/novelty_words.h"

#include "gamecore/base/text.h"
#include "gamecore/maze/generate/scenes.h"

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
    case Novelty::Scene: return {MazeText::tr("Scenes"), {}};
    case Novelty::Winding:
        return {MazeText::tr("Winding"),
                MazeText::tr("These paths bend. Click ahead to walk to the next fork.")};
    case Novelty::Bridges:
        return {MazeText::tr("Bridges"),
                MazeText::tr("At a bridge, one path goes over and the other goes under.")};
    case Novelty::HiddenPicture: return {MazeText::tr("Hidden picture"), {}};
    }
    return {};
}

QStringList summaryOf(const Spec& spec) {
    QStringList names;
    for (const Choice& scene : allScenes())
        if (scene.key == spec.scene)
            names << scene.title;
    if (spec.shape == Shape::Square && !spec.reveal)
        names << MazeText::tr("Squares");
    using enum Novelty;
    for (const Novelty novelty :
         {Hexagons, Triangles, Circle, Winding, Bridges, HiddenPicture, Outline, Key, Enemy, Fog, Loops})
        if (has(spec, novelty))
            names << wordsFor(novelty).first;
    return names;
}

} // namespace puzzlebox::maze
