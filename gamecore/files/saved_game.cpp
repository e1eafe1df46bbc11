#include "gamecore/files/saved_game.h"

#include "gamecore/base/json.h"
#include "gamecore/base/text.h"
#include "gamecore/files/decode_text.h"
#include "gamecore/files/read_file.h"

#include <QJsonDocument>
#include <limits>

namespace puzzlebox {
namespace {

constexpr int formatVersion = 1;
constexpr int largestInt = std::numeric_limits<int>::max();
constexpr std::int64_t longestGameMs = 1'000'000'000'000;

// In the order of Event::Kind and Pointer::Action. A move goes by its action's name.
const QStringList kindNames{"", "undo", "redo", "assist", "pointer"};
const QStringList pointerNames{"move",     "left-down",   "left-up",  "right-down",
                               "right-up", "middle-down", "middle-up"};

QByteArray compact(const QJsonObject& json) {
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

QByteArray eventToJson(const Event& event, const QStringList& actions) {
    QString rest = QStringLiteral("\"%1\"").arg(kindNames[static_cast<int>(event.kind)]);
    if (event.kind == Event::Kind::Move)
        rest = QStringLiteral("\"%1\",%2").arg(actions[event.move.action]).arg(event.move.cell);
    else if (event.kind == Event::Kind::Pointer)
        rest += QStringLiteral(",\"%1\",%2,%3")
                    .arg(pointerNames[static_cast<int>(event.pointer.action)])
                    .arg(event.pointer.at.x)
                    .arg(event.pointer.at.y);
    return '[' + QByteArray::number(event.ms) + ',' + rest.toUtf8() + ']';
}

std::optional<std::int64_t> timeFromJson(const QJsonValue& value) {
    const std::int64_t ms = value.toInteger(-1);
    return ms >= 0 && ms <= longestGameMs ? std::optional(ms) : std::nullopt;
}

Result<Event> eventFromJson(const QJsonArray& json, const QStringList& actions) {
    const auto ms = timeFromJson(json.at(0));
    const QString name = json.at(1).toString();
    if (!ms || name.isEmpty())
        return Error{FileText::tr("It must begin with a time in milliseconds and a name.")};
    if (const auto action = actions.indexOf(name); action >= 0) {
        const auto cell = wholeNumber(json.at(2), 0, largestInt);
        if (!cell)
            return Error{FileText::tr("The move names no cell.")};
        return Event{Event::Kind::Move, *ms, {static_cast<int>(action), *cell}};
    }
    if (!kindNames.contains(name))
        return Error{FileText::tr("This game has no move called “%1”.").arg(name.left(40))};
    Event event{static_cast<Event::Kind>(kindNames.indexOf(name)), *ms};
    if (event.kind == Event::Kind::Pointer) {
        const auto action = pointerNames.indexOf(json.at(2).toString());
        const auto x = wholeNumber(json.at(3), -largestInt, largestInt);
        const auto y = wholeNumber(json.at(4), -largestInt, largestInt);
        if (action < 0 || !x || !y)
            return Error{FileText::tr("A pointer event needs an action, an x and a y.")};
        event.pointer = {static_cast<Pointer::Action>(action), {*x, *y}};
    }
    return event;
}

Result<> appendEvent(History& history, const QJsonValue& json, const QStringList& actions) {
    const auto event = eventFromJson(json.toArray(), actions);
    if (!event)
        return event.error();
    if (event->ms < history.lastMs())
        return Error{FileText::tr("Its time is earlier than that of the event before it.")};
    if (history.append(*event))
        return {};
    if (event->kind != Event::Kind::Move)
        return Error{FileText::tr("There is no move to undo or redo at that point.")};
    return Error{FileText::tr("The rules do not allow “%1” on cell %2 at that point.")
                     .arg(actions[event->move.action])
                     .arg(event->move.cell)};
}

Result<Playthrough> readPuzzle(Rulebooks rulebooks, const QJsonObject& puzzle) {
    const auto rules = rulebookNamed(rulebooks, puzzle["game"].toString());
    if (!rules)
        return rules.error();
    auto game = (*rules)->load(puzzle);
    if (!game)
        return game.error();
    Recipe recipe = (*rules)->recipeOf(**game);
    return Playthrough{*rules, std::move(recipe), Origin::File, History(std::move(*game))};
}

} // namespace

Result<const Rulebook*> rulebookNamed(Rulebooks rulebooks, const QString& key) {
    QStringList keys;
    for (const Rulebook* rules : rulebooks) {
        if (rules->key() == key)
            return rules;
        keys << rules->key();
    }
    if (key.isEmpty())
        return Error{FileText::tr("No game is named. Choose from: %1.").arg(keys.join(", "))};
    return Error{FileText::tr("There is no game “%1”. Choose from: %2.").arg(key.left(40), keys.join(", "))};
}

bool isSavedGame(const QJsonObject& json) {
    return json.contains("format") || json.contains("puzzle");
}

// Joined as text: a QJsonArray of a million small arrays takes ten times the memory.
Result<QByteArray> writeSavedGame(const Playthrough& playthrough, std::int64_t ms) {
    const QJsonObject puzzle = playthrough.history.game().puzzle();
    QByteArray text = R"({"format":"puzzlebox","version":)" + QByteArray::number(formatVersion) +
                      R"(,"puzzle":)" + compact(puzzle) + R"(,"recipe":)" +
                      compact(playthrough.recipe.toJson(puzzle, playthrough.rules->attachmentField(puzzle))) +
                      R"(,"milliseconds":)" + QByteArray::number(ms);
    if (playthrough.playedBy)
        text += ',' + compact({{"player", *playthrough.playedBy}}).mid(1).chopped(1);
    text += R"(,"events":[)";
    const QStringList actions = playthrough.rules->actions();
    for (const Event& event : playthrough.history.events())
        text += (text.endsWith('[') ? "" : ",") + eventToJson(event, actions);
    text += "]}\n";
    if (text.size() > largestFileBytes)
        return Error{FileText::tr("This game is too long for a file, which may hold %1 MB.")
                         .arg(largestFileMegabytes)};
    return text;
}

Result<Playthrough> readSavedGame(Rulebooks rulebooks, const QJsonObject& json) {
    if (!isSavedGame(json))
        return readPuzzle(rulebooks, json);
    const auto version = wholeNumber(json["version"], 1, largestInt);
    if (json["format"] != "puzzlebox" || !version)
        return Error{FileText::tr("Its “format” and “version” are not those of a Puzzlebox saved game.")};
    if (*version > formatVersion)
        return Error{
            FileText::tr("It was saved by a newer Puzzlebox (format %1). Update Puzzlebox to open it.")
                .arg(*version)};
    auto saved = readPuzzle(rulebooks, json["puzzle"].toObject());
    if (!saved)
        return saved;

    // The recipe only names the level and makes the next game, so one that does not fit is passed over.
    if (const Recipe recipe = Recipe::fromJson(json["recipe"].toObject(), json["puzzle"].toObject());
        saved->rules->validate(recipe))
        saved->recipe = recipe;
    const auto ms = timeFromJson(json["milliseconds"]);
    if (!ms || !json["events"].isArray())
        return Error{FileText::tr("It needs “milliseconds”, a whole number, and “events”, a list.")};
    const QStringList actions = saved->rules->actions();
    const QJsonArray events = json["events"].toArray();
    for (qsizetype index = 0; index < events.size(); ++index)
        if (const auto done = appendEvent(saved->history, events[index], actions); !done)
            return Error{FileText::tr("Event %1 is wrong. %2").arg(index + 1).arg(done.error().message)};
    saved->ms = std::max(*ms, saved->history.lastMs());
    if (json["player"].isString())
        saved->playedBy = tidyName(json["player"].toString());
    if (saved->playedBy || saved->history.score(0).status != Status::Playing)
        saved->origin = Origin::Imported;
    return saved;
}

} // namespace puzzlebox
