#include "app/games/maze/page_looks.h"

#include "app/games/maze/fitting.h"
#include "app/games/maze/masks.h"
#include "gamecore/book/message.h"
#include "gamecore/maze/generate/maze_recipe.h"
#include "gamecore/maze/generate/scenes.h"
#include "widgets/paint/maze/winding/scene_drawing.h"

namespace puzzlebox::maze {
namespace {

using book::PageSpec;

/// From this age on, other mazes come between the scenes: the third and the sixth of every six.
constexpr int youngestForVariety = 6;
constexpr int turnsInRound = 6;

QString inTurn(const QStringList& keys, int turn) {
    return keys[turn % keys.size()];
}

/// The name's first letter, if it is a capital. Other scripts have too many strokes for a few cells.
QString initialOf(const QString& name) {
    const QString initial = book::graphemesOf(name.toUpper()).value(0);
    return initial.size() == 1 && initial[0].isUpper() ? initial : QString();
}

/// Only the plainest outlines can be recognised in the few cells of an easy maze.
QString outlineFor(const PageSpec& page, int turn) {
    const int level = page.step->level;
    if (turn == 0 && !initialOf(page.name).isEmpty())
        return textPrefix + initialOf(page.name);
    QStringList keys{"heart", "house"};
    if (level == 1)
        keys = {"fish", "tree", "star", "moon", "cat"};
    if (level > 1) {
        keys.clear();
        for (const Choice& outline : builtInOutlines())
            keys << outline.key;
    }
    return inTurn(keys, turn + page.deal);
}

bool hasRoomForOutline(const PageSpec& page) {
    constexpr std::array cellsToRecognise{8, 11, 16, 16, 16};
    const Size most = MazeSheet::largestSize(Shape::Square, page.room, corridorFor(page));
    return std::min(most.columns, most.rows) >= cellsToRecognise[page.step->level];
}

/// Shapes and outlines take turns, as far as the book leaves them open.
PageLook plainLook(const PageSpec& page) {
    constexpr std::array shapes{"square", "", "circle", "hex", "", "triangle", ""};
    const auto [round, turn] = std::div(page.turn, static_cast<int>(shapes.size()));
    if (page.hasSize() || page.recipe.options.contains("shape") ||
        page.recipe.options.contains(stencilOption) || specOf(page.recipe).shape == Shape::Winding)
        return {};
    if (const QString shape = shapes[turn]; !shape.isEmpty())
        return {QJsonObject{{"shape", shape}}};
    if (hasRoomForOutline(page) && page.recipe.text("mask") != noOutline)
        return {QJsonObject{{"mask", outlineFor(page, round * 3 + turn / 3)}}};
    return {};
}

/// Every scene once, in an order that the deal decides, with the figures spread evenly among the landscapes.
QStringList sceneOrder(int deal) {
    static const std::array<QStringList, 2> all = [] {
        std::array<QStringList, 2> kinds;
        for (const Choice& scene : allScenes())
            kinds[SceneDrawing::of(scene.key)->setting("clearings") == "yes" ? 0 : 1] << scene.key;
        return kinds;
    }();
    auto [landscapes, figures] = all;
    Random random(deal);
    random.shuffle(landscapes);
    random.shuffle(figures);
    QStringList order;
    while (!landscapes.isEmpty() || !figures.isEmpty())
        order << (figures.size() * all[0].size() > landscapes.size() * all[1].size() || landscapes.isEmpty()
                      ? figures
                      : landscapes)
                     .takeLast();
    return order;
}

bool hasVariety(const PageSpec& page) {
    return page.isPictured && *page.age >= youngestForVariety && isLeftOpen(page) &&
           !page.recipe.options.contains("bridges") && page.letter.isEmpty();
}

PageLook sceneLook(const PageSpec& page, int turn) {
    return {QJsonObject{{"scene", inTurn(sceneOrder(page.deal), turn)}}};
}

/// One whose effort is near that of the pages around it, since they are all put in that order.
PageLook hiddenLook(const PageSpec& page) {
    const int turn = page.deal + page.turn / turnsInRound;
    const double height = page.step->level + page.step->share;
    if (height < 2.6) {
        const QString letter = initialOf(page.name).isEmpty() || page.turn / (4 * turnsInRound) % 2 == 1
                                   ? QString::number(*page.age).left(1)
                                   : initialOf(page.name);
        return {QJsonObject{{revealOption, textPrefix + letter}}, 0};
    }
    if (height < 3.7)
        return {QJsonObject{{revealOption,
                             inTurn({"heart", "rocket", "house", "star", "dinosaur", "tree", "moon"}, turn)}},
                0};
    return {QJsonObject{{revealOption, inTurn({"cat", "fish", "butterfly"}, turn)}}, page.step->level - 1};
}

/// A smooth outline is known at any level. The first is the child's initial, and the rest suit their
/// traveller.
PageLook windingOutlineLook(const PageSpec& page) {
    static const QHash<QString, QString> outlines{
        {"rocket", "star"}, {"cat", "cat"},   {"bee", "butterfly"},   {"dinosaur", "dinosaur"},
        {"mouse", "house"}, {"fish", "fish"}, {"enemy-snail", "tree"}};
    const QString initial = page.turn < 3 ? initialOf(page.name) : QString();
    const QString outline = outlines.value(charactersFor(page).hero.section('/', 1), "heart");
    return {QJsonObject{{"shape", "winding"}, {"mask", initial.isEmpty() ? outline : textPrefix + initial}}};
}

std::vector<PageLook> variedLooks(const PageSpec& page) {
    const auto [round, turn] = std::div(page.turn, turnsInRound);
    const int level = page.step->level;
    const PageLook outline = windingOutlineLook(page);
    if (turn == 5 && level >= 2)
        return {hiddenLook(page), outline};
    if (turn == 5 || page.turn == 2)
        return {outline};
    if (turn == 2)
        return {PageLook{QJsonObject{{"shape", inTurn({"circle", "hex", "triangle"}, round - 1)}}}};
    const PageLook scene = sceneLook(page, page.turn - page.turn / 3);
    if (turn != 4 || level == 0)
        return {scene};
    PageLook bridged = scene;
    bridged.options["bridges"] = level * (level + 1) / 2;
    return {bridged, scene};
}

} // namespace

PaperCharacters charactersFor(const PageSpec& page) {
    return paperCharacters(page.deal + 1 + page.turn);
}

bool isLeftOpen(const PageSpec& page) {
    return !page.hasSize() &&
           std::ranges::none_of(std::array{"shape", "mask", "algorithm", "scene", revealOption},
                                [&](const char* key) { return page.recipe.options.contains(key); });
}

std::vector<PageLook> looksFor(const PageSpec& page) {
    if (page.recipe.text("scene") == anyScene)
        return {sceneLook(page, page.turn)};
    std::vector<PageLook> looks;
    if (hasVariety(page))
        looks = variedLooks(page);
    else if (page.isPictured && isLeftOpen(page))
        looks = {sceneLook(page, page.turn)};
    if (const PageLook plain = plainLook(page); !plain.options.isEmpty())
        looks.push_back(plain);
    // Plain squares fit where other shapes do not, and suit every generator.
    looks.emplace_back();
    // A hidden picture that is too fine for its place is drawn more coarsely.
    if (page.recipe.options.contains(revealOption) && !page.hasSize())
        for (int level = page.step->level - 1; level >= 0; --level)
            looks.push_back({{}, level});
    return looks;
}

// It takes the scene that comes last, so that a book shows all the others first.
std::vector<PageLook> looksForCover(const PageSpec& page) {
    std::vector<PageLook> looks;
    if (page.isPictured)
        looks.push_back({QJsonObject{{"scene", sceneOrder(page.deal).back()}}});
    if (hasRoomForOutline(page))
        looks.push_back({QJsonObject{{"mask", "heart"}}});
    looks.emplace_back();
    return looks;
}

} // namespace puzzlebox::maze
