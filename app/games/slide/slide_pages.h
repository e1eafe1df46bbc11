#pragma once

#include "app/book/page_maker.h"

namespace puzzlebox::slide {

const book::PageMaker& pageMaker();

} // namespace puzzlebox::slide
