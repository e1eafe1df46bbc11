#include "app/games/maze/page_mazes.h"

#include "app/games/maze/fitting.h"
#include "app/games/maze/masks.h"
#include "app/games/maze/page_looks.h"
#include "gamecore/maze/generate/levels.h"
#include "gamecore/maze/generate/maze_recipe.h"
#include "widgets/paint/maze/winding/scene_drawing.h"

namespace puzzlebox::maze {
namespace {

using book::PageSpec;

Result<Recipe> recipeFor(const PageSpec& page, const PageLook& look) {
    Recipe recipe = page.recipe;
    if (page.step) {
        const LevelSpec& level = levelSpecs[look.level.value_or(page.step->level)];
        recipe.level = level.key;
        recipe.size = page.hasSize() ? recipe.size : level.size;
    }
    for (const QString& key : look.options.keys())
        recipe.options[key] = look.options[key];
    return look.options.contains("mask") || look.options.contains(revealOption) ? withMaskRead(recipe)
                                                                                : recipe;
}

/// At its own size, which the recipe or a hidden picture decides.
Result<PrintedMaze> unfitted(const Spec& spec, const Fit& fit, Random& random, const Job& job) {
    // A bare floor shows whether it fits, without the wait for a huge maze.
    if (!spec.sizeIsAGuess && spec.shape != Shape::Winding) {
        auto floor = build(
            {.shape = spec.shape, .size = spec.size, .stencil = spec.reveal ? std::nullopt : spec.stencil},
            random, job);
        if (const auto done =
                floor ? checkFit(PrintedMaze(std::move(*floor)), fit.room, fit.corridor) : floor.error();
            !done)
            return done.error();
    }
    auto maze = build(spec, random, job);
    if (!maze)
        return maze.error();
    PrintedMaze printed(std::move(*maze));
    if (const auto done = checkFit(printed, fit.room, fit.corridor); !done)
        return done.error();
    return printed;
}

Result<PrintedMaze> mazeWith(const PageLook& look, const PageSpec& page, Fit fit, Random& random,
                             const Job& job) {
    const auto recipe = recipeFor(page, look);
    if (const auto done = recipe ? checkCombination(*recipe) : recipe.error(); !done)
        return done.error();
    Spec spec = specOf(*recipe);
    spec.sizeIsAGuess = !page.hasSize();
    spec.layout = Layout::Tall;
    if (!spec.scene.isEmpty())
        spec.site = siteOf(spec.scene, spec.layout);
    if (spec.reveal)
        fit.corridor = hiddenCorridorFor(page);
    if (spec.reveal || page.hasSize())
        return unfitted(spec, fit, random, job);
    // A scene that is a little too easy is still what a child wants. Other looks give way to plain squares.
    fit.mayBeEasier = spec.shape == Shape::Winding ? page.isPictured || fit.mayBeEasier
                                                   : fit.mayBeEasier && look.options.isEmpty();
    return fitToRoom(spec, !recipe->options.contains("algorithm"), fit, random, job);
}

Result<PrintedMaze> firstThatFits(const std::vector<PageLook>& looks, const PageSpec& page, const Fit& fit,
                                  Random& random, const Job& job) {
    Result<PrintedMaze> maze = Error();
    for (auto look = looks.begin(); !maze && look != looks.end() && !job.cancelled(); ++look)
        maze = mazeWith(*look, page, fit, random, job);
    return maze;
}

/// Whether its floor could be carved in as many ways as one of 4×3 squares.
bool hasRoomToVary(const Maze& maze) {
    int shutSides = 0;
    for (size_t cell = 0; cell < maze.open.size(); ++cell)
        shutSides += countOf(maze.inner[cell] & ~maze.open[cell]);
    return maze.lattice.isWinding() || shutSides / 2 >= 6;
}

Fit fitOf(const PageSpec& page) {
    return {page.step.value_or(book::Step()), page.room, corridorFor(page),
            corridorFor(page) == toddlerCorridor};
}

Result<PrintedMaze> mazeForLetter(PageSpec page, Random& random, const Job& job) {
    // Drawn coarsely, since there is a whole message to colour in.
    if (isLeftOpen(page)) {
        const PageLook letter{QJsonObject{{revealOption, textPrefix + page.letter}},
                              std::min(page.step->level, 2)};
        if (auto maze = firstThatFits({letter, {letter.options, 0}}, page, fitOf(page), random, job))
            return maze;
    }
    if (page.step && page.step->level > lastCrayonLevel)
        page.step = {lastCrayonLevel, 0.9};
    Fit fit = fitOf(page);
    fit.corridor = std::max(fit.corridor, crayonCorridor);
    fit.mayBeEasier = true;
    // An outline of the child's initial would pass for a letter of the message.
    page.name.clear();
    return firstThatFits(looksFor(page), page, fit, random, job);
}

} // namespace

Result<PrintedMaze> mazeFor(const PageSpec& page, Random& random, const Job& job) {
    if (!page.letter.isEmpty())
        return mazeForLetter(page, random, job);
    const std::vector<PageLook> looks = looksFor(page);
    Result<PrintedMaze> maze = firstThatFits(looks, page, fitOf(page), random, job);
    const bool isNamed = page.recipe.options.contains("shape") || page.recipe.options.contains("mask");
    if (corridorFor(page) != toddlerCorridor || !isNamed || (maze && hasRoomToVary(maze->maze())))
        return maze;
    // A shape or an outline that was asked for by name counts for more than the age.
    return firstThatFits(looks, page, {*page.step, page.room, crayonCorridor}, random, job);
}

Result<PrintedMaze> mazeForCover(const PageSpec& page, Random& random) {
    PageSpec cover = page;
    cover.recipe = {};
    // A finer maze would hide its picture.
    cover.step->level = std::min(page.step->level, 2);
    Fit fit = fitOf(cover);
    fit.mayBeEasier = true;
    return firstThatFits(looksForCover(cover), cover, fit, random, {});
}

} // namespace puzzlebox::maze
