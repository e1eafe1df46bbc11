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
    bool isGuess = false;              ///< The file does not say that it is for this game.
    bool lacksMineCount = false;       ///< As in Imported.

    bool needsAsking() const { return isGuess || lacksMineCount; }
    /// Fails for a reading of a picture that has doubtful places or no count of mines, which only a player
    /// can settle.
    Result<> checkCertain() const;
    Result<Playthrough> toPlaythrough() &&;
};

/// Each way to read a saved game, a bare puzzle or another program's file, by its content. There is at
/// least one, and at most one a game. Where there are several, all are guesses.
Result<std::vector<Document>> readingsOf(Rulebooks rulebooks, const QByteArray& bytes,
                                         const ReadingContext& context = {});
/// The one reading that needs no asking, or an error that names the option that would settle it.
Result<Document> settled(std::vector<Document> readings);
/// Gives a position the count of mines that it lacks, and refuses a count that the file contradicts.
Result<> applyMineCount(Document& document, const ReadingContext& context);

/// The settled reading.
Result<Document> readDocument(Rulebooks rulebooks, const QByteArray& bytes,
                              const ReadingContext& context = {});
Result<Document> readDocument(Rulebooks rulebooks, const QJsonObject& json);
/// The reading with the fewest doubts. Nothing if the picture is not at all like a puzzle.
std::optional<Result<Document>> readDocument(Rulebooks rulebooks, const Bitmap& picture,
                                             const ReadingContext& context = {});

/// The game in one of its rulebook's export formats.
Result<QByteArray> writeForeign(const Playthrough& playthrough, const QString& suffix);

} // namespace puzzlebox
