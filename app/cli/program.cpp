#include "app/cli/program.h"

#include "app/cli/commands.h"
#include "app/cli/font_warm_up.h"
#include "app/cli/window_command.h"
#include "app/language.h"
#include "gamecore/base/text.h"
#include "widgets/parts/appearance.h"

#include <QApplication>

namespace puzzlebox::cli {
namespace {

Exit wrongCall(const Error& error) {
    return fail(Exit::WrongCall, {error.message + ' ' + Text::tr("See puzzlebox --help.")});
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
template <typename Application>
std::unique_ptr<Application> makeApplication(char** argv) {
    static int argc = 1;
    const QtMessageHandler usual = qInstallMessageHandler(explainMissingDisplay);
    auto application = std::make_unique<Application>(argc, argv);
    qInstallMessageHandler(usual);
    return application;
}

Failure checkCommandCall(const Command& command, const Call& call) {
    if (command.operand.isEmpty() && call.words().size() != 1)
        return Error{Text::tr("“%1” takes no further words.").arg(command.name)};
    if (!command.operand.isEmpty() && call.words().size() != 2)
        return Error{Text::tr("“%1” needs exactly one %2.").arg(command.name, command.operand)};
    return call.allowOnly(command.options);
}

Exit runCommand(const Command& command, const Call& call, const QString& language, char** argv) {
    // Painting text needs a QGuiApplication, and this one needs no display.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const auto application = makeApplication<QGuiApplication>(argv);
    const Language spoken(language);
    useAppFont();
    return command.run(call);
}

/// Answers whatever needs neither a window nor a subcommand: help, the version and a wrong call.
std::optional<Exit> screenCall(const QStringList& arguments, const Command* command) {
    Call call;
    if (const Failure failure = call.parse(arguments))
        return wrongCall(*failure);
    if (call.has("help") || call.has("version")) {
        const Failure failure =
            print(call.has("help") ? call.helpText().toUtf8() : "puzzlebox " PUZZLEBOX_VERSION "\n");
        return failure ? fail(Exit::BadInput, *failure) : Exit::Success;
    }
    if (const Failure failure = command != nullptr ? checkCommandCall(*command, call) : checkWindowCall(call))
        return wrongCall(*failure);
    QStringList names;
    for (const Command& known : commands())
        names << known.name;
    noDisplayMessage = Text::tr("The window needs a display, and none could be opened (%2). These "
                                "subcommands work without one: %1. "
                                "See puzzlebox --help.")
                           .arg(names.join(", "));
    return std::nullopt;
}

Exit run(const QStringList& arguments, char** argv) {
    QCoreApplication::setApplicationName("puzzlebox");
    QCoreApplication::setApplicationVersion(PUZZLEBOX_VERSION);
    // The call names the language, so its faults are told by a second reading, in that language.
    Call call;
    call.parse(arguments);
    const QString language = call.has("language") ? call.value("language")
                                                  : Preferences(call.settingsPath()).picked(languageSetting);
    const std::vector<Command> all = commands();
    const auto named = std::ranges::find(all, call.words().value(0), &Command::name);
    const Command* command = named != all.end() ? &*named : nullptr;
    {
        const auto application = makeApplication<QCoreApplication>(argv);
        const Language spoken(language);
        if (const auto status = screenCall(arguments, command))
            return *status;
    }
    if (command != nullptr)
        return runCommand(*command, call, language, argv);
    FontWarmUp fonts;
    const auto application = makeApplication<QApplication>(argv);
    const std::future<void> listed = fonts.listFamilies();
    return runWindow(call, language);
}

} // namespace

int runProgram(int argc, char** argv) {
    QStringList arguments;
    for (const char* argument : std::span(argv, argc))
        arguments << QString::fromLocal8Bit(argument);
    return static_cast<int>(run(arguments, argv));
}

} // namespace puzzlebox::cli
