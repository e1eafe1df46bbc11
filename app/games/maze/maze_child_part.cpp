#include "app/games/maze/maze_child_part.h"

#include "app/games/maze/illustrated_rules.h"
#include "gamecore/maze/generate/scenes.h"
#include "gamecore/maze/maze_ladder.h"
#include "widgets/maze/maze_child_board.h"
#include "widgets/paint/maze/maze_painter.h"

#include <QPainter>

namespace puzzlebox::maze {
namespace {

class MazeChildPart final : public ChildPart {
public:
    const Ladder& ladder() const override { return maze::ladder(); }
    std::vector<Choice> motifs(Store& /*store*/) const override { return allScenes(); }

    Motif motif(const QString& key, Store& /*store*/) const override {
        const auto dress = [key](Recipe recipe) {
            recipe.options["scene"] = key;
            return recipe;
        };
        const auto paint = [recipe = dress(ladder().rungs[2])](QPainter& painter, const QRect& area,
                                                               const Job& job) {
            // Squeezed to fit, and a little too large, so that the picture's own border falls outside.
            constexpr double squeeze = 1.5 / 1.6;
            painter.scale(squeeze, 1);
            const QRectF room(0, 0, area.width() / squeeze, area.height());
            const QMarginsF beyond = QMarginsF(1.6, 1, 1.6, 1) * (room.width() / 65);
            if (const auto sample = begin(illustratedRules(), recipe, 1, job))
                paintMazePuzzle(painter, sample->history.game().as<MazeGame>(), room + beyond, Theme::light(),
                                false);
        };
        return {dress, paint};
    }

    std::unique_ptr<ChildBoard> makeBoard(const ViewContext& context) const override {
        return std::make_unique<MazeChildBoard>(context);
    }

    QStringList stickersFor(const Game& game) const override {
        const Characters pair = charactersIn(game.as<MazeGame>().maze(), {});
        return pair.hero.isEmpty() ? QStringList() : QStringList{pair.hero, pair.goal};
    }

    // The landscapes, which have room for things.
    QStringList backdrops() const override {
        return {"garden", "beach",  "farm",  "pond",   "forest", "snow",
                "town",   "island", "space", "bamboo", "desert", "railway"};
    }

    void paintBackdrop(QPainter& painter, const QString& key, const QRectF& page) const override {
        const QSizeF canvas = canvasOf(Layout::Wide);
        painter.save();
        painter.setClipRect(page, Qt::IntersectClip);
        painter.translate(page.topLeft());
        painter.scale(page.width() / canvas.width(), page.height() / canvas.height());
        SceneDrawing::of(key)->paint(painter, Layout::Wide, "back");
        painter.restore();
    }
};

} // namespace

const ChildPart& childPart() {
    static const MazeChildPart one;
    return one;
}

} // namespace puzzlebox::maze
