#pragma once

#include "widgets/paint/book/press.h"

namespace puzzlebox::slide {

const book::Press& press();

} // namespace puzzlebox::slide
