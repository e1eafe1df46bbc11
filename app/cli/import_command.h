#pragma once

#include "app/cli/commands.h"

namespace puzzlebox::cli {

Command importCommand();

} // namespace puzzlebox::cli
