#include "app/games/catalog.h"

#include "app/games/maze/maze_module.h"
#include "app/games/mines/mines_module.h"
#include "app/games/slide/slide_module.h"

namespace puzzlebox {

const std::vector<const GameModule*>& catalog() {
    static const std::vector all{&maze::gameModule(), &mines::gameModule(), &slide::gameModule()};
    return all;
}

Rulebooks rulebooks() {
    static const auto all = [] {
        std::vector<const Rulebook*> list;
        for (const GameModule* module : catalog())
            list.push_back(&module->rules());
        return list;
    }();
    return all;
}

const GameModule& moduleOf(const Rulebook& rules) {
    return *catalog()[std::ranges::find(rulebooks(), rules.key(), &Rulebook::key) - rulebooks().begin()];
}

const GameModule* moduleTaking(const QMimeData& data) {
    for (const GameModule* module : catalog())
        if (module->takes(data))
            return module;
    return nullptr;
}

} // namespace puzzlebox
