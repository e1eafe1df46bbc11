#pragma once

#include "gamecore/play/rulebook.h"

namespace puzzlebox::slide {

const Rulebook& rules();

std::vector<Choice> builtInPictures();

} // namespace puzzlebox::slide
