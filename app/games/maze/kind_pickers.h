#pragma once

#include "app/games/module/recipe_draft.h"
#include "gamecore/play/rulebook.h"

class QWidget;

/// The Custom dialog's controls that choose by picture.
namespace puzzlebox::maze {

QWidget* makeKindPicker(RecipeDraft& draft, const QString& character);
/// For the kinds whose motif is in `option`. A mask may also be some text, or a picture's file.
QWidget* makeMotifPicker(const Option& option, RecipeDraft& draft, const QString& character);

} // namespace puzzlebox::maze
