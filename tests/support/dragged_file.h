#pragma once

#include "app/files/game_files.h"

#include <QCoreApplication>
#include <QDropEvent>
#include <QMimeData>

namespace puzzlebox::testing {

/// A file on its way from a file manager.
class DraggedFile {
public:
    explicit DraggedFile(const QString& path) : data_(asDropped(path)) {}

    /// Whether the target would take it.
    bool enter(QObject* target) const { return send<QDragEnterEvent>(target); }
    void drop(QObject* target) const { send<QDropEvent>(target); }

private:
    template <typename DragEvent>
    bool send(QObject* target) const {
        // Newer versions of Qt take a QPointF here, and deprecate the QPoint.
        constexpr bool takesFloats = std::is_constructible_v<DragEvent, QPointF, Qt::DropActions, QMimeData*,
                                                             Qt::MouseButtons, Qt::KeyboardModifiers>;
        const std::conditional_t<takesFloats, QPointF, QPoint> place(300, 300);
        DragEvent event(place, Qt::CopyAction, data_.get(), Qt::LeftButton, {});
        QCoreApplication::sendEvent(target, &event);
        return event.isAccepted();
    }

    std::unique_ptr<QMimeData> data_;
};

} // namespace puzzlebox::testing
