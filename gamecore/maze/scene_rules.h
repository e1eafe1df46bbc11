#pragma once

#include "gamecore/maze/generate/site/site.h"
#include "gamecore/play/rulebook.h"

namespace puzzlebox::maze {

/// Reads a scene's drawing, which takes more than Qt Core.
using SiteReader = Site (*)(const QString& scene, Layout layout);

/// The same as `rules()`, which can play a maze in a scene, but it can also make one.
std::unique_ptr<const Rulebook> rulesWithScenes(SiteReader siteOf);

} // namespace puzzlebox::maze
