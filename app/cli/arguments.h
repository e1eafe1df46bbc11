#pragma once

#include "app/games/catalog.h"
#include "gamecore/files/formats.h"

#include <QCommandLineParser>

namespace puzzlebox::cli {

enum class Exit : std::uint8_t { Success = 0, BadInput = 1, Usage = 2 };

/// A board that the options ask for.
struct BoardOptions {
    const GameModule* module;
    Recipe recipe;
    std::optional<std::uint64_t> seed;
};

/// The parsed command line.
class Arguments {
public:
    Arguments();

    Result<> parse(const QStringList& words);
    QString helpText() const;

    QStringList words() const { return parser_.positionalArguments(); }
    bool has(const QString& option) const { return parser_.isSet(option); }
    QString value(const QString& option) const { return parser_.value(option); }
    QStringList values(const QString& option) const { return parser_.values(option); }
    QString dataDir() const;

    static QStringList boardOptionNames();
    /// Those of them that only some games have.
    static QStringList gameOptionNames();
    /// Those of a book's own options that take a value.
    static QStringList bookOptionNames();
    bool hasBoardOptions() const;
    /// Refuses any option that is neither in `allowed` nor one that applies everywhere.
    Result<> allowOnly(const QStringList& allowed) const;
    Result<BoardOptions> board(const Rulebook& rules) const;
    Result<> readSizeAndSeed(BoardOptions& request) const;
    static QStringList fileOptionNames();
    /// What those options say about a FILE.
    Result<ReadingContext> readingContext() const;
    /// The options given that are this game's.
    QJsonObject gameOptions(const Rulebook& rules) const;

private:
    Result<> readGameOptions(const Rulebook& rules, Recipe& recipe) const;

    QCommandLineParser parser_;
};

/// Says why on standard error.
Exit fail(Exit status, const Error& error);
/// Writes to standard output at once.
Result<> print(const QByteArray& bytes);

} // namespace puzzlebox::cli
