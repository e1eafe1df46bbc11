#pragma once

#include "gamecore/files/saved_game.h"

#include <QRectF>

class QMimeData;
class QPainter;
class QWidget;

namespace puzzlebox {

namespace book {
class PageMaker;
}
class GameView;
struct Theme;
struct ViewContext;

/// One game: its rules, its painter and its view. Nothing else in `app` names a game.
struct CatalogRow {
    const Rulebook& rules;
    /// Untranslated. For the rail, under the icon that has the rulebook's key for a name.
    const char* shortTitle;
    GameView* (*makeView)(const ViewContext&);
    /// The size of the drawing, in cells.
    QSizeF (*extent)(const Game&);
    void (*paint)(QPainter&, const Game&, const QRectF&, const Theme&, bool withSolution);
    const book::PageMaker& (*pageMaker)(); ///< The game on paper.
    int exportedCellPixels;
    bool previewShowsSolution = false;
    /// Turns options that name pictures into what the rules can read. It may be null.
    Result<Recipe> (*decodePictures)(Recipe) = nullptr;
    /// Whether its view can `take` something opened, dropped or pasted that is not a game. It may be null.
    bool (*takes)(const QMimeData&) = nullptr;
    bool showsAverages = false; ///< Of the last 5 and 12 times, in the records.
    /// The custom editor's control for a text option. It may be null.
    QWidget* (*makeTextControl)(const QString& text,
                                const std::function<void(const QString&)>& choose) = nullptr;

    /// The recipe with the pictures that it names read, but not yet checked.
    Result<Recipe> withPictures(const Recipe& recipe) const;
    /// The recipe ready for the rulebook's `create`, or why it cannot be used.
    Result<Recipe> prepare(const Recipe& recipe) const;
    Recipe defaultRecipe() const { return rules.level(rules.defaultLevel())->recipe; }
};

const std::vector<CatalogRow>& catalog();
const CatalogRow& catalogRow(const Rulebook& rules);
/// The first row that `takes` the data, or null.
const CatalogRow* rowTaking(const QMimeData& data);
Rulebooks rulebooks();

} // namespace puzzlebox
