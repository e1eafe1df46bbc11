#include "gamecore/mines/generate/pencil_example.h"

#include "gamecore/base/text.h"

namespace puzzlebox::mines {

// 0 1 2 *
// . . * 2
// . 1 . .
PencilExample pencilExample() {
    const Layout layout({4, 3}, std::array{3, 6});
    Position given(layout.size(), layout.mineCount());
    for (const int cell : {0, 1, 2, 7, 9})
        given.open(cell, layout.number(cell));
    return {
        {layout, given, Technique::Single},
        {{{},
          {},
          BookText::tr("Two mines are hiding in the white squares. Each number counts the mines in the "
                       "squares that touch it, even at a corner.")},
         {0,
          {4, 5},
          BookText::tr("Start at the 0. No mine touches it, so the squares around it are safe. Tick them.")},
         {1,
          {6},
          BookText::tr(
              "This 1 needs one mine, and only one square around it is still empty. Draw the mine there.")},
         {9,
          {8, 10},
          BookText::tr("This 1 already touches a mine, at its corner. So its other squares are safe.")},
         {2,
          {3},
          BookText::tr("This 2 touches one mine and needs one more. Only one square is left for it.")},
         {7,
          {11},
          BookText::tr("This 2 has both its mines, so the last square is safe. Solved, with no guessing!")}}};
}

} // namespace puzzlebox::mines
