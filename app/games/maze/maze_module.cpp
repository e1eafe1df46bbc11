#include "app/games/maze/maze_module.h"

#include "app/games/maze/illustrated_rules.h"
#include "app/games/maze/journey.h"
#include "app/games/maze/journey_map.h"
#include "app/games/maze/kind_pickers.h"
#include "app/games/maze/kinds.h"
#include "app/games/maze/masks.h"
#include "app/games/maze/maze_child_part.h"
#include "app/games/maze/maze_pages.h"
#include "app/games/maze/shape_dialog.h"
#include "gamecore/maze/generate/scenes.h"
#include "widgets/maze/maze_draft_view.h"
#include "widgets/maze/maze_view.h"
#include "widgets/paint/maze/maze_painter.h"

namespace puzzlebox::maze {
namespace {

void offerJourney(MazeView& view, const ViewContext& context, Player& player) {
    auto* journey = new Journey(player, context.preferences, context.session, &view);
    const auto play = [&view, journey](int level) { emit view.recipeRequested(journey->recipeFor(level)); };
    QObject::connect(view.ownActions().journey, &QAction::triggered, journey,
                     [=] { play(journey->progress().nextLevel()); });
    QObject::connect(&view, &MazeView::nextLevelRequested, journey,
                     [&view, journey] { emit view.recipeRequested(journey->nextRecipe()); });
    QObject::connect(view.ownActions().map, &QAction::triggered, journey, [=, &view] {
        auto* map = new JourneyMap(journey->progress(), context.preferences, &view);
        map->setAttribute(Qt::WA_DeleteOnClose);
        QObject::connect(map, &JourneyMap::levelChosen, journey, play);
        map->open();
    });
}

void offerShapes(MazeView& view, const ViewContext& context) {
    QObject::connect(view.ownActions().shapes, &QAction::triggered, &view, [&view, context] {
        auto* dialog =
            new ShapeDialog(context.session.recipe(), context.preferences.picked(characterSetting), &view);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        QObject::connect(dialog, &QDialog::accepted, &view,
                         [&view, dialog] { emit view.recipeRequested(dialog->recipe()); });
        dialog->open();
    });
}

class MazeModule final : public GameModule {
    Q_DECLARE_TR_FUNCTIONS(MazeModule)

public:
    const Rulebook& rules() const override { return illustratedRules(); }
    QString shortTitle() const override { return tr("Maze"); }
    const book::PageMaker& pageMaker() const override { return maze::pageMaker(); }
    const ChildPart& childPart() const override { return maze::childPart(); }
    Recipe openingRecipe() const override { return firstScenes(); }
    Recipe following(const Playthrough& before, const Recipe& recipe) const override {
        return withSurprise(suitingLevel(recipe, before.recipe), before);
    }
    QString caption(const Game& game) const override { return storyOf(game.as<MazeGame>().maze().scene()); }
    QSizeF extent(const Game& game) const override {
        return drawingExtent(game.as<MazeGame>().maze().lattice);
    }
    Result<Recipe> readPictures(const Recipe& recipe) const override { return withMaskRead(recipe); }

    void paint(QPainter& painter, const Game& game, const QRectF& area, const Depiction& how) const override {
        paintMazePuzzle(painter, game.as<MazeGame>(), area, *how.theme, how.withSolution,
                        charactersOf(how.character));
    }

    QString character(const Preferences& preferences) const override {
        return preferences.picked(characterSetting);
    }

    GameView* makeView(const ViewContext& context, Player& player) const override {
        auto* view = new MazeView(context);
        if (!context.isReplay) {
            offerShapes(*view, context);
            offerJourney(*view, context, player);
        }
        return view;
    }

    QWidget* makeControl(const Option& option, RecipeDraft& draft,
                         const Preferences& preferences) const override {
        if (option.place != Option::Place::Gallery || option.kind == Option::Kind::Number)
            return nullptr;
        return option.key == "shape" ? makeKindPicker(draft, character(preferences))
                                     : makeMotifPicker(option, draft, character(preferences));
    }

    bool offers(const Option& option, const Recipe& recipe) const override {
        return goesWith(kindOf(recipe), option.key);
    }

    DraftPtr draftOf(const Game& game) const override {
        return std::make_shared<const MazeDraft>(game.as<MazeGame>().maze());
    }
    Result<DraftPtr> readDraft(const QJsonObject& json) const override { return MazeDraft::fromJson(json); }
    DraftView* makeDraftView(Drafting& drafting, const Preferences& preferences) const override {
        return new MazeDraftView(drafting, preferences);
    }

    Commands commands(Preferences& preferences, QWidget* owner) const override {
        return MazeActions(preferences, owner).commands;
    }

    Recipe sampleLike(const Game& shown) const override {
        const QString scene = shown.as<MazeGame>().maze().scene();
        return storyOf(scene).isEmpty() ? defaultRecipe() : withMotif(firstScenes(), scene);
    }

    QStringList instructions() const override {
        return {
            tr("Find the way from the traveller to the goal. Level > Kind of Maze has scenes, winding paths, "
               "bridges and hidden pictures."),
            tr("Use the arrows or WASD, and hold a key to keep going. With Shift a key runs to the next "
               "junction. Q, E, Z and C go diagonally. Where a key could mean two ways, press one across "
               "it to choose."),
            tr("With a mouse, drag along the path, or click a place straight ahead. With a "
               "finger, draw the way, or swipe to run to the next junction."),
            tr("A key opens the door of the same shape and colour. Enemies step when you do, and only "
               "send you back a little. Space, or a click on yourself, waits a step."),
            tr("Level > Journey brings in one new thing at a time.")};
    }
};

} // namespace

const GameModule& gameModule() {
    static const MazeModule one;
    return one;
}

} // namespace puzzlebox::maze
