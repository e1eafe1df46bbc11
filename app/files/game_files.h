#pragma once

#include "gamecore/files/formats.h"

class QMimeData;

namespace puzzlebox {

/// What opening.h reads, ready to play.
Result<Playthrough> readGame(const QByteArray& bytes, const ReadingContext& context = {});
Result<Playthrough> openGame(const QString& path, const ReadingContext& context = {});

/// A file as a drop would bring it.
std::unique_ptr<QMimeData> asDropped(const QString& path);

/// The error with the name of the file that it is about.
Error aboutFile(const QString& path, const Error& error);

/// The lower-case extensions that `exportGame` knows: for every game, or `only` for one.
QStringList exportFormats(const Rulebook* only = nullptr);
/// Writes the game as it stands, in the format that the path's extension names. Cancelled, it writes nothing.
Result<> exportGame(const Playthrough& playthrough, const QString& path, bool withSolution,
                    const QString& character = {}, const Job& job = {});

} // namespace puzzlebox
