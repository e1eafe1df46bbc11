#pragma once

#include <QString>
#include <functional>

class QWidget;

namespace puzzlebox::maze {

/// The custom editor's control for a recipe's "mask": none, an outline, some text or a picture.
QWidget* makeMaskPicker(const QString& mask, const std::function<void(const QString&)>& choose);

} // namespace puzzlebox::maze
