// Makes every call of a rulebook, and uses its answer, with no header but the three games' own.
#include "gamecore/maze/maze_rules.h"
#include "gamecore/mines/mines_rules.h"
#include "gamecore/slide/slide_rules.h"

#include <cstdio>

using namespace puzzlebox;

namespace {

int failures = 0;

void expect(bool holds, const char* what) {
    if (!holds) {
        std::fprintf(stderr, "Not so: %s\n", what);
        ++failures;
    }
}

void useRecipes(const Rulebook& rules) {
    expect(!rules.title().isEmpty() && !rules.actions().isEmpty() && !rules.options().empty(),
           "a game is described");
    for (const Level& level : rules.levels()) {
        const Recipe& recipe = level.recipe;
        expect(rules.validate(recipe) && !rules.check(recipe) && rules.warning(recipe).isEmpty(),
               "a level is valid");
        expect(rules.category(recipe).key == recipe.level, "a level is its own category");
        expect(Recipe::fromJson(recipe.toJson()) == recipe, "a recipe is read as it was written");
    }
    const Size tooWide{rules.largestSide() + 1, Rulebook::smallestSide};
    expect(!rules.validateSize(tooWide) && rules.checkSize(tooWide), "a size has a limit");
    expect(!rules.level("none") && rules.unknownLevel("none").message.contains("none"),
           "a level can be unknown");
}

void usePuzzles(const Rulebook& rules) {
    Random random(1);
    const auto game =
        rules.create(rules.level(rules.defaultLevel())->recipe, random, Rulebook::Dealing::Now, {});
    const QJsonObject puzzle = (*game)->puzzle();
    expect((*game)->takeBack().cells.empty(), "a fresh game has nothing to take back");
    expect(puzzle["game"] == rules.key() && (*rules.load(puzzle))->puzzle() == puzzle, "a puzzle loads");
    expect(rules.describe(puzzle, true) && rules.solve(puzzle, {.fast = true}),
           "a puzzle is described and solved");
    expect(rules.recipeOf(**game).size == (*game)->size(), "a game has a recipe");
}

/// Two moves of the first kind, a second apart, as far as the board takes them.
Playthrough played(const Rulebook& rules, const QJsonObject& puzzle, int first, int second) {
    GamePtr game = *rules.load(puzzle);
    Playthrough play{&rules, rules.recipeOf(*game), Origin::File, History(std::move(game))};
    expect(play.history.append({Event::Kind::Move, 0, {0, first}}) &&
               play.history.append({Event::Kind::Move, 1000, {0, second}}),
           "both moves are legal");
    return play;
}

/// What a game's text readers make of a file.
QJsonObject puzzleIn(const Rulebook& rules, const QString& text) {
    const auto clean = CleanText::of(text);
    for (const auto read : rules.formats().textReaders)
        if (const Finding found = read(*clean); found && *found)
            return (*found)->puzzle;
    return {};
}

void useMaze() {
    const Rulebook& rules = maze::rules();
    const QString drawing = "+---+---+\n| S     |\n+---+   +\n|     G |\n+---+---+\n";
    const Playthrough play = played(rules, puzzleIn(rules, drawing), 1, 3);
    expect(play.history.score(1000).status == Status::Won, "the maze is won");
    expect(*rules.formats().exports.front().write(play) == drawing.toUtf8(),
           "the maze is written as it was read");

    const std::vector<std::uint32_t> white(64, 0xFFFFFFFF);
    const Finding found = rules.formats().pictureReader({{8, 8}, white});
    expect(!found || !*found, "an empty picture is no maze");
}

void useMines() {
    const Rulebook& rules = mines::rules();
    const Playthrough play = played(rules, puzzleIn(rules, "..*..\n.....\n....*\n"), 0, 2);
    expect(rules.describePlay(play.history)["left"] == 2, "two clicks are counted");
    expect(rules.measure(play.history).contains(rules.figures().front().key), "a game is measured");
    const std::vector<Remark> remarks = rules.review(play.history, {});
    expect(!remarks.empty() && remarks.back().event == 1, "the losing move is pointed out");

    const Formats formats = rules.formats();
    const QByteArray board = *std::ranges::find(formats.exports, "mbf", &ExportFormat::suffix)->write(play);
    expect(std::ranges::any_of(formats.binaryReaders,
                               [&](auto read) {
                                   const Finding found = read(board);
                                   return found && *found;
                               }),
           "a board's file is read back");
}

void useSlide() {
    const Rulebook& rules = slide::rules();
    const Playthrough play = played(rules, puzzleIn(rules, "1 2 3\n4 5 6\n7 0 8\n"), 6, 8);
    expect(rules.review(play.history, {}).empty() && !rules.fullReview(play.history, 1000, {}).spent.empty(),
           "the game is split into stages, and one slip is not marked");
    expect(rules.attachmentField(play.history.game().puzzle()).isEmpty(),
           "a picture's name is no attachment");

    slide::Budget budget;
    const auto steps = slide::sharedSolver().solve(slide::Board({3, 3}, {1, 2, 3, 4, 5, 6, 0, 7, 8}), budget);
    expect(steps == slide::Steps{7, 8}, "the shortest way is found");
}

} // namespace

int main() {
    for (const Rulebook* rules : {&maze::rules(), &mines::rules(), &slide::rules()}) {
        useRecipes(*rules);
        usePuzzles(*rules);
    }
    useMaze();
    useMines();
    useSlide();
    return failures;
}
