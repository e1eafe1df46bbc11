#include "app/records/importer.h"

#include "app/files/game_files.h"
#include "gamecore/base/text.h"
#include "gamecore/files/document.h"
#include "gamecore/files/read_file.h"

#include <QDirIterator>

namespace puzzlebox {
namespace {

// Other programs note the pointer up to a thousand times a second, which would be most of the store.
constexpr int pointerFrameMs = 33;

/// A folder with no replay stands for itself, to be refused in its turn.
QStringList replaysIn(const QStringList& paths, Rulebooks rulebooks, const Job& job) {
    QStringList patterns;
    for (const Rulebook* rules : rulebooks)
        for (const QString& suffix : rules->formats().replaySuffixes)
            patterns << "*." + suffix;
    QStringList files;
    for (const QString& path : paths) {
        QStringList found;
        if (QFileInfo(path).isDir())
            for (QDirIterator within(path, QDir::Files, QDirIterator::Subdirectories);
                 within.hasNext() && !job.cancelled();)
                if (const QFileInfo file = within.nextFileInfo(); QDir::match(patterns, file.fileName()))
                    found << file.filePath();
        found.sort();
        files += found.isEmpty() ? QStringList{path} : found;
    }
    return files;
}

/// Keeps every click, and the pointer's last place in each frame.
History withFewerPointerMoves(const History& history) {
    const std::vector<Event>& events = history.events();
    const auto isPath = [&](size_t index) {
        return index < events.size() && events[index].kind == Event::Kind::Pointer &&
               events[index].pointer.action == Pointer::Action::Move;
    };
    History fewer = history.replayed(0);
    for (size_t index = 0; index < events.size(); ++index)
        if (!isPath(index) || !isPath(index + 1) ||
            events[index].ms / pointerFrameMs != events[index + 1].ms / pointerFrameMs)
            fewer.append(events[index]);
    return fewer;
}

Result<StoredGame> readReplay(const QString& path, Rulebooks rulebooks) {
    const QFileInfo file(path);
    if (file.isDir())
        return Error{file.isReadable() ? Importer::tr("The folder has no replays in it.")
                                       : Importer::tr("The folder cannot be read.")};
    const auto bytes = readFile(path);
    auto document = bytes ? readDocument(rulebooks, *bytes) : bytes.error();
    if (!document)
        return document.error();
    if (!document->played || !document->played->history.hasStarted())
        return Error{Importer::tr("It holds a board, but no game that was played on it.")};
    Playthrough& played = *document->played;
    played.origin = Origin::Imported;
    GameEntry entry{.started = document->date.value_or(file.lastModified().toMSecsSinceEpoch())};
    if (played.history.score(played.ms).status != Status::Playing)
        entry.figures = played.rules->measure(played.history);
    played.history = withFewerPointerMoves(played.history);
    return StoredGame{std::move(played), entry};
}

} // namespace

QString ImportReport::summary() const {
    QStringList news{Importer::tr("Imported %n games.", nullptr, added)};
    if (known > 0)
        news << Importer::tr("Skipped %n games that you already have.", nullptr, known);
    if (!refusals.isEmpty())
        news << Importer::tr("%n files could not be used.", nullptr, static_cast<int>(refusals.size()));
    return sentences(news);
}

void Importer::start(const QStringList& paths) {
    report_ = {};
    newest_ = 0;
    imports_.emplace(player_);
    reader_.run([paths, rulebooks = player_.store().rulebooks()](
                    const Job& job) { return replaysIn(paths, rulebooks, job); },
                [this](const QStringList& files) {
                    files_ = files;
                    read(0);
                });
}

void Importer::read(qsizetype index) {
    reader_.run([path = files_.value(index),
                 rulebooks = player_.store().rulebooks()](const Job&) { return readReplay(path, rulebooks); },
                [this, index](const Result<StoredGame>& game) {
                    const bool isLast = index + 1 >= files_.size();
                    if (!isLast)
                        read(index + 1);
                    if (game)
                        take(*game);
                    else
                        report_.refusals << aboutFile(files_.value(index), game.error()).message;
                    if (isLast || report_.stop)
                        cancel();
                    else
                        emit progressed(static_cast<double>(index + 1) / static_cast<double>(files_.size()));
                });
}

void Importer::take(const StoredGame& game) {
    const Result<bool> isNew = imports_->add(game);
    if (!isNew) {
        report_.stop = isNew.error();
    } else if (*isNew) {
        ++report_.added;
        if (*game.entry.started < newest_)
            return;
        newest_ = *game.entry.started;
        report_.rules = game.playthrough.rules;
        report_.level = report_.rules->category(game.playthrough.recipe);
    } else {
        ++report_.known;
    }
}

void Importer::cancel() {
    if (!isBusy())
        return;
    reader_.cancel();
    imports_.reset();
    emit finished(report_);
}

} // namespace puzzlebox
