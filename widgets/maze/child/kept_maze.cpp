#include "widgets/maze/child/kept_maze.h"

#include "gamecore/files/read_file.h"
#include "gamecore/files/safe_write.h"
#include "gamecore/files/saved_game.h"
#include "gamecore/maze/maze_rules.h"

namespace puzzlebox::maze {
namespace {

// A child is not told of a failure. The main window says when its folder cannot be written.
Result<> keep(const QString& path, const Result<QByteArray>& game) {
    return game ? writeFile(path, *game) : game.error();
}

} // namespace

KeptMaze::KeptMaze(const Session& session, QString path) : session_(session), path_(std::move(path)) {
    connect(&session, &Session::changed, this, &KeptMaze::write);
    connect(&session, &Session::loaded, this, &KeptMaze::write);
    write();
}

KeptMaze::~KeptMaze() {
    writer_.reset();
    std::ignore = keep(path_, writeSavedGame(session_.playthrough(), session_.elapsedMs()));
}

std::optional<Playthrough> KeptMaze::read(const QString& path) {
    const auto bytes = readFile(path);
    const auto json = bytes ? parseJsonObject(*bytes) : bytes.error();
    const std::array mazes{&rules()};
    auto game = json ? readSavedGame(mazes, *json) : json.error();
    return game ? std::optional(std::move(*game)) : std::nullopt;
}

// One write at a time, or an older one could land last.
void KeptMaze::write() {
    isBehind_ = writer_->isBusy();
    if (isBehind_)
        return;
    writer_->run([path = path_, game = writeSavedGame(session_.playthrough(), session_.elapsedMs())](
                     const Job&) { return keep(path, game); },
                 [this](const Result<>&) {
                     if (isBehind_)
                         write();
                 });
}

} // namespace puzzlebox::maze
