#pragma once

#include "gamecore/book/grading.h"
#include "gamecore/play/rulebook.h"

#include <QRectF>
#include <QSet>

class QPainter;

namespace puzzlebox::book {

/// Paints inside a room, in millimetres. It owns all that it uses, and any thread may call it.
using Painting = std::function<void(QPainter&, const QRectF& room)>;

struct PaperPuzzle {
    int stars = 0; ///< None for a board that has no grade.
    QString grade;
    QString rule;
    QByteArray identity; ///< Equal for the same puzzle.
    Painting question;
    Painting answer;
    double effort = 0; ///< A book orders each game's puzzles by it. None for a game without such a measure.
    bool isCutUp = false; ///< It is for scissors, so nothing is printed behind it.
    Painting example;     ///< How to solve its kind, for a page before the first of them. Most need none.
};

/// What a book asks of a game for one of its pages.
struct PageSpec {
    Recipe recipe;            ///< Its size has no cells where the level is to choose one.
    std::optional<Step> step; ///< Nothing for one plain draw at the recipe's size.
    QSizeF room;
    QString name; ///< Whose book it is. It may be empty.
    int turn = 0; ///< How many of this game's puzzles come before it.
    int deal = 0; ///< The same all through a book. It decides where lists that are taken in turn begin.
    std::optional<int> age;
    bool inColour = false;    ///< Otherwise nothing on the page may have a colour.
    bool isPictured = false;  ///< Whether it is a page of a picture book.
    QString letter;           ///< What solving it is to reveal, in a message book.
    QSet<QByteArray> earlier; ///< The identities of the puzzles so far. One that repeats is asked for again.

    bool hasSize() const { return recipe.size.cells() > 0; }
};

/// One game on paper. It holds no state, so any thread may use it.
class PageMaker {
public:
    virtual ~PageMaker() = default;

    /// `levelCount` of them, easiest first.
    virtual std::vector<Choice> levels() const = 0;
    /// The keys of the rulebook's options that mean something on paper.
    virtual QStringList optionKeys() const = 0;
    /// Those worth a control in the dialog, as choices. One with an empty key leaves the option out.
    virtual std::vector<Option> choices() const { return {}; }

    /// Whether it heeds a PageSpec's `letter`.
    virtual bool hidesLetters() const { return false; }

    virtual QString bookTitle(const QString& name) const = 0;
    /// "24 mazes"
    virtual QString countTitle(int puzzles) const = 0;

    /// Checks a book's recipe and reads its pictures, once for all its puzzles.
    virtual Result<Recipe> prepare(const Recipe& recipe) const = 0;
    /// One that does not fit the room is refused, with what would.
    virtual Result<PaperPuzzle> make(const PageSpec& page, Random& random, const Job& job) const = 0;
    /// Only its question and answer are used, and it need have no answer.
    virtual Result<PaperPuzzle> coverPicture(const PageSpec& page, Random& random) const = 0;
    /// A board that is more than this many times as wide as it is high gains from a page turned sideways.
    virtual double widestUpright(const Game& /*game*/) const { return 1.65; }
    /// A board from the window or a file, for a page of its own. It must outlive the result.
    virtual Result<PaperPuzzle> copyOf(const Game& game, const QString& character, QSizeF room) const = 0;
};

/// For a game whose levels on paper are those of the screen.
inline std::vector<Choice> levelChoices(const Rulebook& rules) {
    std::vector<Choice> all;
    for (const Level& level : rules.levels())
        all.push_back({level.recipe.level, level.title});
    return all;
}

} // namespace puzzlebox::book
