#pragma once

#include "gamecore/base/random.h"
#include "gamecore/play/game.h"
#include "gamecore/play/recipe.h"
#include "gamecore/play/remark.h"

#include <QStringList>

namespace puzzlebox {

struct Level {
    QString title;
    Recipe recipe; ///< Its `level` is the stored key.
};

struct Choice {
    QString key;
    QString title;
    QString description;
};

/// One option of a Recipe: `--key` on the command line, and a control where `place` says.
struct Option {
    enum class Kind : std::uint8_t { Number, Choice, Text };
    enum class Place : std::uint8_t {
        Editor,      ///< A row of the Custom dialog.
        LevelMenu,   ///< A choice in the Level menu and that dialog, kept when the level changes.
        View,        ///< Chosen in the game's own view, and kept when the level changes.
        Level,       ///< Stands for a level: kept for the next game, and dropped with the level.
        CommandLine, ///< No control, and only for the board that it was given for.
        Derived,     ///< No control and no flag: the program works it out from another option.
        Gallery      ///< Chosen in that dialog or the game's own, and kept when the level changes.
    };

    QString key;
    QString title;
    Kind kind = Kind::Number;
    Place place = Place::Editor;
    int least = 0;
    int most = 0;
    std::vector<Choice> choices; ///< The first is what an absent option means.
    QString displaces;           ///< The key of an option that choosing this one in the menu drops.
};

/// A number that a game adds to its result and its records.
struct Figure {
    enum class Use : std::uint8_t {
        Listed, ///< Only a column of the list of games.
        Rising, ///< More is better. It has a best and a trend.
        Style   ///< True or false. Wins where it is true have bests of their own.
    };

    QString key;
    QString title;
    int decimals = 0;
    Use use = Use::Listed;
};

class History;
class Trainer;
struct Formats;

/// How the command line's `solve` was called.
struct SolveOptions {
    bool fast = false;
    Job job{}; ///< Hears how far a long search is. Cancelling it gives the best found so far.
};

/// All that the rest of the program knows about one game. It holds no state, so any thread may use it.
class Rulebook {
public:
    virtual ~Rulebook() = default;

    /// The stored name, which is also the `game` of its JSON objects.
    virtual QString key() const = 0;
    virtual QString title() const = 0;
    /// The stored name of each Move::action.
    virtual QStringList actions() const = 0;
    virtual std::vector<Level> levels() const = 0;
    /// Boards that have a name, but are no step from one level to the next.
    virtual std::vector<Level> presets() const { return {}; }
    std::vector<Level> levelsAndPresets() const;
    virtual QString defaultLevel() const = 0;
    virtual std::vector<Option> options() const { return {}; }

    static constexpr int smallestSide = 2;
    virtual int largestSide() const = 0;

    /// Why no board can be made from the recipe, if so. It answers at once.
    Result<> validate(const Recipe& recipe) const;
    Result<> validateSize(Size size) const;
    /// The same two answers, true on failure, for programs that were written against them.
    [[nodiscard]] Failure check(const Recipe& recipe) const;
    [[nodiscard]] Failure checkSize(Size size) const;
    /// A doubt about a recipe that passes `validate`, for the Custom dialog to show.
    virtual QString warning(const Recipe& /*recipe*/) const { return {}; }

    /// When a board that depends on the first move is dealt: then, or now with its start marked.
    enum class Dealing : std::uint8_t { OnFirstMove, Now };
    /// `recipe` must pass `validate`.
    virtual Result<GamePtr> create(const Recipe& recipe, Random& random, Dealing dealing,
                                   const Job& job) const = 0;
    virtual Result<GamePtr> load(const QJsonObject& puzzle) const = 0;
    /// The field of the puzzle, and the option of its recipe, that holds a whole file such as a photo, which
    /// is too large to store twice. Empty if there is none.
    virtual QString attachmentField(const QJsonObject& /*puzzle*/) const { return {}; }
    /// The recipe for more boards like one that came from a file.
    virtual Recipe recipeOf(const Game& game) const { return {{}, game.size(), {}}; }

    /// The answers of the command line's `info` and `solve`.
    virtual Result<QJsonObject> describe(const QJsonObject& puzzle, bool withGraph) const = 0;
    virtual Result<QJsonObject> solve(const QJsonObject& puzzle, const SolveOptions& options) const = 0;
    /// What `info` adds about how a game was played.
    virtual QJsonObject describePlay(const History& /*history*/) const { return {}; }
    /// What it adds about where the time went, until the game's clock read `ms`. It does no search.
    virtual QJsonObject describeTime(const History& /*history*/, std::int64_t /*ms*/) const { return {}; }
    virtual Formats formats() const = 0;

    /// A stored key and a title for the recipe. Games with the same key compete for the same records.
    virtual Choice category(const Recipe& recipe) const;

    /// Whether a win in fewer steps is a better one.
    virtual bool ranksSteps() const { return true; }
    /// Null where the game says nothing of where its time goes.
    virtual const Trainer* trainer() const { return nullptr; }
    virtual std::vector<Figure> figures() const { return {}; }
    /// Those figures, by key, for a game as it first ended. It runs between a move and its frame, so
    /// one that takes a search comes from the trainer's summary instead.
    virtual QJsonObject measure(const History& /*history*/) const { return {}; }
    /// What a replay of the game should point out, in order. It runs on a worker.
    virtual std::vector<Remark> review(const History& /*history*/, const Job& /*job*/) const { return {}; }
    /// The same, with where the time went until the game's clock read `ms`.
    virtual Review fullReview(const History& history, std::int64_t /*ms*/, const Job& job) const {
        return {review(history, job), {}};
    }

    /// A level or a preset.
    std::optional<Level> level(const QString& key) const;
    Error unknownLevel(const QString& key) const;

protected:
    /// What `validate` asks once the size and each option are known to be in range.
    virtual Result<> checkCombination(const Recipe& /*recipe*/) const { return {}; }
};

} // namespace puzzlebox
