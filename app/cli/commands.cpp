#include "app/cli/commands.h"

#include "app/cli/book_command.h"
#include "app/cli/import_command.h"
#include "app/cli/review_json.h"
#include "app/cli/terminal_progress.h"
#include "app/files/game_files.h"
#include "app/files/opening.h"
#include "app/players/play_settings.h"
#include "app/players/records.h"
#include "gamecore/base/text.h"
#include "gamecore/files/read_file.h"
#include "widgets/controls/preferences.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <iostream>

namespace puzzlebox::cli {
namespace {

constexpr int mostPuzzles = 1'000'000;

using Question = std::function<Result<QJsonObject>(const Document&)>;

Result<> printLine(const QJsonObject& json) {
    return print(QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n');
}

Exit finish(const Result<>& done) {
    return done ? Exit::Success : fail(Exit::BadInput, done.error());
}

/// The next line of standard input that is not blank. Of a line past the limit, only enough to refuse is
/// kept. QFile::readLine would end a piped line at a zero byte, which UTF-16 is full of.
std::optional<QByteArray> nextLine() {
    static QByteArray room(largestFileBytes + 2, Qt::Uninitialized);
    std::ios::sync_with_stdio(false);
    while (std::cin.peek() != EOF) {
        QByteArray line = room.first(std::cin.get(room.data(), room.size()).gcount());
        std::cin.clear();
        std::cin.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
        if (!line.trimmed().isEmpty())
            return line;
    }
    return std::nullopt;
}

bool isOneObject(const QByteArray& line) {
    return line.contains('{') && line.trimmed().endsWith('}');
}

Error takesJson() {
    return {CommandText::tr("Standard input takes JSON, one object a line. Save anything else as a file, and "
                            "give its name instead of -.")};
}

/// A puzzle that is whole on one line is read in any format.
Result<Document> documentOnLine(const QByteArray& line, const ReadingContext& context) {
    auto document = readDocument(rulebooks(), line, context);
    if (document || isOneObject(line))
        return document;
    return Error{takesJson().message + ' ' +
                 CommandText::tr("This line cannot be used by itself. %1").arg(document.error().message)};
}

Result<Playthrough> gameOnStandardInput(const ReadingContext& context) {
    const QByteArray line = nextLine().value_or(QByteArray());
    auto document = documentOnLine(line, context);
    // The first row of a board can be a smaller board.
    if (document && !isOneObject(line) && nextLine())
        return takesJson();
    return document ? std::move(*document).toPlaythrough() : document.error();
}

Exit runNew(const Arguments& arguments) {
    const auto rules = rulebookNamed(rulebooks(), arguments.words()[1]);
    auto request = rules ? arguments.board(**rules) : rules.error();
    if (!request)
        return fail(Exit::Usage, request.error());
    const int count = arguments.has("count") ? arguments.value("count").toInt() : 1;
    if (count < 1 || count > mostPuzzles)
        return fail(Exit::Usage,
                    {CommandText::tr("The count must be a whole number from 1 to %1.").arg(mostPuzzles)});
    if (const auto status = prepare(*request))
        return *status;
    Random random(request->seed ? *request->seed : freshSeed());
    for (int made = 0; made < count; ++made) {
        const auto game = (*rules)->create(request->recipe, random, Rulebook::Dealing::Now, {});
        if (const auto done = game ? printLine((*game)->puzzle()) : game.error(); !done)
            return finish(done);
    }
    return Exit::Success;
}

/// The facts of a document's puzzle. A saved game or a replay adds how it went.
Result<QJsonObject> infoOn(const Document& document, bool withGraph) {
    auto answer = document.rules->describe(document.puzzle, withGraph);
    if (!answer || !document.played)
        return answer;
    const Playthrough& played = *document.played;
    const Score score = played.history.score(played.ms);
    QJsonObject facts = played.rules->describePlay(played.history);
    for (const QJsonObject& more : {played.rules->describeTime(played.history, played.ms), *answer})
        for (const QString& key : more.keys())
            facts[key] = more[key];
    facts["status"] = statusKey(score.status);
    facts["won"] = score.status == Status::Won;
    facts["seconds"] = static_cast<double>(score.ms) / 1000;
    facts["steps"] = score.steps;
    facts["assisted"] = score.status == Status::Won ? score.assisted : played.history.isAssisted();
    if (played.playedBy)
        facts["player"] = *played.playedBy;
    return facts;
}

/// A picture may leave open what only the window can ask.
Result<> checkUsable(const Document& document) {
    if (auto certain = document.checkCertain(); !certain || !document.needsAsking())
        return certain;
    std::vector<Document> readings;
    readings.push_back(
        {.rules = document.rules, .isGuess = document.isGuess, .lacksMineCount = document.lacksMineCount});
    return settled(std::move(readings)).error();
}

Exit answer(const Arguments& arguments, const Question& question) {
    const QString path = arguments.words()[1];
    const auto context = arguments.readingContext();
    if (!context)
        return fail(Exit::Usage, context.error());
    const auto ask = [&](const Result<Document>& document) {
        const auto usable = document ? checkUsable(*document) : document.error();
        return usable ? question(*document) : usable.error();
    };
    if (path != "-") {
        const auto bytes = readFile(path);
        const auto reply = bytes ? ask(documentIn(*bytes, *context)) : bytes.error();
        return finish(reply ? printLine(*reply) : aboutFile(path, reply.error()));
    }
    Exit status = Exit::Success;
    while (const auto line = nextLine()) {
        const auto reply = ask(documentOnLine(*line, *context));
        if (!reply)
            status = fail(Exit::BadInput, reply.error());
        if (const auto done = printLine(reply ? *reply : QJsonObject{{"error", reply.error().message}});
            !done)
            return finish(done);
    }
    return status;
}

Exit runInfo(const Arguments& arguments) {
    const bool withGraph = arguments.has("graph");
    return answer(arguments, [=](const Document& document) { return infoOn(document, withGraph); });
}

Exit runSolve(const Arguments& arguments) {
    return answer(arguments, [&](const Document& document) {
        TerminalProgress progress(TerminalProgress::Interrupt::Kills);
        const Job job =
            TerminalProgress::isWatched() ? progress.stage(CommandText::tr("Searching: %1%")) : Job();
        return document.rules->solve(document.puzzle, {.fast = arguments.has("fast"), .job = job});
    });
}

Exit runReview(const Arguments& arguments) {
    return answer(arguments, reviewToJson);
}

Exit runExport(const Arguments& arguments) {
    const QString out = arguments.value("output");
    if (!exportFormats().contains(QFileInfo(out).suffix().toLower()))
        return fail(Exit::Usage, {CommandText::tr("Export needs -o and a file name that ends in one of: .%1.")
                                      .arg(exportFormats().join(", ."))});
    const QString path = arguments.words()[1];
    const auto context = arguments.readingContext();
    if (!context)
        return fail(Exit::Usage, context.error());
    const auto game = path == "-" ? gameOnStandardInput(*context) : openGame(path, *context);
    if (!game)
        return finish(game.error());
    const Preferences preferences(readLastSettings(DataFolder(arguments.dataDir())));
    return finish(
        exportGame(*game, out, arguments.has("solution"), moduleOf(*game->rules).character(preferences)));
}

Exit runRecords(const Arguments& arguments) {
    const auto csv =
        recordsCsv(DataFolder(arguments.dataDir()), rulebooks(),
                   arguments.has("player") ? std::optional(arguments.value("player")) : std::nullopt);
    return finish(csv ? print(*csv) : csv.error());
}

} // namespace

std::vector<Command> commands() {
    return {{"new", "GAME", Arguments::boardOptionNames() << "count", runNew},
            {"info", "FILE", Arguments::fileOptionNames() << "graph", runInfo},
            {"solve", "FILE", Arguments::fileOptionNames() << "fast", runSolve},
            {"review", "FILE", {"as"}, runReview},
            {"export", "FILE",
             Arguments::fileOptionNames() << "o"
                                          << "output"
                                          << "solution",
             runExport},
            bookCommand(),
            {"records", {}, {"player"}, runRecords},
            importCommand()};
}

std::optional<Exit> prepare(BoardOptions& request) {
    auto decoded = request.module->withPictures(request.recipe);
    if (!decoded)
        return fail(Exit::BadInput, decoded.error());
    request.recipe = std::move(*decoded);
    const Result<> valid = request.module->rules().validate(request.recipe);
    return valid ? std::nullopt : std::optional(fail(Exit::Usage, valid.error()));
}

} // namespace puzzlebox::cli
