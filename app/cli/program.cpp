#include "app/cli/program.h"

#include "app/cli/commands.h"
#include "app/files/game_files.h"
#include "app/window/main_window.h"
#include "gamecore/base/text.h"
#include "widgets/parts/appearance.h"

#include <QApplication>
#include <QDir>
#include <QMimeData>

namespace puzzlebox::cli {
namespace {

Exit wrongCall(const Error& error) {
    return fail(Exit::WrongCall, {error.message + ' ' + Text::tr("See puzzlebox --help.")});
}

/// Qt aborts where it finds no display. This ends with a message instead.
void explainMissingDisplay(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    static QString firstWarning;
    if (type == QtWarningMsg && firstWarning.isEmpty())
        firstWarning = message.trimmed();
    if (type != QtFatalMsg)
        return;
    QStringList names;
    for (const Command& command : commands())
        names << command.name;
    const Error error{Text::tr("The window needs a display, and none could be opened (%1). These subcommands "
                               "work without one: %2. "
                               "See puzzlebox --help.")
                          .arg(firstWarning, names.join(", "))};
    std::_Exit(static_cast<int>(fail(Exit::BadInput, error)));
}

/// The game named by --game, or else the first one that takes the board options.
Result<BoardRequest> requestedBoard(const Call& call) {
    if (call.has("game")) {
        const auto rules = rulebookNamed(rulebooks(), call.value("game"));
        return rules ? call.boardRequest(**rules) : rules.error();
    }
    for (const Rulebook* rules : rulebooks())
        if (auto request = call.boardRequest(*rules))
            return request;
    return call.boardRequest(*rulebooks().front());
}

Exit runWindow(const Call& call, int& argc, char** argv) {
    if (const Failure failure = call.allowOnly(Call::boardOptions() << "game"))
        return wrongCall(*failure);
    if (call.words().size() > 1)
        return wrongCall({Text::tr("“%1” is not a command, and the window opens one file at a time.")
                              .arg(call.words().front())});
    if (!call.words().isEmpty() && call.hasBoardOptions())
        return wrongCall({Text::tr("A file has its own board, so board options do not apply to “%1”.")
                              .arg(call.words().front())});
    auto request = requestedBoard(call);
    if (!request)
        return wrongCall(request.error());

    const QtMessageHandler usual = qInstallMessageHandler(explainMissingDisplay);
    const QApplication application(argc, argv);
    qInstallMessageHandler(usual);

    Opening opening{call.has("game") ? request->row : nullptr};
    if (call.hasBoardOptions()) {
        if (const auto status = prepare(*request))
            return *status;
        auto game = begin(request->row->rules, request->recipe, request->seed);
        if (!game)
            return fail(Exit::BadInput, game.error());
        opening.game = std::move(*game);
    } else if (!call.words().isEmpty() && rowTaking(*asDropped(call.words().front())) != nullptr) {
        opening.otherFile = call.words().front();
    } else if (!call.words().isEmpty()) {
        // Whoever double-clicked the file has no terminal, so the window opens and says it too.
        if (auto game = openGame(call.words().front()))
            opening.game = std::move(*game);
        else
            fail(Exit::BadInput, *(opening.problem = game.error()));
    }
    const bool fileRefused = opening.problem.has_value();
    Preferences preferences(QDir(call.dataDir()).absoluteFilePath("settings.ini"));
    setUpAppearance(preferences);
    Store store(call.dataDir());
    MainWindow window(store, preferences, std::move(opening));
    window.show();
    QApplication::exec();
    return fileRefused ? Exit::BadInput : Exit::Success;
}

Exit runCommand(const Command& command, const Call& call, int& argc, char** argv) {
    if (const Failure failure = call.allowOnly(command.options))
        return wrongCall(*failure);
    if (command.operand.isEmpty() && call.words().size() != 1)
        return wrongCall({Text::tr("“%1” takes no further words.").arg(command.name)});
    if (!command.operand.isEmpty() && call.words().size() != 2)
        return wrongCall({Text::tr("“%1” needs exactly one %2.").arg(command.name, command.operand)});
    // Painting text needs a QGuiApplication, and this one needs no display.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // What Qt has to say about a missing desktop is no news to a subcommand.
    const QtMessageHandler usual = qInstallMessageHandler(explainMissingDisplay);
    const QGuiApplication application(argc, argv);
    qInstallMessageHandler(usual);
    useAppFont();
    return command.run(call);
}

Exit run(const QStringList& arguments, char** argv) {
    QCoreApplication::setApplicationName("puzzlebox");
    QCoreApplication::setApplicationVersion(PUZZLEBOX_VERSION);
    Call call;
    if (const Failure failure = call.parse(arguments))
        return wrongCall(*failure);
    if (call.has("help") || call.has("version")) {
        const Failure failure =
            print(call.has("help") ? call.helpText().toUtf8() : "puzzlebox " PUZZLEBOX_VERSION "\n");
        return failure ? fail(Exit::BadInput, *failure) : Exit::Success;
    }
    if (call.value("language").startsWith("zh"))
        fail(Exit::Success, {"This version has no Chinese text, so it speaks English."});
    // Qt sees only the program's name, since it would take some of our options for its own.
    int argc = 1;
    for (const Command& command : commands())
        if (call.words().value(0) == command.name)
            return runCommand(command, call, argc, argv);
    return runWindow(call, argc, argv);
}

} // namespace

int runProgram(int argc, char** argv) {
    QStringList arguments;
    for (const char* argument : std::span(argv, argc))
        arguments << QString::fromLocal8Bit(argument);
    return static_cast<int>(run(arguments, argv));
}

} // namespace puzzlebox::cli
