#pragma once

#include "app/catalog.h"

#include <QCommandLineParser>

namespace puzzlebox::cli {

enum class Exit : std::uint8_t { Success = 0, BadInput = 1, WrongCall = 2 };

/// A board that the options ask for.
struct BoardRequest {
    const CatalogRow* row;
    Recipe recipe;
    std::optional<std::uint64_t> seed;
};

/// The parsed command line.
class Call {
public:
    Call();

    Failure parse(const QStringList& arguments);
    QString helpText() const;

    QStringList words() const { return parser_.positionalArguments(); }
    bool has(const QString& option) const { return parser_.isSet(option); }
    QString value(const QString& option) const { return parser_.value(option); }
    QStringList values(const QString& option) const { return parser_.values(option); }
    QString dataDir() const;
    QString settingsPath() const;

    static QStringList boardOptions();
    /// Those of a book's own options that take a value.
    static QStringList bookOptions();
    bool hasBoardOptions() const;
    /// Refuses any option that is neither in `allowed` nor one that applies everywhere.
    Failure allowOnly(const QStringList& allowed) const;
    Result<BoardRequest> boardRequest(const Rulebook& rules) const;
    Failure readSizeAndSeed(BoardRequest& request) const;
    /// The options given that are this game's.
    QJsonObject gameOptions(const Rulebook& rules) const;

private:
    Failure readGameOptions(const Rulebook& rules, Recipe& recipe) const;

    QCommandLineParser parser_;
};

/// Says why on standard error.
Exit fail(Exit status, const Error& error);
/// Writes to standard output at once.
Failure print(const QByteArray& bytes);

} // namespace puzzlebox::cli
