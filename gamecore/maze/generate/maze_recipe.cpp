#include "gamecore/maze/generate/maze_recipe.h"

#include "gamecore/base/stored_names.h"
#include "gamecore/base/text.h"
#include "gamecore/maze/generate/journey.h"
#include "gamecore/maze/generate/levels.h"

namespace puzzlebox::maze {
namespace {

std::vector<Choice> shapeChoices() {
    const auto key = [](Shape shape) { return toKey(shapeKeys, shape); };
    return {{key(Shape::Square), Text::tr("Squares"), {}},
            {key(Shape::Hex), Text::tr("Hexagons"), {}},
            {key(Shape::Triangle), Text::tr("Triangles"), {}},
            {key(Shape::Circle), Text::tr("Circle"), {}}};
}

std::vector<Choice> algorithmChoices() {
    const auto key = [](Algorithm algorithm) { return toKey(algorithmKeys, algorithm); };
    return {{key(Algorithm::Backtracker), Text::tr("Backtracker"),
             Text::tr("Long winding corridors and few choices.")},
            {key(Algorithm::Kruskal), Text::tr("Kruskal"),
             Text::tr("Many short dead ends and a choice at every turn.")},
            {key(Algorithm::Prim), Text::tr("Prim"), Text::tr("Bushy, with a fairly direct way through.")},
            {key(Algorithm::Wilson), Text::tr("Wilson"),
             Text::tr("No habits at all: any maze is as likely as any other.")},
            {key(Algorithm::Eller), Text::tr("Eller"), Text::tr("Woven row by row. Square cells only.")},
            {key(Algorithm::HuntAndKill), Text::tr("Hunt and kill"),
             Text::tr("Long corridors with long wrong turns.")},
            {key(Algorithm::Division), Text::tr("Recursive division"),
             Text::tr("Rooms within rooms, behind long straight walls. Square cells only.")}};
}

Blueprint beforeOptions(const Recipe& recipe) {
    if (const int level = journeyLevelOf(recipe))
        return journeyStage(level).blueprint;
    for (const LevelPlan& plan : levelPlans)
        if (recipe.level == QLatin1String(plan.key))
            return {.size = recipe.size,
                    .algorithm = plan.algorithm,
                    .grade = plan.grade,
                    .sizeIsAGuess = recipe.size == plan.size};
    return {.size = recipe.size};
}

Blueprint withOptions(Blueprint plan, const Recipe& recipe) {
    plan.shape = fromKey<Shape>(shapeKeys, recipe.text("shape")).value_or(plan.shape);
    plan.algorithm = fromKey<Algorithm>(algorithmKeys, recipe.text("algorithm")).value_or(plan.algorithm);
    plan.loops = recipe.number("loops", plan.loops);
    plan.stars = recipe.number("stars", plan.stars);
    plan.keys = recipe.number("keys", plan.keys);
    plan.enemies = recipe.number("enemies", plan.enemies);
    plan.fog = recipe.text("fog", plan.fog ? "on" : "off") == "on";
    return plan;
}

} // namespace

std::vector<Option> mazeOptions() {
    using Kind = Option::Kind;
    return {{.key = "shape",
             .title = Text::tr("Shape"),
             .kind = Kind::Choice,
             .place = Option::Place::LevelMenu,
             .choices = shapeChoices()},
            {.key = "algorithm",
             .title = Text::tr("Generator"),
             .kind = Kind::Choice,
             .choices = algorithmChoices()},
            {.key = "mask", .title = Text::tr("Outline"), .kind = Kind::Text},
            {.key = "loops", .title = Text::tr("Loops (%)"), .most = 100},
            {.key = "stars", .title = Text::tr("Stars"), .most = mostStars},
            {.key = "keys", .title = Text::tr("Keys"), .most = mostLocks},
            {.key = "enemies", .title = Text::tr("Enemies"), .most = mostEnemies},
            {.key = "fog",
             .title = Text::tr("Fog"),
             .kind = Kind::Choice,
             .choices = {{"off", Text::tr("Off"), {}}, {"on", Text::tr("On"), {}}}},
            {.key = "journey",
             .title = Text::tr("Journey level"),
             .place = Option::Place::Level,
             .least = 1,
             .most = lastJourneyLevel}};
}

QString maskOf(const Recipe& recipe) {
    const int level = journeyLevelOf(recipe);
    return recipe.text("mask", level > 0 ? journeyStage(level).mask : QString());
}

int journeyLevelOf(const Recipe& recipe) {
    return std::clamp(recipe.number("journey"), 0, lastJourneyLevel);
}

Recipe journeyRecipe(int level, bool withEnemies, bool withFog) {
    Recipe recipe{{}, journeyStage(level).blueprint.size, {{"journey", level}}};
    if (!withEnemies)
        recipe.options["enemies"] = 0;
    if (!withFog)
        recipe.options["fog"] = "off";
    return recipe;
}

std::vector<Choice> variationsOf(const Recipe& recipe) {
    const Blueprint plain = beforeOptions(recipe);
    const Blueprint plan = withOptions(plain, recipe);
    std::vector<Choice> variations;
    if (plan.shape != plain.shape)
        variations.push_back(shapeChoices()[static_cast<size_t>(plan.shape)]);
    if (plan.algorithm != plain.algorithm)
        variations.push_back(algorithmChoices()[static_cast<size_t>(plan.algorithm)]);
    if (!recipe.text("mask").isEmpty())
        variations.push_back({"mask", Text::tr("outline"), {}});
    const auto addCount = [&](int Blueprint::*count, const QString& key, const QString& title) {
        if (plan.*count != plain.*count)
            variations.push_back({key.arg(plan.*count), title.arg(plan.*count), {}});
    };
    addCount(&Blueprint::loops, "loops=%1", Text::tr("loops %1%"));
    addCount(&Blueprint::stars, "stars=%1", Text::tr("stars: %1"));
    addCount(&Blueprint::keys, "keys=%1", Text::tr("keys: %1"));
    addCount(&Blueprint::enemies, "enemies=%1", Text::tr("enemies: %1"));
    if (plan.fog != plain.fog)
        variations.push_back(plan.fog ? Choice{"fog", Text::tr("fog"), {}}
                                      : Choice{"no-fog", Text::tr("no fog"), {}});
    return variations;
}

Result<Blueprint> blueprintOf(const Recipe& recipe) {
    Blueprint plan = withOptions(beforeOptions(recipe), recipe);
    if (const auto done = checkBlueprint(plan); !done)
        return done.error();
    if (!maskOf(recipe).isEmpty() && recipe.options.contains(stencilOption)) {
        auto stencil = Stencil::fromText(recipe.text(stencilOption));
        if (!stencil)
            return stencil.error();
        plan.stencil = *std::move(stencil);
    }
    return plan;
}

} // namespace puzzlebox::maze
