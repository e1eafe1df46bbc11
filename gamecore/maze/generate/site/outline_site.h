#pragma once

#include "gamecore/base/random.h"
#include "gamecore/maze/generate/site/site.h"

/// Sites that are no scene: a mask's outline, or a plain rounded box.
namespace puzzlebox::maze {

Stencil roundedBox(QSizeF proportions);

/// The outline with a figure beside each of two far ends. Those are wide enough for a maze of `cells`.
Site siteAround(const Stencil& outline, Layout layout, double cells, Random& random);

/// The edges of a stencil's dark part, with the steps of its pixels smoothed away.
std::vector<Contour> contoursOf(const Stencil& stencil);

} // namespace puzzlebox::maze
