#pragma once

#include "gamecore/base/random.h"

#include <QList>
#include <QRect>

namespace puzzlebox::testing {

struct Dice : Random {
    using Random::Random;

    bool oneIn(int chances) { return below(chances) == 0; }

    template <typename Items>
    typename Items::value_type oneOf(const Items& items) {
        return items.begin()[below(static_cast<int>(items.size()))];
    }
    template <typename Item>
    Item oneOf(std::initializer_list<Item> items) {
        return oneOf<std::initializer_list<Item>>(items);
    }

    QPoint pointIn(const QRect& area) {
        return area.topLeft() + QPoint{below(std::max(1, area.width())), below(std::max(1, area.height()))};
    }
};

} // namespace puzzlebox::testing
