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
        return {.rules = &rules, .puzzle = found.puzzle, .tracing = std::move(found.tracing)};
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

Result<Document> readText(Rulebooks rulebooks, QString text, const ReadingContext& context) {
    if (const QStringView json = quotedJson(text); !json.isEmpty())
        return readJson(rulebooks, json.toUtf8());
    const auto clean = CleanText::of(std::move(text));
    if (!clean)
        return clean.error();
    if (clean->lines().empty())
        return Error{FileText::tr("It is empty.")};
    auto read = firstReading(rulebooks, *clean, [](const Formats& known) { return known.textReaders; });
    if (read && *read)
        return std::move(*read);
    if (auto moves = readMoves(rulebooks, *clean, context); moves && (*moves || !read))
        return std::move(*moves);
    if (read)
        return read->error();
    return Error{FileText::tr("Its text is not a saved game, a replay, a board, a position or a maze.")};
}

} // namespace

Result<> Document::checkCertain() const {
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

Result<Document> readDocument(Rulebooks rulebooks, const QByteArray& bytes, const ReadingContext& context) {
    if (const auto done = checkFileSize(bytes.size()); !done)
        return done.error();
    // A binary file may seem to begin with a brace or a byte-order mark, so one that fits comes first.
    auto binary = firstReading(rulebooks, bytes, [](const Formats& known) { return known.binaryReaders; });
    if (binary && *binary)
        return std::move(*binary);
    std::optional<QString> text = decodeText(bytes);
    if (text ? isJsonObject(*text) : bytes.startsWith("{\"")) {
        const QByteArray json = text ? text->toUtf8() : bytes;
        text.reset();
        return readJson(rulebooks, json);
    }
    if (binary && !text)
        return binary->error();
    if (text)
        return readText(rulebooks, std::move(*text), context);
    return Error{FileText::tr("It is not in a format that Puzzlebox knows, or its beginning is damaged.")};
}

std::optional<Result<Document>> readDocument(Rulebooks rulebooks, const Bitmap& picture) {
    return firstReading(rulebooks, picture,
                        [](const Formats& known) { return std::vector{known.pictureReader}; });
}

Result<QByteArray> writeForeign(const Playthrough& playthrough, const QString& suffix) {
    for (const ExportFormat& format : playthrough.rules->formats().exports)
        if (format.suffix == suffix)
            return format.write(playthrough);
    return Error{FileText::tr("The format .%1 is for another game, not for “%2”.")
                     .arg(suffix, playthrough.rules->title())};
}

} // namespace puzzlebox
