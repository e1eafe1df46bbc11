#pragma once

#include "app/book/page_maker.h"
#include "widgets/paint/maze/characters.h"

/// Whose turn it is among scenes, shapes, outlines and hidden pictures.
namespace puzzlebox::maze {

/// As a book's mask, it stops outlines from taking turns.
inline constexpr QLatin1String noOutline("none");

/// What a page adds to its book's recipe.
struct PageLook {
    QJsonObject options;
    std::optional<int> level; ///< In place of the page's own. It sets how finely a hidden picture is drawn.
};

/// For any maze but a scene.
PaperCharacters charactersFor(const book::PageSpec& page);

/// Whether the book leaves the kind of maze to its pages.
bool isLeftOpen(const book::PageSpec& page);

/// Those to try, best first. The last is the least that the recipe allows.
std::vector<PageLook> looksFor(const book::PageSpec& page);
std::vector<PageLook> looksForCover(const book::PageSpec& page);

} // namespace puzzlebox::maze
