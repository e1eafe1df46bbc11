#include "app/cli/window_command.h"

#include "app/files/game_files.h"
#include "app/window/application.h"
#include "gamecore/base/text.h"
#include "widgets/controls/appearance.h"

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

/// Fills in what the window is to show. An exit status means that it is not to open.
std::optional<Exit> readOpening(const Arguments& arguments, Opening& opening) {
    auto request = requestedBoard(arguments);
    opening.row = arguments.has("game") ? request->row : nullptr;
    if (arguments.hasBoardOptions()) {
        if (const auto status = prepare(*request))
            return status;
        auto game = begin(request->row->rules, request->recipe, request->seed);
        if (!game)
            return fail(Exit::BadInput, game.error());
        opening.game = std::move(*game);
    } else if (!arguments.words().isEmpty() && rowTaking(*asDropped(arguments.words().front())) != nullptr) {
        opening.otherFile = arguments.words().front();
    } else if (!arguments.words().isEmpty()) {
        // Whoever double-clicked the file has no terminal, so the window opens and says it too.
        if (auto game = openGame(arguments.words().front()))
            opening.game = std::move(*game);
        else
            fail(Exit::BadInput, *(opening.problem = game.error()));
    }
    return std::nullopt;
}

} // namespace

Result<> checkWindowArguments(const Arguments& arguments) {
    if (const auto done = arguments.allowOnly(Arguments::boardOptionNames() << "game"); !done)
        return done.error();
    if (arguments.words().size() > 1)
        return Error{Text::tr("“%1” is not a command, and the window opens one file at a time.")
                         .arg(arguments.words().front())};
    if (!arguments.words().isEmpty() && arguments.hasBoardOptions())
        return Error{Text::tr("A file has its own board, so board options do not apply to “%1”.")
                         .arg(arguments.words().front())};
    const auto request = requestedBoard(arguments);
    return request ? Result<>() : request.error();
}

Exit runWindow(const Arguments& arguments, const QString& language) {
    QGuiApplication::setDesktopFileName("app.puzzlebox.Puzzlebox");
    Opening opening;
    if (const Language spoken(language); const auto status = readOpening(arguments, opening))
        return *status;
    const bool fileRefused = opening.problem.has_value();
    Preferences preferences(arguments.settingsPath());
    setUpAppearance(preferences);
    const Application application(preferences, arguments.dataDir(), language, std::move(opening));
    QApplication::exec();
    return fileRefused ? Exit::BadInput : Exit::Success;
}

} // namespace puzzlebox::cli
