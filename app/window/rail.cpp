#include "app/window/rail.h"

#include "widgets/controls/appearance.h"
#include "widgets/controls/button.h"

#include <QBoxLayout>
#include <QPainter>

namespace puzzlebox {

Rail::Rail(QWidget* portrait, const QList<QAction*>& top, const QList<QAction*>& bottom, QAction* sound) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 14, 9, 14);
    layout->setSpacing(4);
    for (QAction* action : top + bottom) {
        QToolButton* button = makeButton(action, ButtonKind::Rail);
        // In the lowest window they give way to the portrait.
        button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Maximum);
        button->setMinimumHeight(scaled(56));
        layout->addWidget(button);
    }
    layout->insertStretch(static_cast<int>(top.size()));
    layout->insertWidget(0, portrait);
    QToolButton* mute = makeButton(sound, ButtonKind::Quiet);
    setIconOnly(*mute, true);
    layout->addWidget(mute);
}

void Rail::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), currentTheme().bar);
    painter.fillRect(width() - 1, 0, 1, height(), currentTheme().line);
}

} // namespace puzzlebox
