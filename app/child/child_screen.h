#pragma once

#include <QPolygonF>
#include <QWidget>

namespace puzzlebox {

/// Where things are on every screen of the child mode: a stage, and a column beside it. A button that means
/// the same is in the same place on each.
struct ChildLayout {
    explicit ChildLayout(QSize window);

    int gap = 0;
    QRect stage;
    QRect picture; ///< At the top of the column.
    QRect extra;   ///< The three round buttons.
    QRect onward;
    QRect home;
    QRect portrait;
    QRect mute; ///< The rest is for grown-ups.
    QRect print;
    QRect leave;
};

/// It fills the window.
class ChildScreen : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// The name of what there is to do now. A child who has done that once is not shown it again at once.
    virtual QString task() const = 0;
    /// Emits `gestured`, now or soon. `isStuck` is false where the task is only new.
    virtual void showHow(bool isStuck) = 0;

signals:
    /// What the hand should do.
    void gestured(const QPolygonF& way);
    /// The child did that task, and may now have another.
    void did(const QString& task);
    void onwardRequested();
    void homeRequested();
    void albumRequested();

protected:
    void pointAt(const QWidget& button) { emit gestured(QPolygonF({QRectF(button.geometry()).center()})); }
};

} // namespace puzzlebox
