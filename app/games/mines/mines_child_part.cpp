#include "app/games/mines/mines_child_part.h"

#include "gamecore/mines/generate/mines_recipe.h"
#include "gamecore/mines/mines_ladder.h"
#include "widgets/mines/mines_child_board.h"
#include "widgets/paint/mines/hiding_painter.h"
#include "widgets/paint/visible_cells.h"

namespace puzzlebox::mines {
namespace {

Recipe withHider(const QString& hider, Recipe recipe) {
    recipe.options[hiderOption] = hider;
    return recipe;
}

void paintHiderSample(const QString& hider, QPainter& painter, const QRect& area, const Job& /*job*/) {
    const auto place = [&](const QRectF& cells) { return cellsRect(area, {3, 2}, cells); };
    painter.fillRect(area, hidingGround(hider, Theme::light()));
    paintHidingPlace(painter, hider, place({0.08, 0.06, 0.94, 0.94}));
    paintClearing(painter, hider, 1, place({0.12, 1.02, 0.86, 0.86}), Theme::light());
    paintFoundFriend(painter, hider, place({1.08, 0.08, 1.84, 1.84}));
}

class MinesChildPart final : public ChildPart {
public:
    const Ladder& ladder() const override { return mines::ladder(); }
    std::vector<Choice> motifs(Store& /*store*/) const override { return allHiders(); }

    Motif motif(const QString& key, Store& /*store*/) const override {
        return {std::bind_front(withHider, key), std::bind_front(paintHiderSample, key)};
    }

    Recipe gentle(Recipe recipe) const override {
        recipe.options.remove("lesson");
        return specOf(recipe).hider.isEmpty() ? withHider(allHiders().front().key, recipe) : recipe;
    }

    bool shows(const Game& game) const override { return game.as<MinesGame>().isHideAndSeek(); }

    std::unique_ptr<ChildBoard> makeBoard(const ViewContext& context) const override {
        return std::make_unique<MinesChildBoard>(context);
    }

    QStringList stickersFor(const Game& game) const override {
        return {artOfHider(game.as<MinesGame>().hider())};
    }
};

} // namespace

const ChildPart& childPart() {
    static const MinesChildPart one;
    return one;
}

} // namespace puzzlebox::mines
