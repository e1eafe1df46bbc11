#pragma once

#include "gamecore/play/rulebook.h"
#include "gamecore/slide/generate/spec.h"

/// What a sliding puzzle's Recipe can say.
namespace puzzlebox::slide {

std::vector<Option> options();

Spec specOf(const Recipe& recipe);
/// Why options that are each in range do not go together, if so.
Result<> checkCombination(const Recipe& recipe);

} // namespace puzzlebox::slide
