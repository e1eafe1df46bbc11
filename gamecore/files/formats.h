#pragma once

#include "gamecore/files/clean_text.h"
#include "gamecore/files/tracing.h"
#include "gamecore/play/playthrough.h"

namespace puzzlebox {

/// What another program's file holds.
struct Imported {
    QJsonObject puzzle;            ///< As the rulebook reads it.
    std::optional<History> replay; ///< How it was played, if the file says.
    QString player;
    std::optional<qint64> date;     ///< When it was played, in milliseconds since 1970, if the file says.
    std::optional<Tracing> tracing; ///< If it was read from a picture.
    bool lacksMineCount = false;    ///< The puzzle's `mines` is only a count that fits.
};

/// A reader's answer: nothing if the input is not of its format, and an error if it is but cannot be used.
using Finding = std::optional<Result<Imported>>;

/// A decoded picture, row by row, as 0xAARRGGBB with straight alpha.
struct Bitmap {
    Size size;
    std::span<const std::uint32_t> pixels;
};

/// What some text cannot be read without, since it does not say what board it is for.
struct ReadingContext {
    std::optional<Size> size;
    std::shared_ptr<const Game> shown; ///< The game that it is pasted or dropped onto.
    QString game;                      ///< The key of the game that it is for. Empty if nobody has said.
    std::optional<int> mines;          ///< For a position that lacks its count.
};

struct ExportFormat {
    QString suffix;
    QString title;
    Result<QByteArray> (*write)(const Playthrough&);
};

/// The formats that one game shares with other programs, which docs/develop/formats.md describes.
struct Formats {
    std::vector<Finding (*)(const CleanText&)> textReaders;
    std::vector<Finding (*)(const QByteArray&)> binaryReaders;
    Finding (*pictureReader)(const Bitmap&) = nullptr;
    QStringList suffixes; ///< For the file chooser only: a file is recognised by its content.
    std::vector<ExportFormat> exports;
    QStringList replaySuffixes; ///< Of the files that an import takes from a folder.
    /// Reads a list of moves. It is asked after every other reader.
    Finding (*movesReader)(const CleanText&, const ReadingContext&) = nullptr;
    /// Reads text that no text reader knows, and that could as well be another game's. What it reads is a
    /// guess, and its complaint goes unheard, unless the player has named this game.
    Finding (*guessingReader)(const CleanText&) = nullptr;
    bool hasSecrets = false; ///< Its puzzle would give the game away, so no exported picture carries it.
};

} // namespace puzzlebox
