#include "widgets/paint/maze/cast.h"

#include "gamecore/base/text.h"

namespace puzzlebox::maze {

std::vector<Cast> casts() {
    return {{"rabbit", Text::tr("Rabbit and Carrot"), "characters/rabbit", "characters/carrot"},
            {"rocket", Text::tr("Rocket and Planet"), "characters/rocket", "characters/planet", true},
            {"bee", Text::tr("Bee and Flower"), "characters/bee", "characters/flower"},
            {"mouse", Text::tr("Mouse and Cheese"), "characters/mouse", "characters/cheese"},
            {"plain", Text::tr("Plain Blue and Red"), {}, {}}};
}

Cast castOf(const QString& key) {
    const std::vector<Cast> all = casts();
    const auto found = std::ranges::find(all, key, &Cast::key);
    return found == all.end() ? all.back() : *found;
}

} // namespace puzzlebox::maze
