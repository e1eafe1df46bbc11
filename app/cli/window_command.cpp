#include "app/cli/window_command.h"

#include "app/files/game_files.h"
#include "app/window/shell.h"
#include "gamecore/base/text.h"
#include "widgets/parts/appearance.h"

#include <QApplication>
#include <QMimeData>

namespace puzzlebox::cli {
namespace {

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

/// Fills in what the window is to show. An exit status means that it is not to open.
std::optional<Exit> readOpening(const Call& call, Opening& opening) {
    auto request = requestedBoard(call);
    opening.row = call.has("game") ? request->row : nullptr;
    if (call.hasBoardOptions()) {
        if (const auto status = prepare(*request))
            return status;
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
    return std::nullopt;
}

} // namespace

Failure checkWindowCall(const Call& call) {
    if (auto failure = call.allowOnly(Call::boardOptions() << "game"))
        return failure;
    if (call.words().size() > 1)
        return Error{Text::tr("“%1” is not a command, and the window opens one file at a time.")
                         .arg(call.words().front())};
    if (!call.words().isEmpty() && call.hasBoardOptions())
        return Error{Text::tr("A file has its own board, so board options do not apply to “%1”.")
                         .arg(call.words().front())};
    const auto request = requestedBoard(call);
    return request ? Failure() : request.error();
}

Exit runWindow(const Call& call, const QString& language) {
    QGuiApplication::setDesktopFileName("app.puzzlebox.Puzzlebox");
    Opening opening;
    if (const Language spoken(language); const auto status = readOpening(call, opening))
        return *status;
    const bool fileRefused = opening.problem.has_value();
    Preferences preferences(call.settingsPath());
    setUpAppearance(preferences);
    const Shell shell(preferences, call.dataDir(), language, std::move(opening));
    QApplication::exec();
    return fileRefused ? Exit::BadInput : Exit::Success;
}

} // namespace puzzlebox::cli
