#include "gamecore/maze/generate/maze_recipe.h"

#include "gamecore/base/stored_names.h"
#include "gamecore/base/text.h"
#include "gamecore/maze/generate/journey.h"
#include "gamecore/maze/generate/levels.h"
#include "gamecore/maze/generate/scenes.h"

namespace puzzlebox::maze {
namespace {

std::vector<Choice> shapeChoices() {
    const auto key = [](Shape shape) { return toKey(shapeKeys, shape); };
    return {{key(Shape::Square), MazeText::tr("Squares"), {}},
            {key(Shape::Hex), MazeText::tr("Hexagons"), {}},
            {key(Shape::Triangle), MazeText::tr("Triangles"), {}},
            {key(Shape::Circle), MazeText::tr("Circle"), {}},
            {key(Shape::Winding), MazeText::tr("Winding"), {}}};
}

std::vector<Choice> algorithmChoices() {
    const auto key = [](Algorithm algorithm) { return toKey(algorithmKeys, algorithm); };
    return {
        {key(Algorithm::Backtracker), MazeText::tr("Backtracker"),
         MazeText::tr("Long winding corridors and few choices.")},
        {key(Algorithm::Kruskal), MazeText::tr("Kruskal"),
         MazeText::tr("Many short dead ends and a choice at every turn.")},
        {key(Algorithm::Prim), MazeText::tr("Prim"),
         MazeText::tr("Bushy, with a fairly direct way through.")},
        {key(Algorithm::Wilson), MazeText::tr("Wilson"),
         MazeText::tr("No habits at all: any maze is as likely as any other.")},
        {key(Algorithm::Eller), MazeText::tr("Eller"), MazeText::tr("Woven row by row. Square cells only.")},
        {key(Algorithm::HuntAndKill), MazeText::tr("Hunt and kill"),
         MazeText::tr("Long corridors with long wrong turns.")},
        {key(Algorithm::Division), MazeText::tr("Recursive division"),
         MazeText::tr("Rooms within rooms, behind long straight walls. Square cells only.")}};
}

std::vector<Choice> sceneChoices() {
    std::vector<Choice> choices{{noScene, MazeText::tr("None")}, {anyScene, MazeText::tr("Any scene")}};
    std::ranges::copy(allScenes(), std::back_inserter(choices));
    return choices;
}

Choice choiceNamed(const std::vector<Choice>& choices, const QString& key) {
    return *std::ranges::find(choices, key, &Choice::key);
}

Spec beforeOptions(const Recipe& recipe) {
    if (const int level = journeyLevelOf(recipe)) {
        const bool choosesKind = std::ranges::any_of(
            std::array{"shape", "algorithm", "mask", "loops", "scene", "bridges", revealOption},
            [&](const char* option) { return recipe.options.contains(option); });
        return choosesKind ? plainJourneySpec(level) : journeySpec(level);
    }
    if (const int difficulty = recipe.number(difficultyOption); difficulty > 0) {
        const LevelSpec& like = levelSpecs[nearestLevel(difficulty)];
        const double leeway = 0.6 + difficulty / 12.0;
        return {.size = like.size,
                .algorithm = like.algorithm,
                .grade = Grade{difficulty - leeway, difficulty + leeway, 1, true, like.grade.demand},
                .sizeIsAGuess = true};
    }
    for (const LevelSpec& level : levelSpecs)
        if (recipe.level == QLatin1String(level.key))
            return {.size = recipe.size,
                    .algorithm = level.algorithm,
                    .grade = level.grade,
                    .sizeIsAGuess = recipe.size == level.size};
    return {.size = recipe.size};
}

Spec withOptions(Spec spec, const Recipe& recipe) {
    spec.bridges = recipe.number("bridges", spec.bridges);
    spec.scene = recipe.text("scene") == noScene ? QString() : recipe.text("scene", spec.scene);
    if (spec.bridges > 0 || !spec.scene.isEmpty())
        spec.shape = Shape::Winding;
    spec.shape = fromKey<Shape>(shapeKeys, recipe.text("shape")).value_or(spec.shape);
    spec.algorithm = fromKey<Algorithm>(algorithmKeys, recipe.text("algorithm")).value_or(spec.algorithm);
    spec.loops = recipe.number("loops", spec.loops);
    spec.stars = recipe.number("stars", spec.stars);
    spec.keys = recipe.number("keys", spec.keys);
    spec.enemies = recipe.number("enemies", spec.enemies);
    spec.reveal = spec.reveal || !recipe.text(revealOption).isEmpty();
    spec.mask = recipe.text(spec.reveal ? revealOption : "mask", spec.mask);
    spec.fog = recipe.text("fog", spec.fog ? "on" : "off") == "on";
    return spec;
}

} // namespace

std::vector<Option> options() {
    using Kind = Option::Kind;
    return {{.key = "shape",
             .title = MazeText::tr("Shape"),
             .kind = Kind::Choice,
             .place = Option::Place::Gallery,
             .choices = shapeChoices()},
            {.key = "scene",
             .title = MazeText::tr("Scene"),
             .kind = Kind::Choice,
             .place = Option::Place::Gallery,
             .choices = sceneChoices()},
            {.key = "mask",
             .title = MazeText::tr("Outline"),
             .kind = Kind::Text,
             .place = Option::Place::Gallery},
            {.key = revealOption,
             .title = MazeText::tr("Hidden picture"),
             .kind = Kind::Text,
             .place = Option::Place::Gallery},
            {.key = stencilOption,
             .title = MazeText::tr("Outline"),
             .kind = Kind::Text,
             .place = Option::Place::Derived},
            {.key = surpriseOption,
             .title = MazeText::tr("Surprise me"),
             .place = Option::Place::Derived,
             .most = 1},
            {.key = "bridges",
             .title = MazeText::tr("Bridges"),
             .place = Option::Place::Gallery,
             .most = mostBridges},
            {.key = "algorithm",
             .title = MazeText::tr("Generator"),
             .kind = Kind::Choice,
             .choices = algorithmChoices()},
            {.key = "loops", .title = MazeText::tr("Loops (%)"), .most = 100},
            {.key = "stars", .title = MazeText::tr("Stars"), .most = mostStars},
            {.key = "keys", .title = MazeText::tr("Keys"), .most = mostLocks},
            {.key = "enemies", .title = MazeText::tr("Enemies"), .most = mostEnemies},
            {.key = "fog",
             .title = MazeText::tr("Fog"),
             .kind = Kind::Choice,
             .choices = {{"off", MazeText::tr("Off"), {}}, {"on", MazeText::tr("On"), {}}}},
            {.key = difficultyOption,
             .title = MazeText::tr("Difficulty"),
             .place = Option::Place::Level,
             .least = 2,
             .most = 300},
            {.key = "journey",
             .title = MazeText::tr("Journey level"),
             .place = Option::Place::Level,
             .least = 1,
             .most = lastJourneyLevel}};
}

QString maskOf(const Recipe& recipe) {
    return withOptions(beforeOptions(recipe), recipe).mask;
}

int journeyLevelOf(const Recipe& recipe) {
    return std::clamp(recipe.number("journey"), 0, lastJourneyLevel);
}

Recipe journeyRecipe(int level, bool withEnemies, bool withFog) {
    Recipe recipe{{}, journeySpec(level).size, {{"journey", level}}};
    if (!withEnemies)
        recipe.options["enemies"] = 0;
    if (!withFog)
        recipe.options["fog"] = "off";
    return recipe;
}

std::vector<Choice> variationsOf(const Recipe& recipe) {
    const Spec plain = beforeOptions(recipe);
    const Spec spec = withOptions(plain, recipe);
    std::vector<Choice> variations;
    // Its records are not split further, or a child's would be a game or two in each of dozens of lists.
    if (recipe.number(difficultyOption) > 0 && journeyLevelOf(recipe) == 0)
        return {{"graded", MazeText::tr("for a child"), {}}};
    // All scenes share their records, as all outlines do.
    if (spec.scene != plain.scene)
        variations.push_back({"scene", MazeText::tr("scene"), {}});
    else if (spec.shape != plain.shape)
        variations.push_back(choiceNamed(shapeChoices(), toKey(shapeKeys, spec.shape)));
    if (spec.algorithm != plain.algorithm)
        variations.push_back(choiceNamed(algorithmChoices(), toKey(algorithmKeys, spec.algorithm)));
    if (!recipe.text("mask").isEmpty())
        variations.push_back({"mask", MazeText::tr("outline"), {}});
    if (spec.reveal != plain.reveal)
        variations.push_back({revealOption, MazeText::tr("hidden picture"), {}});
    const auto addCount = [&](int Spec::* count, const QString& key, const QString& title) {
        if (spec.*count != plain.*count)
            variations.push_back({key.arg(spec.*count), title.arg(spec.*count), {}});
    };
    addCount(&Spec::bridges, "bridges=%1", MazeText::tr("bridges: %1"));
    addCount(&Spec::loops, "loops=%1", MazeText::tr("loops %1%"));
    addCount(&Spec::stars, "stars=%1", MazeText::tr("stars: %1"));
    addCount(&Spec::keys, "keys=%1", MazeText::tr("keys: %1"));
    addCount(&Spec::enemies, "enemies=%1", MazeText::tr("enemies: %1"));
    if (spec.fog != plain.fog)
        variations.push_back(spec.fog ? Choice{"fog", MazeText::tr("fog"), {}}
                                      : Choice{"no-fog", MazeText::tr("no fog"), {}});
    return variations;
}

Spec specOf(const Recipe& recipe) {
    Spec spec = withOptions(beforeOptions(recipe), recipe);
    if (!spec.mask.isEmpty() && recipe.options.contains(stencilOption))
        if (auto stencil = Stencil::fromText(recipe.text(stencilOption)))
            spec.stencil = *std::move(stencil);
    return spec;
}

Result<> checkCombination(const Recipe& recipe) {
    const Spec spec = specOf(recipe);
    if (!recipe.text(revealOption).isEmpty() &&
        (!recipe.text("mask").isEmpty() || journeyLevelOf(recipe) > 0))
        return Error{MazeText::tr("A hidden picture needs a whole maze of its own. "
                                  "Leave out the outline or the Journey level.")};
    if (spec.reveal && spec.algorithm != beforeOptions(recipe).algorithm)
        return Error{MazeText::tr("A hidden picture has its own generator. Leave the generator out.")};
    if (const auto done = checkSpec(spec); !done)
        return done.error();
    if (spec.shape == Shape::Winding && recipe.options.contains("algorithm"))
        return Error{MazeText::tr("Winding paths have a generator of their own. Leave the generator out.")};
    if (!spec.stencil && !spec.mask.isEmpty() && recipe.options.contains(stencilOption))
        return Stencil::fromText(recipe.text(stencilOption)).error();
    return {};
}

} // namespace puzzlebox::maze
