#pragma once

#include "app/book/page_maker.h"

namespace puzzlebox::mines {

const book::PageMaker& pageMaker();

} // namespace puzzlebox::mines
