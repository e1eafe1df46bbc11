#include "widgets/paint/maze/paper/paper_characters.h"

#include "gamecore/base/text.h"

namespace puzzlebox::maze {

PaperCharacters paperCharacters(int turn) {
    const std::array<PaperCharacters, 8> all{
        {{"rabbit", "carrot", BookText::tr("Help the rabbit find the carrot.")},
         {"rocket", "planet", BookText::tr("Fly the rocket to the planet.")},
         {"cat", "wool", BookText::tr("Help the cat find the wool.")},
         {"bee", "flower", BookText::tr("Show the bee the way to the flower.")},
         {"dinosaur", "egg", BookText::tr("Take the dinosaur back to her egg.")},
         {"mouse", "cheese", BookText::tr("Help the mouse find the cheese.")},
         {"fish", "shell", BookText::tr("Swim with the fish to the shell.")},
         {"enemy-snail", "toadstool", BookText::tr("Lead the snail to the toadstool.")}}};
    const PaperCharacters& pair = all[turn % all.size()];
    return {"characters/" + pair.hero, "characters/" + pair.goal, pair.errand};
}

} // namespace puzzlebox::maze
