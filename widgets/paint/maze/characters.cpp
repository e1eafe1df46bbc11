#include "widgets/paint/maze/characters.h"

#include "gamecore/base/text.h"

namespace puzzlebox::maze {

std::vector<Characters> allCharacters() {
    return {{"rabbit", MazeText::tr("Rabbit and Carrot"), "characters/rabbit", "characters/carrot"},
            {"rocket", MazeText::tr("Rocket and Planet"), "characters/rocket", "characters/planet", true},
            {"bee", MazeText::tr("Bee and Flower"), "characters/bee", "characters/flower"},
            {"mouse", MazeText::tr("Mouse and Cheese"), "characters/mouse", "characters/cheese"},
            {"plain", MazeText::tr("Plain Blue and Red"), {}, {}}};
}

Characters charactersOf(const QString& key) {
    const std::vector<Characters> all = allCharacters();
    const auto found = std::ranges::find(all, key, &Characters::key);
    return found == all.end() ? all.back() : *found;
}

} // namespace puzzlebox::maze
