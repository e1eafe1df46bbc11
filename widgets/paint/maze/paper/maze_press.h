#pragma once

#include "widgets/paint/book/press.h"

namespace puzzlebox::maze {

const book::Press& press();

} // namespace puzzlebox::maze
