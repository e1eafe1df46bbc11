#pragma once

#include "app/book/page_maker.h"

namespace puzzlebox::maze {

const book::PageMaker& pageMaker();

} // namespace puzzlebox::maze
