#include "gamecore/files/document.h"

#include "gamecore/base/text.h"
#include "gamecore/files/decode_text.h"
#include "gamecore/files/read_file.h"

#include <QRegularExpression>

namespace puzzlebox {
namespace {

constexpr int longestTitle = 1000;

Document documentOf(const Rulebook& rules, Imported found) {
    if (!found.replay)
        return {.rules = &rules,
                .puzzle = found.puzzle,
                .tracing = std::move(found.tracing),
                .lacksMineCount = found.lacksMineCount};
    const std::int64_t ms = found.replay->lastMs();
    return {&rules, found.puzzle,
            Playthrough{&rules, rules.recipeOf(found.replay->game()), Origin::Imported,
                        std::move(*found.replay), ms, found.player},
            found.date};
}

/// The first reading that works, or else the complaint of the first reader that knew the format.
template <typename Input, typename ReadersOf>
std::optional<Result<Document>> firstReading(Rulebooks rulebooks, const Input& input, ReadersOf readersOf) {
    std::optional<Result<Document>> complaint;
    for (const Rulebook* rules : rulebooks) {
        for (const auto read : readersOf(rules->formats())) {
            Finding found = read != nullptr ? read(input) : Finding();
            if (found && *found)
                return documentOf(*rules, *std::move(*found));
            if (found && !complaint)
                complaint.emplace(found->error());
        }
    }
    return complaint;
}

/// A sliding board may begin with a brace too, but no name follows it.
bool isJsonObject(QStringView text) {
    const QStringView trimmed = text.trimmed();
    if (!trimmed.startsWith(u'{'))
        return false;
    const QStringView inside = trimmed.sliced(1).trimmed();
    return inside.isEmpty() || !(inside.front() == u'{' || inside.front().isDigit());
}

/// A JSON object with a title or a code fence around it, as it comes out of a message. Empty for none.
QStringView quotedJson(const QString& text) {
    static const QRegularExpression opening(R"(^[ \t]*\{\s*")", QRegularExpression::MultilineOption);
    const qsizetype first = opening.match(text.left(longestTitle)).capturedStart();
    const qsizetype last = text.lastIndexOf(u'}');
    return first < 0 ? QStringView() : QStringView(text).mid(first, last > first ? last + 1 - first : -1);
}

Result<Document> readJson(Rulebooks rulebooks, const QByteArray& bytes) {
    const auto json = parseJsonObject(bytes);
    return json ? readDocument(rulebooks, *json) : json.error();
}

std::optional<Result<Document>> readMoves(Rulebooks rulebooks, const CleanText& text,
                                          const ReadingContext& context) {
    for (const Rulebook* rules : rulebooks)
        if (const auto read = rules->formats().movesReader)
            if (Finding found = read(text, context))
                return *found ? Result<Document>(documentOf(*rules, *std::move(*found))) : found->error();
    return std::nullopt;
}

using Readings = std::vector<Document>;

Result<Readings> only(Result<Document> document) {
    if (!document)
        return document.error();
    Readings readings;
    readings.push_back(*std::move(document));
    return readings;
}

/// What the games make of a text: each one's reading, and the first complaint.
struct Answers {
    Readings readings;
    Failure complaint;
};

template <typename ReadersOf>
Answers askEachGame(Rulebooks rulebooks, const CleanText& text, ReadersOf readersOf) {
    Answers answers;
    for (const Rulebook* rules : rulebooks) {
        auto read = firstReading({&rules, 1}, text, readersOf);
        if (read && *read)
            answers.readings.push_back(*std::move(*read));
        else if (read && !answers.complaint)
            answers.complaint = read->error();
    }
    return answers;
}

Readings asGuesses(Readings readings, bool areGuesses) {
    for (Document& reading : readings)
        reading.isGuess = areGuesses;
    return readings;
}

/// Nothing if none of the games knows the text. `isNamed` if the player has said which it is for.
std::optional<Result<Readings>> readBoard(Rulebooks rulebooks, const CleanText& text,
                                          const ReadingContext& context, bool isNamed) {
    Answers known = askEachGame(rulebooks, text, [](const Formats& its) { return its.textReaders; });
    if (const size_t count = known.readings.size(); count > 0)
        return asGuesses(std::move(known.readings), count > 1);
    if (auto moves = readMoves(rulebooks, text, context); moves && (*moves || !known.complaint))
        return only(std::move(*moves));
    if (known.complaint && !isNamed)
        return *known.complaint;
    Answers guessed =
        askEachGame(rulebooks, text, [](const Formats& its) { return std::vector{its.guessingReader}; });
    if (!guessed.readings.empty())
        return asGuesses(std::move(guessed.readings), !isNamed);
    if (const Failure complaint = known.complaint ? known.complaint : guessed.complaint; complaint && isNamed)
        return *complaint;
    return std::nullopt;
}

Result<Readings> readText(Rulebooks rulebooks, QString text, const ReadingContext& context) {
    if (const QStringView json = quotedJson(text); !json.isEmpty())
        return only(readJson(rulebooks, json.toUtf8()));
    const auto clean = CleanText::of(std::move(text));
    if (!clean)
        return clean.error();
    if (clean->lines().empty())
        return Error{FileText::tr("It is empty.")};
    if (const auto named = std::ranges::find(rulebooks, context.game, &Rulebook::key);
        named != rulebooks.end())
        if (auto read = readBoard({named, 1}, *clean, context, true))
            return std::move(*read);
    if (auto read = readBoard(rulebooks, *clean, context, false))
        return std::move(*read);
    return Error{FileText::tr("Its text is not a saved game, a replay, a board, a position or a maze.")};
}

Result<Readings> readBytes(Rulebooks rulebooks, const QByteArray& bytes, const ReadingContext& context) {
    // A binary file may seem to begin with a brace or a byte-order mark, so one that fits comes first.
    auto binary = firstReading(rulebooks, bytes, [](const Formats& known) { return known.binaryReaders; });
    if (binary && *binary)
        return only(std::move(*binary));
    std::optional<QString> text = decodeText(bytes);
    if (text ? isJsonObject(*text) : bytes.startsWith("{\"")) {
        const QByteArray json = text ? text->toUtf8() : bytes;
        text.reset();
        return only(readJson(rulebooks, json));
    }
    if (binary && !text)
        return binary->error();
    if (text)
        return readText(rulebooks, std::move(*text), context);
    return Error{FileText::tr("It is not in a format that Puzzlebox knows, or its beginning is damaged.")};
}

} // namespace

Result<> Document::checkCertain() const {
    if (tracing && tracing->doubts.empty() && lacksMineCount)
        return Error{FileText::tr(
            "A screenshot does not say how many mines its board has. Give the count as --mines N.")};
    if (!tracing || tracing->doubts.empty())
        return {};
    const QPoint first = tracing->pixelOf(tracing->doubts.front()).toPoint();
    return Error{
        FileText::tr("The picture is unclear near pixel %1, %2 (doubtful places: %3). Open it in the "
                     "window to check the reading.")
            .arg(first.x())
            .arg(first.y())
            .arg(tracing->doubts.size())};
}

Result<Playthrough> Document::toPlaythrough() && {
    if (const auto done = checkCertain(); !done)
        return done.error();
    if (played)
        return std::move(*played);
    return readSavedGame({&rules, 1}, puzzle);
}

Result<Document> readDocument(Rulebooks rulebooks, const QJsonObject& json) {
    if (!isSavedGame(json)) {
        const auto rules = rulebookNamed(rulebooks, json["game"].toString());
        return rules ? Result<Document>(Document{*rules, json}) : rules.error();
    }
    auto saved = readSavedGame(rulebooks, json);
    if (!saved)
        return saved.error();
    return Document{saved->rules, saved->history.game().puzzle(), *std::move(saved)};
}

Result<Readings> readingsOf(Rulebooks rulebooks, const QByteArray& bytes, const ReadingContext& context) {
    if (const auto done = checkFileSize(bytes.size()); !done)
        return done.error();
    auto readings = readBytes(rulebooks, bytes, context);
    if (!readings)
        return readings;
    if (const Rulebook& found = *readings->front().rules;
        !context.game.isEmpty() && found.key() != context.game)
        return Error{FileText::tr("It cannot be read with --as %1. It looks like a file for “%2”.")
                         .arg(context.game, found.title())};
    for (Document& reading : *readings)
        if (const auto done = applyMineCount(reading, context); !done)
            return done.error();
    return readings;
}

Result<Document> settled(Readings readings) {
    if (!readings.front().needsAsking())
        return std::move(readings.front());
    if (!readings.front().isGuess)
        return Error{FileText::tr("The position does not say how many mines its board has. Give the count as "
                                  "--mines N, or write the columns, rows and mines above it, like 9x9x10.")};
    QStringList ways;
    for (const Document& reading : readings)
        ways << FileText::tr("--as %1 for “%2”")
                    .arg(reading.rules->key() + (reading.lacksMineCount ? " --mines N" : ""),
                         reading.rules->title());
    return Error{FileText::tr("It does not say which game it is for. Choose with %1.")
                     .arg(ways.join(FileText::tr(", or ")))};
}

Result<> applyMineCount(Document& document, const ReadingContext& context) {
    if (!context.mines)
        return {};
    if (std::exchange(document.lacksMineCount, false)) {
        document.puzzle["mines"] = *context.mines;
        return {};
    }
    const auto facts = document.puzzle.contains("mines") ? Result<QJsonObject>(document.puzzle)
                                                         : document.rules->describe(document.puzzle, false);
    if (const int own = facts ? (*facts)["mines"].toInt(*context.mines) : *context.mines;
        own != *context.mines)
        return Error{
            FileText::tr("Its own count of mines is %1, and --mines says %2.").arg(own).arg(*context.mines)};
    return {};
}

Result<Document> readDocument(Rulebooks rulebooks, const QByteArray& bytes, const ReadingContext& context) {
    auto readings = readingsOf(rulebooks, bytes, context);
    return readings ? settled(*std::move(readings)) : readings.error();
}

std::optional<Result<Document>> readDocument(Rulebooks rulebooks, const Bitmap& picture,
                                             const ReadingContext& context) {
    const auto doubtsOf = [](const Document& document) {
        return document.tracing ? document.tracing->doubts.size() : 0;
    };
    std::optional<Result<Document>> best;
    // Mazes come last: any line drawing is a little like one, and takes long to rule out.
    for (auto next = rulebooks.rbegin(); next != rulebooks.rend(); ++next) {
        const Rulebook* rules = *next;
        if ((!context.game.isEmpty() && rules->key() != context.game) ||
            (best && *best && doubtsOf(**best) == 0))
            continue;
        auto read = firstReading({&rules, 1}, picture,
                                 [](const Formats& its) { return std::vector{its.pictureReader}; });
        if (read && (!best || (*read && (!*best || doubtsOf(**read) < doubtsOf(**best)))))
            best = std::move(read);
    }
    if (const auto done = best && *best ? applyMineCount(**best, context) : Result<>(); !done)
        return done.error();
    return best;
}

Result<QByteArray> writeForeign(const Playthrough& playthrough, const QString& suffix) {
    for (const ExportFormat& format : playthrough.rules->formats().exports)
        if (format.suffix == suffix)
            return format.write(playthrough);
    return Error{FileText::tr("The format .%1 is for another game, not for “%2”.")
                     .arg(suffix, playthrough.rules->title())};
}

} // namespace puzzlebox
