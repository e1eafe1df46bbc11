#pragma once

#include "gamecore/base/result.h"
#include "gamecore/play/recipe.h"

#include <QImage>
#include <functional>

class QMimeData;

/// The ways in which a photo arrives: named in a recipe, dropped or pasted.
namespace puzzlebox::slide {

/// Where the recipe's picture is a file, the recipe with a copy of the photo's middle in place of the path.
Result<Recipe> withPhotoRead(Recipe recipe);

/// Whether it is a picture or a picture's file, even one that cannot be read, so that the error says why.
bool holdsPhoto(const QMimeData& data);

/// Reads that photo later, on any thread.
using PhotoReader = std::function<Result<QImage>()>;
PhotoReader readerOf(const QMimeData& data);

} // namespace puzzlebox::slide
