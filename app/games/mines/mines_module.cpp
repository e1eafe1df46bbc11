#include "app/games/mines/mines_module.h"

#include "app/games/mines/mines_child_part.h"
#include "app/games/mines/mines_pages.h"
#include "gamecore/mines/mines_rules.h"
#include "widgets/mines/mines_draft_view.h"
#include "widgets/mines/mines_view.h"
#include "widgets/paint/mines/mines_painter.h"

namespace puzzlebox::mines {
namespace {

class MinesModule final : public GameModule {
    Q_DECLARE_TR_FUNCTIONS(MinesModule)

public:
    const Rulebook& rules() const override { return mines::rules(); }
    QString shortTitle() const override { return tr("Mines"); }
    const book::PageMaker& pageMaker() const override { return mines::pageMaker(); }
    const ChildPart& childPart() const override { return mines::childPart(); }
    bool previewShowsSolution() const override { return true; }

    void paint(QPainter& painter, const Game& game, const QRectF& area, const Depiction& how) const override {
        paintMinesPuzzle(painter, game.as<MinesGame>(), area, *how.theme, how.withSolution);
    }

    GameView* makeView(const ViewContext& context, Player& /*player*/) const override {
        return new MinesView(context);
    }

    DraftPtr draftOf(const Game& game) const override { return mines::draftOf(game.as<MinesGame>()); }
    Result<DraftPtr> readDraft(const QJsonObject& json) const override { return draftFromJson(json); }
    DraftView* makeDraftView(Drafting& drafting, const Preferences& /*preferences*/) const override {
        return new MinesDraftView(drafting);
    }

    Commands commands(Preferences& preferences, QWidget* owner) const override {
        return MinesActions(preferences, owner).commands;
    }

    QStringList instructions() const override {
        return {tr("Open every cell that is not a mine. A number says how many mines touch its cell."),
                tr("Left click opens a cell, and right click flags it. On a touchpad, use the Dig and Flag "
                   "switch; on a touch screen, press and hold to flag."),
                tr("When a number has all its flags, chord on it to open its other neighbours: click it with "
                   "both buttons, the middle button or the left."),
                tr("By keyboard: the arrows or WASD move the cursor, Space opens or chords, and F flags."),
                tr("Stuck? Press Hint for where to look, and again for each step to a safe cell. "
                   "The Level menu has lessons and practice boards.")};
    }
};

} // namespace

const GameModule& gameModule() {
    static const MinesModule one;
    return one;
}

} // namespace puzzlebox::mines
