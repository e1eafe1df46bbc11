#include "app/cli/program.h"

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/window_command.h"
#include "app/players/data_folder.h"
#include "app/translations/language.h"
#include "gamecore/base/text.h"
#include "widgets/controls/appearance.h"

#include <QApplication>
#include <QFontDatabase>
#include <QLoggingCategory>
#include <future>

namespace puzzlebox::cli {
namespace {

Exit usageError(const Error& error) {
    return fail(Exit::Usage, {error.message + ' ' + CommandText::tr("See puzzlebox --help.")});
}

// Worded beforehand, since nothing can be translated while the application is being made.
QString noDisplayMessage;

/// Qt aborts where it finds no display. This ends with a message instead.
void explainMissingDisplay(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    static QString firstWarning;
    if (type == QtWarningMsg && firstWarning.isEmpty())
        firstWarning = message.trimmed();
    if (type == QtFatalMsg)
        std::_Exit(static_cast<int>(fail(Exit::BadInput, {noDisplayMessage.arg(firstWarning)})));
}

/// Qt sees only the program's name, since it would take some of our options for its own.
template <typename App>
std::unique_ptr<App> makeApplication(char** argv) {
    static int argc = 1;
    const QtMessageHandler usual = qInstallMessageHandler(explainMissingDisplay);
    auto application = std::make_unique<App>(argc, argv);
    qInstallMessageHandler(usual);
    return application;
}

Result<> checkCommandArguments(const Command& command, const Arguments& arguments) {
    if (command.operand.isEmpty() && arguments.words().size() != 1)
        return Error{CommandText::tr("“%1” takes no further words.").arg(command.name)};
    if (command.takesSeveral && arguments.words().size() < 2)
        return Error{CommandText::tr("“%1” needs at least one %2.").arg(command.name, command.operand)};
    if (!command.takesSeveral && !command.operand.isEmpty() && arguments.words().size() != 2)
        return Error{CommandText::tr("“%1” needs exactly one %2.").arg(command.name, command.operand)};
    return arguments.allowOnly(command.options);
}

Exit runCommand(const Command& command, const Arguments& arguments, const QString& language, char** argv) {
    // Painting text needs a QGuiApplication. These need no display, but on Windows only the usual platform
    // has the fonts.
#ifndef Q_OS_WIN
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    const auto application = makeApplication<QGuiApplication>(argv);
    const Language spoken(language);
    useAppFont();
    return command.run(arguments);
}

/// Answers whatever needs neither a window nor a subcommand: help, the version and a wrong call.
std::optional<Exit> screenArguments(const QStringList& words, const Command* command) {
    Arguments arguments;
    if (const auto done = arguments.parse(words); !done)
        return usageError(done.error());
    if (arguments.has("help") || arguments.has("version")) {
        const Result<> done = print(arguments.has("help") ? arguments.helpText().toUtf8()
                                                          : "puzzlebox " PUZZLEBOX_VERSION "\n");
        return done ? Exit::Success : fail(Exit::BadInput, done.error());
    }
    if (const auto done =
            command != nullptr ? checkCommandArguments(*command, arguments) : checkWindowArguments(arguments);
        !done)
        return usageError(done.error());
    QStringList names;
    for (const Command& known : commands())
        names << known.name;
    noDisplayMessage = CommandText::tr("The window needs a display, and none could be opened (%2). These "
                                       "subcommands work without one: %1. "
                                       "See puzzlebox --help.")
                           .arg(names.join(", "));
    return std::nullopt;
}

Exit run(const QStringList& words, char** argv) {
    QCoreApplication::setApplicationName("puzzlebox");
    QCoreApplication::setApplicationVersion(PUZZLEBOX_VERSION);
    // The call names the language, so its faults are told by a second reading, in that language.
    Arguments arguments;
    static_cast<void>(arguments.parse(words));
    const QString language =
        arguments.has("language")
            ? arguments.value("language")
            : Preferences(DataFolder(arguments.dataDir()).readSettings()).picked(languageSetting);
    const std::vector<Command> all = commands();
    const auto named = std::ranges::find(all, arguments.words().value(0), &Command::name);
    const Command* command = named != all.end() ? &*named : nullptr;
    {
        const auto application = makeApplication<QCoreApplication>(argv);
        const Language spoken(language);
        if (const auto status = screenArguments(words, command))
            return *status;
    }
    if (command != nullptr)
        return runCommand(*command, arguments, language, argv);
    askDesktopForItsScheme();
    const auto application = makeApplication<QApplication>(argv);
    // Listing the fonts is slow and thread-safe, so it is done while the store opens.
    [[maybe_unused]] const auto fontsListed =
        std::async(std::launch::async, [] { QFontDatabase::hasFamily("Inter"); });
    return runWindow(arguments, language);
}

} // namespace

int runProgram(int argc, char** argv) {
    keepStreamsExact();
#ifdef Q_OS_WIN
    // In search of a letter, Qt warns of each old bitmap font that it meets.
    QLoggingCategory::setFilterRules("qt.qpa.fonts.warning=false");
#endif
    return static_cast<int>(run(wordsOfCall(argc, argv), argv));
}

} // namespace puzzlebox::cli
