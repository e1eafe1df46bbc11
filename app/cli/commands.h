#pragma once

#include "app/cli/arguments.h"

namespace puzzlebox::cli {

struct Command {
    QString name;
    QString operand; ///< What must follow the name; empty for nothing.
    QStringList options;
    Exit (*run)(const Arguments&);
    bool takesSeveral = false; ///< Of its operand.
};

/// The subcommands. None needs a display.
std::vector<Command> commands();

/// Checks the request and decodes its pictures. On failure it says why, and gives the exit status.
std::optional<Exit> prepare(BoardOptions& request);

} // namespace puzzlebox::cli
