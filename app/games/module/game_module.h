#pragma once

#include "app/book/page_maker.h"
#include "widgets/board/commands.h"
#include "widgets/paint/theme.h"

class QMimeData;

namespace puzzlebox {

class ChildPart;
class Draft;
class Drafting;
class DraftView;
class GameView;
class Player;
class Preferences;
class RecipeDraft;
struct Playthrough;
struct ViewContext;

/// How a board is pictured outside its view.
struct Depiction {
    QString character; ///< As its module's `character` gives it.
    bool withSolution = false;
    const Theme* theme = &Theme::light();
};

/// One game, whole: its rules, its painters, its view, its help and its settings. Nothing else in `app` names
/// a game. It holds no state, and any thread may ask for whatever is not a widget.
class GameModule {
public:
    virtual ~GameModule() = default;

    virtual const Rulebook& rules() const = 0;
    /// For the rail, under the icon that has the rulebook's key for a name.
    virtual QString shortTitle() const = 0;
    Recipe defaultRecipe() const { return rules().level(rules().defaultLevel())->recipe; }
    /// What a player who has not played the game yet is shown.
    virtual Recipe openingRecipe() const { return defaultRecipe(); }
    /// The recipe for the game after `before`, where that bears on it, as on a surprise that must not repeat.
    virtual Recipe following(const Playthrough& /*before*/, const Recipe& recipe) const { return recipe; }
    /// The recipe with the pictures that it names read, but not yet validated.
    Result<Recipe> withPictures(const Recipe& recipe) const;
    /// The recipe ready for the rulebook's `create`, or why it cannot be used.
    Result<Recipe> prepare(const Recipe& recipe) const;
    /// A new game of a recipe that has yet to be prepared.
    Result<Playthrough> begin(const Recipe& recipe, std::optional<std::uint64_t> seed = {},
                              const Job& job = {}) const;

    /// The size of the drawing, in cells.
    virtual QSizeF extent(const Game& game) const { return QSize(game.size().columns, game.size().rows); }
    virtual void paint(QPainter& painter, const Game& game, const QRectF& area,
                       const Depiction& how) const = 0;
    /// The key of the character that the player has chosen, in a game that has any.
    virtual QString character(const Preferences& /*preferences*/) const { return {}; }
    /// A line that goes with a picture of the board, if it has one.
    virtual QString caption(const Game& /*game*/) const { return {}; }
    virtual int exportedCellPixels() const { return 48; }
    virtual bool previewShowsSolution() const { return false; }
    virtual const book::PageMaker& pageMaker() const = 0;
    virtual const ChildPart& childPart() const = 0;

    virtual GameView* makeView(const ViewContext& context, Player& player) const = 0;
    /// Whether its view can `take` something opened, dropped or pasted that is not a game.
    virtual bool takes(const QMimeData& /*data*/) const { return false; }
    /// Whether its records have averages, as competitions do.
    virtual bool showsAverages() const { return false; }
    /// The Custom dialog's control for an option, where the game has its own.
    virtual QWidget* makeControl(const Option& /*option*/, RecipeDraft& /*draft*/,
                                 const Preferences& /*preferences*/) const {
        return nullptr;
    }
    /// Whether the option means anything beside the rest of the recipe, and so has a row in the dialog.
    virtual bool offers(const Option& /*option*/, const Recipe& /*recipe*/) const { return true; }

    /// A board as the editor has it.
    virtual std::shared_ptr<const Draft> draftOf(const Game& game) const = 0;
    /// Reads a draft's JSON or a puzzle's, even one that cannot be played.
    virtual Result<std::shared_ptr<const Draft>> readDraft(const QJsonObject& json) const = 0;
    virtual DraftView* makeDraftView(Drafting& drafting, const Preferences& preferences) const = 0;

    /// The small board that Help pictures, beside one that is on screen.
    virtual Recipe sampleLike(const Game& /*shown*/) const { return openingRecipe(); }
    /// How to play, a paragraph at a time.
    virtual QStringList instructions() const = 0;
    /// What its view offers, for Help and Settings to list. Only the settings among them do anything.
    virtual Commands commands(Preferences& preferences, QWidget* owner) const = 0;

private:
    virtual Result<Recipe> readPictures(const Recipe& recipe) const { return recipe; }
};

} // namespace puzzlebox
