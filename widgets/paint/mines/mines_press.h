#pragma once

#include "widgets/paint/book/press.h"

namespace puzzlebox::mines {

const book::Press& press();

} // namespace puzzlebox::mines
