#pragma once

#include "gamecore/files/formats.h"
#include "gamecore/files/saved_game.h"

namespace puzzlebox {

/// What any file holds. A puzzle can be asked about even where it cannot be played.
struct Document {
    const Rulebook* rules;
    QJsonObject puzzle;
    std::optional<Playthrough> played; ///< For a saved game or a replay.
    std::optional<qint64> date;        ///< As in Imported.
    std::optional<Tracing> tracing;    ///< The same.

    /// Fails for a reading of a picture that has doubtful places, which only a player can settle.
    Result<> checkCertain() const;
    Result<Playthrough> toPlaythrough() &&;
};

/// Reads a saved game, a bare puzzle or another program's file, by its content.
Result<Document> readDocument(Rulebooks rulebooks, const QByteArray& bytes,
                              const ReadingContext& context = {});
Result<Document> readDocument(Rulebooks rulebooks, const QJsonObject& json);
/// Nothing if the picture is not at all like a drawing of a puzzle.
std::optional<Result<Document>> readDocument(Rulebooks rulebooks, const Bitmap& picture);

/// The game in one of its rulebook's export formats.
Result<QByteArray> writeForeign(const Playthrough& playthrough, const QString& suffix);

} // namespace puzzlebox
