#include "app/cli/window_command.h"

#include "app/files/game_files.h"
#include "app/games/module/child_part.h"
#include "app/players/backup.h"
#include "app/window/application.h"
#include "gamecore/base/text.h"
#include "gamecore/files/document.h"
#include "gamecore/files/read_file.h"

#include <QApplication>
#include <QMimeData>

namespace puzzlebox::cli {
namespace {

/// The game named by --game, or else the first one that takes the board options.
Result<BoardOptions> requestedBoard(const Arguments& arguments) {
    if (arguments.has("game")) {
        const auto rules = rulebookNamed(rulebooks(), arguments.value("game"));
        return rules ? arguments.board(**rules) : rules.error();
    }
    for (const Rulebook* rules : rulebooks())
        if (auto request = arguments.board(*rules))
            return request;
    return arguments.board(*rulebooks().front());
}

/// Whether the only board options are a mine count, or a size for a file that has no board without it.
bool describesItsFile(const Arguments& arguments) {
    for (const QString& name : Arguments::boardOptionNames())
        if (arguments.has(name) && !Arguments::fileOptionNames().contains(name))
            return false;
    if (!arguments.has("size"))
        return true;
    const auto bytes = readFile(arguments.words().front());
    return bytes && !readingsOf(rulebooks(), *bytes);
}

/// Fills in what the window is to show. An exit status means that it is not to open.
std::optional<Exit> readOpening(const Arguments& arguments, Opening& opening) {
    auto request = requestedBoard(arguments);
    opening.module = arguments.has("game") ? request->module : nullptr;
    if (arguments.hasBoardOptions() && arguments.words().isEmpty()) {
        if (const auto status = prepare(*request))
            return status;
        if (opening.forChild)
            request->recipe = request->module->childPart().gentle(request->recipe);
        opening.module = request->module;
        opening.make = [board = *request](const Job& job) {
            return begin(board.module->rules(), board.recipe, board.seed, job);
        };
    } else if (const QString path = arguments.words().value(0); !arguments.words().isEmpty()) {
        opening.file = path;
        opening.context = *arguments.readingContext();
        if (!path.endsWith(backupSuffix) && moduleTaking(*asDropped(path)) == nullptr)
            opening.make = [path, context = opening.context](const Job&) { return openGame(path, context); };
    }
    return std::nullopt;
}

} // namespace

Result<> checkWindowArguments(const Arguments& arguments) {
    if (const auto done =
            arguments.allowOnly(Arguments::boardOptionNames() + QStringList{"game", "as", "player", "child"});
        !done)
        return done.error();
    if (arguments.has("child") && !arguments.words().isEmpty())
        return Error{CommandText::tr("The child mode opens no file. Leave out --child or “%1”.")
                         .arg(arguments.words().front())};
    if (arguments.words().size() > 1)
        return Error{CommandText::tr("“%1” is not a command, and the window opens one file at a time.")
                         .arg(arguments.words().front())};
    if (!arguments.words().isEmpty() && arguments.hasBoardOptions() && !describesItsFile(arguments))
        return Error{CommandText::tr("A file has its own board, so board options do not apply to “%1”.")
                         .arg(arguments.words().front())};
    if (arguments.words().isEmpty() && arguments.has("as"))
        return Error{CommandText::tr("--as says which game a file is for, and no file is given.")};
    if (const auto context = arguments.readingContext(); !arguments.words().isEmpty() && !context)
        return context.error();
    const auto request = requestedBoard(arguments);
    return request ? Result<>() : request.error();
}

Exit runWindow(const Arguments& arguments, const QString& language) {
    QGuiApplication::setDesktopFileName("app.puzzlebox.Puzzlebox");
    Opening opening{.player = arguments.value("player"), .forChild = arguments.has("child")};
    if (const Language spoken(language); const auto status = readOpening(arguments, opening))
        return *status;
    Exit status = Exit::Success;
    // A board that cannot be made ends the program. Whoever double-clicked a file has no terminal, so the
    // window stays, and says why too.
    opening.failed = [&](const Error& error) {
        status = fail(Exit::BadInput, error);
        if (arguments.hasBoardOptions())
            QMetaObject::invokeMethod(qApp, &QCoreApplication::quit, Qt::QueuedConnection);
    };
    const Application application(arguments.dataDir(), language, std::move(opening));
    QApplication::exec();
    return status;
}

} // namespace puzzlebox::cli
