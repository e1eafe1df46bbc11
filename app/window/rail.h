#pragma once

#include <QWidget>

namespace puzzlebox {

/// The strip on the left that switches pages.
class Rail : public QWidget {
public:
    Rail(QWidget* portrait, const QList<QAction*>& top, const QList<QAction*>& bottom, QAction* sound);

private:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace puzzlebox
