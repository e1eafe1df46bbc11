#include "app/games/catalog.h"

#include "app/games/maze/mask_picker.h"
#include "app/games/maze/masks.h"
#include "app/games/maze/maze_pages.h"
#include "app/games/mines/mines_pages.h"
#include "app/games/slide/photo_sources.h"
#include "app/games/slide/picture_chooser.h"
#include "app/games/slide/slide_pages.h"
#include "gamecore/maze/maze_rules.h"
#include "gamecore/mines/mines_rules.h"
#include "gamecore/slide/slide_rules.h"
#include "widgets/maze/maze_view.h"
#include "widgets/mines/mines_view.h"
#include "widgets/paint/maze/maze_painter.h"
#include "widgets/paint/mines/mines_painter.h"
#include "widgets/paint/slide/slide_painter.h"
#include "widgets/slide/slide_view.h"

namespace puzzlebox {
namespace {

template <typename View>
GameView* make(const ViewContext& context) {
    return new View(context);
}

template <typename OwnGame, auto PaintPuzzle>
void paintAs(QPainter& painter, const Game& game, const QRectF& area, const Theme& theme, bool withSolution) {
    PaintPuzzle(painter, game.as<OwnGame>(), area, theme, withSolution);
}

GameView* makeSlideView(const ViewContext& context) {
    auto* view = new slide::SlideView(context);
    new slide::PictureChooser(context, view);
    return view;
}

QSizeF gridExtent(const Game& game) {
    return QSize(game.size().columns, game.size().rows);
}

} // namespace

const std::vector<CatalogRow>& catalog() {
    static const std::vector<CatalogRow> rows{
        {.rules = maze::rules(),
         .shortTitle = QT_TRANSLATE_NOOP("Catalog", "Maze"),
         .makeView = make<maze::MazeView>,
         .extent = [](const Game& game) { return maze::mazeExtent(game.as<maze::MazeGame>()); },
         .paint = paintAs<maze::MazeGame, maze::paintMazePuzzle>,
         .pageMaker = maze::pageMaker,
         .exportedCellPixels = 48,
         .decodePictures = maze::withMaskRead,
         .makeTextControl = maze::makeMaskPicker},
        {.rules = mines::rules(),
         .shortTitle = QT_TRANSLATE_NOOP("Catalog", "Mines"),
         .makeView = make<mines::MinesView>,
         .extent = gridExtent,
         .paint = paintAs<mines::MinesGame, mines::paintMinesPuzzle>,
         .pageMaker = mines::pageMaker,
         .exportedCellPixels = 48,
         .previewShowsSolution = true},
        {.rules = slide::rules(),
         .shortTitle = QT_TRANSLATE_NOOP("Catalog", "Slide"),
         .makeView = makeSlideView,
         .extent = gridExtent,
         .paint = paintAs<slide::SlideGame, slide::paintSlidePuzzle>,
         .pageMaker = slide::pageMaker,
         .exportedCellPixels = 200,
         .decodePictures = slide::withPhotoRead,
         .takes = slide::holdsPhoto,
         .showsAverages = true},
    };
    return rows;
}

const CatalogRow& catalogRow(const Rulebook& rules) {
    return *std::ranges::find(catalog(), &rules, [](const CatalogRow& row) { return &row.rules; });
}

const CatalogRow* rowTaking(const QMimeData& data) {
    for (const CatalogRow& row : catalog())
        if (row.takes != nullptr && row.takes(data))
            return &row;
    return nullptr;
}

Rulebooks rulebooks() {
    static const auto all = [] {
        std::vector<const Rulebook*> list;
        for (const CatalogRow& row : catalog())
            list.push_back(&row.rules);
        return list;
    }();
    return all;
}

Result<Recipe> CatalogRow::withPictures(const Recipe& recipe) const {
    // Decoding may scale a picture to the board, so a size out of range is left for `validate` to refuse.
    return decodePictures != nullptr && rules.validateSize(recipe.size) ? decodePictures(recipe) : recipe;
}

Result<Recipe> CatalogRow::prepare(const Recipe& recipe) const {
    Result<Recipe> decoded = withPictures(recipe);
    if (const auto done = decoded ? rules.validate(*decoded) : Result<>(); !done)
        return done.error();
    return decoded;
}

} // namespace puzzlebox
