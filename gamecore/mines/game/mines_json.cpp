#include "gamecore/mines/game/mines_json.h"

#include "gamecore/base/json.h"
#include "gamecore/base/stored_names.h"
#include "gamecore/base/text.h"
#include "gamecore/mines/generate/mines_recipe.h"
#include "gamecore/mines/generate/trial.h"
#include "gamecore/mines/model/position_json.h"
#include "gamecore/mines/solver/fitting_layout.h"
#include "gamecore/play/validation.h"

namespace puzzlebox::mines {
namespace {

/// The board as a recipe, so that the rules check its size, its mines and the names of its choices.
Result<Spec> specFromJson(const QJsonObject& json, Size size, int mines) {
    Recipe recipe{{}, size, {{"mines", mines}, {"deal", toKey(dealKeys, Deal::Classic)}}};
    for (const char* key : {"deal", "technique", "lesson", hiderOption})
        if (json.contains(key))
            recipe.options[key] = json[key];
    return checkedSpecOf(recipe);
}

Result<std::unique_ptr<MinesGame>> undealtFromJson(const QJsonObject& json) {
    const auto spec =
        specFromJson(json, {json["columns"].toInt(), json["rows"].toInt()}, json["mines"].toInt());
    if (!spec)
        return spec.error();
    // No seed is kept: whoever could read it could work out the mines of a board that counts as unseen.
    return std::make_unique<MinesGame>(*spec, freshSeed());
}

Result<std::unique_ptr<MinesGame>> lessonFromJson(const QJsonObject& json, Puzzle puzzle, Lesson lesson) {
    const Size size = puzzle.layout.size();
    const auto position = positionFromJson(json);
    if (!position)
        return position.error();
    const Error misfit{
        MinesText::tr("A lesson's “position” and “numbers” must be those of its layout, partly played.")};
    if (position->size() != size)
        return misfit;
    puzzle.lesson = {lesson, *position};
    for (const auto& value : json["numbers"].toArray()) {
        const auto number = cellFromJson(size, value);
        if (!number || !position->isOpen(*number))
            return misfit;
        puzzle.lesson->numbers.push_back(*number);
    }
    auto game = std::make_unique<MinesGame>(std::move(puzzle));
    if (game->position() != *position || game->status() != Status::Playing)
        return misfit;
    return game;
}

/// A position is played on the layout that it was saved with, or else always on the same one that fits.
Result<std::unique_ptr<MinesGame>> positionGameFromJson(const QJsonObject& json) {
    const auto position = positionFromJson(json);
    if (!position)
        return position.error();
    const auto spec = specFromJson(json.contains(hiderOption) ? QJsonObject{{hiderOption, json[hiderOption]}}
                                                              : QJsonObject(),
                                   position->size(), position->mineCount());
    if (!spec)
        return spec.error();
    Random random(1);
    auto layout =
        json.contains("layout") ? layoutFromJson(json["layout"].toArray()) : fittingLayout(*position, random);
    if (!layout)
        return layout.error();
    const Error misfit{MinesText::tr("The “position” is not that of its “layout”, partly played.")};
    if (layout->size() != position->size())
        return misfit;
    auto game = std::make_unique<MinesGame>(
        Puzzle{.layout = std::move(*layout), .given = *position, .hider = spec->hider});
    if (game->position() != *position || game->status() == Status::Lost)
        return misfit;
    // In hide-and-seek a flag is a friend who was found.
    for (int cell = 0; cell < position->size().cells() && game->isHideAndSeek(); ++cell)
        if (position->isFlagged(cell) && !game->field().layout().isMine(cell))
            return misfit;
    return game;
}

/// A file is not taken at its word. `game` is unplayed.
Result<> checkPromise(const MinesGame& game) {
    const Layout& layout = game.field().layout();
    if (game.deal() == Deal::Classic)
        return {};
    if (!game.lesson() && (!game.start() || !layout.isBlank(*game.start())))
        return Error{MinesText::tr("This deal needs a “start” that opens an area.")};
    if (game.deal() == Deal::NoGuess && !Trial(game.size(), game.mineCount()).play(layout, game.position()))
        return Error{
            MinesText::tr("The board's “deal” says no-guess, but it cannot be finished without guessing.")};
    return {};
}

} // namespace

Result<Layout> layoutFromJson(const QJsonArray& rows) {
    const Size size{static_cast<int>(rows.at(0).toString().size()), static_cast<int>(rows.size())};
    if (const auto done = validateSides(size, largestSide); !done)
        return done.error();
    std::vector<int> mines;
    for (int y = 0; y < size.rows; ++y) {
        const QString row = rows[y].toString();
        if (row.size() != size.columns)
            return Error{
                MinesText::tr("The layout's rows differ in length: row 1 has %1 cells, and row %2 has %3.")
                    .arg(size.columns)
                    .arg(y + 1)
                    .arg(row.size())};
        for (int x = 0; x < size.columns; ++x) {
            if (row[x] == '*')
                mines.push_back(size.cellAt({x, y}));
            else if (row[x] != '.')
                return Error{
                    MinesText::tr(
                        "Row %1, column %2 of the layout is “%3”. Write * for a mine and . for a safe cell.")
                        .arg(y + 1)
                        .arg(x + 1)
                        .arg(row[x])};
        }
    }
    return Layout(size, mines);
}

QJsonObject puzzleToJson(const Puzzle& puzzle) {
    const Size size = puzzle.layout.size();
    const auto letterOf = [&](int cell) { return puzzle.layout.isMine(cell) ? u'*' : u'.'; };
    QJsonObject json{{"game", "mines"},
                     {"layout", rowsToJson<QString>(size, letterOf)},
                     {"deal", toKey(dealKeys, puzzle.deal)}};
    if (puzzle.start)
        json["start"] = cellToJson(size, *puzzle.start);
    if (puzzle.given) {
        json["mines"] = puzzle.layout.mineCount();
        json["position"] = positionToJson(*puzzle.given);
    }
    if (!puzzle.hider.isEmpty())
        json[hiderOption] = puzzle.hider;
    if (puzzle.lesson) {
        json["lesson"] = toKey(lessonKeys, puzzle.lesson->lesson);
        json["mines"] = puzzle.layout.mineCount();
        json["position"] = positionToJson(puzzle.lesson->position);
        json["numbers"] = cellsToJson(size, puzzle.lesson->numbers);
    }
    return json;
}

QJsonObject puzzleToJson(const Spec& spec) {
    QJsonObject json{{"game", "mines"},
                     {"columns", spec.size.columns},
                     {"rows", spec.size.rows},
                     {"mines", spec.mines},
                     {"deal", toKey(dealKeys, spec.deal)}};
    if (spec.technique)
        json["technique"] = toKey(techniqueKeys, *spec.technique);
    return json;
}

Result<std::unique_ptr<MinesGame>> puzzleFromJson(const QJsonObject& json) {
    if (json.contains("position") && !(json.contains("lesson") && json.contains("layout")))
        return positionGameFromJson(json);
    if (json.contains(hiderOption))
        return Error{MinesText::tr("A “hider” needs a “position” to start from, and no lesson.")};
    if (!json.contains("layout") && json.contains("columns"))
        return undealtFromJson(json);
    if (!json["layout"].isArray())
        return Error{
            MinesText::tr("A Minesweeper board needs a “layout”: a list of rows of * and . characters.")};
    auto layout = layoutFromJson(json["layout"].toArray());
    if (!layout)
        return layout.error();
    const auto spec = specFromJson(json, layout->size(), layout->mineCount());
    if (!spec)
        return spec.error();
    const std::optional<int> start = cellFromJson(layout->size(), json["start"]);
    const bool namesStart = !json["start"].isUndefined() && !json["start"].isNull();
    if (namesStart && (!start || layout->isMine(*start)))
        return Error{
            MinesText::tr("The “start” must be [x, y] of a safe cell on the board, counted from 0.")};
    Puzzle puzzle{std::move(*layout), start, spec->deal};
    auto game = spec->lesson ? lessonFromJson(json, std::move(puzzle), *spec->lesson)
                             : std::make_unique<MinesGame>(std::move(puzzle));
    if (const auto done = game ? checkPromise(**game) : Result<>(); !done)
        return done.error();
    return game;
}

} // namespace puzzlebox::mines
