#pragma once

#include "app/cli/commands.h"

namespace puzzlebox::cli {

Command bookCommand();

} // namespace puzzlebox::cli
