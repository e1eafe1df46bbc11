#include "app/games/slide/slide_module.h"

#include "app/games/slide/photo_sources.h"
#include "app/games/slide/picture_chooser.h"
#include "app/games/slide/slide_child_part.h"
#include "app/games/slide/slide_pages.h"
#include "app/players/player.h"
#include "gamecore/slide/slide_rules.h"
#include "widgets/paint/slide/slide_painter.h"
#include "widgets/slide/slide_draft_view.h"
#include "widgets/slide/slide_view.h"

namespace puzzlebox::slide {
namespace {

class SlideModule final : public GameModule {
    Q_DECLARE_TR_FUNCTIONS(SlideModule)

public:
    const Rulebook& rules() const override { return slide::rules(); }
    QString shortTitle() const override { return tr("Slide"); }
    const book::PageMaker& pageMaker() const override { return slide::pageMaker(); }
    const ChildPart& childPart() const override { return slide::childPart(); }
    int exportedCellPixels() const override { return 200; }
    bool showsAverages() const override { return true; }
    bool takes(const QMimeData& data) const override { return holdsPhoto(data); }
    Result<Recipe> readPictures(const Recipe& recipe) const override { return withPhotoRead(recipe); }

    void paint(QPainter& painter, const Game& game, const QRectF& area, const Depiction& how) const override {
        paintSlidePuzzle(painter, game.as<SlideGame>(), area, *how.theme, how.withSolution);
    }

    GameView* makeView(const ViewContext& context, Player& player) const override {
        auto* view = new SlideView(context);
        new PictureChooser(context, Photos(player.store()), view);
        return view;
    }

    DraftPtr draftOf(const Game& game) const override {
        const auto& played = game.as<SlideGame>();
        return std::make_shared<const SlideDraft>(played.board().isSolved() ? played.start() : played.board(),
                                                  played.picture());
    }
    Result<DraftPtr> readDraft(const QJsonObject& json) const override { return SlideDraft::fromJson(json); }
    DraftView* makeDraftView(Drafting& drafting, const Preferences& /*preferences*/) const override {
        return new SlideDraftView(drafting);
    }

    Commands commands(Preferences& preferences, QWidget* owner) const override {
        return SlideActions(preferences, owner).commands;
    }

    QStringList instructions() const override {
        return {
            tr("Slide the tiles until the picture is whole, with the gap at the bottom right."),
            tr("Click any tile in the gap's row or column to slide the run, or drag it. The arrows or "
               "WASD slide a tile that way."),
            tr("Check counts the tiles that are home and marks the others."),
            tr("Hint shows the next step; press it again to make that step. Teach Me explains a method "
               "that works on any board."),
            tr("Space deals the next scramble. Paste a scramble, or a solution such as R2D3LU to watch it."),
            tr("To play with a photo of your own, drop it on the window or paste it.")};
    }
};

} // namespace

const GameModule& gameModule() {
    static const SlideModule one;
    return one;
}

} // namespace puzzlebox::slide
