#include "gamecore/slide/slide_rules.h"

#include "gamecore/base/text.h"
#include "gamecore/slide/slide_game.h"
#include "gamecore/slide/slide_json.h"

namespace puzzlebox::slide {
namespace {

Failure checkPicture(const QString& key) {
    QStringList keys;
    for (const Choice& picture : builtInPictures())
        keys << picture.key;
    if (keys.contains(key))
        return {};
    return Error{Text::tr("There is no picture “%1”. Choose from: %2.").arg(key.left(40), keys.join(", "))};
}

class SlideRules final : public Rulebook {
public:
    QString key() const override { return "slide"; }
    QString title() const override { return Text::tr("Sliding puzzle"); }
    QStringList actions() const override { return {"push"}; }
    QString defaultLevel() const override { return "easy"; }
    int largestSide() const override { return 30; }

    std::vector<Level> levels() const override {
        return {{Text::tr("Easy 3×3"), {"easy", {3, 3}}},
                {Text::tr("Medium 4×4"), {"medium", {4, 4}}},
                {Text::tr("Hard 5×5"), {"hard", {5, 5}}}};
    }

    std::vector<Option> options() const override {
        return {{"picture", Text::tr("The picture"), Option::Kind::Text, Option::Place::View}};
    }

    Result<GamePtr> create(const Recipe& recipe, Random& random, Dealing /*dealing*/,
                           const Job& /*job*/) const override {
        const Board board = shuffled(recipe.size, random);
        const std::vector<Choice> pictures = builtInPictures();
        const QString anyPicture = pictures[random.below(static_cast<int>(pictures.size()))].key;
        return std::make_unique<SlideGame>(board, recipe.text("picture", anyPicture));
    }

    Result<GamePtr> load(const QJsonObject& puzzle) const override {
        const auto board = tilesFromJson(puzzle["tiles"]);
        if (!board)
            return board.error();
        if (!board->isSolvable())
            return Error{
                Text::tr("This board cannot be solved. Swapping any two tiles would make it solvable.")};
        const QString picture = puzzle["picture"].toString(builtInPictures().front().key);
        if (auto failure = checkPicture(picture))
            return *failure;
        return std::make_unique<SlideGame>(*board, picture);
    }

    Result<QJsonObject> describe(const QJsonObject& puzzle, bool /*withGraph*/) const override {
        const auto board = tilesFromJson(puzzle["tiles"]);
        if (!board)
            return board.error();
        return QJsonObject{{"game", key()},
                           {"tiles", tilesToJson(*board)},
                           {"solvable", board->isSolvable()},
                           {"manhattan", board->manhattan()}};
    }

    Result<QJsonObject> solve(const QJsonObject& /*puzzle*/, const SolveOptions& /*options*/) const override {
        return Error{Text::tr("Sliding puzzles cannot be solved from the command line.")};
    }

    Choice category(const Recipe& recipe) const override {
        for (const Level& level : levels())
            if (level.recipe.size == recipe.size)
                return {level.recipe.level, level.title};
        return Rulebook::category(recipe);
    }

private:
    Failure checkCombination(const Recipe& recipe) const override {
        return recipe.options.contains("picture") ? checkPicture(recipe.text("picture")) : Failure();
    }
};

} // namespace

const Rulebook& rules() {
    static const SlideRules rules;
    return rules;
}

std::vector<Choice> builtInPictures() {
    return {{"harbour", Text::tr("Harbour")}, {"reef", Text::tr("Reef")},     {"space", Text::tr("Space")},
            {"farm", Text::tr("Farm")},       {"jungle", Text::tr("Jungle")}, {"town", Text::tr("Town")},
            {"winter", Text::tr("Winter")},   {"garden", Text::tr("Garden")}};
}

} // namespace puzzlebox::slide
