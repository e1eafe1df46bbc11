#pragma once

#include "app/window/application.h"
#include "widgets/board/board_view.h"

/// What the app has on screen. It is told by classes, so that no wording matters.
namespace puzzlebox::testing {

namespace area {
inline constexpr auto games = "games";
inline constexpr auto child = "the child mode";
inline constexpr auto editor = "the editor";
inline constexpr auto drills = "drills";
inline constexpr auto imports = "imports";
inline constexpr auto progress = "Progress";
inline constexpr auto reviews = "reviews";
inline constexpr auto players = "players";
inline constexpr auto backups = "backup and restore";
inline constexpr auto others = "other dialogs and menus";
} // namespace area

/// The main window or the child's. There must be one.
QWidget& ownWindow(const Application& application);
/// The one that takes input, or null once the app has been closed.
QWidget* frontWindow(const Application& application);
QString areaOf(const Application& application);

template <typename Widget>
Widget* shownIn(const QWidget& parent) {
    for (Widget* widget : parent.findChildren<Widget*>())
        if (widget->isVisible() && widget->window() == parent.window())
            return widget;
    return nullptr;
}

/// The object itself, or else the nearest of that class above it.
template <typename Class>
Class* around(QObject* object) {
    while (object != nullptr && qobject_cast<Class*>(object) == nullptr)
        object = object->parent();
    return static_cast<Class*>(object);
}

/// None for a board that the store does not follow, such as a drill's.
std::optional<GameId> storedGameOn(BoardView& board);

} // namespace puzzlebox::testing
