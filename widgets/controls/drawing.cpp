#include "widgets/controls/drawing.h"

#include "widgets/controls/appearance.h"
#include "widgets/paint/art.h"

#include <QPainter>

namespace puzzlebox {

Drawing::Drawing(int side, QWidget* parent) : QWidget(parent) {
    setFixedSize(side, side);
}

void Drawing::setArt(const QString& name, QColor Theme::* tint) {
    name_ = name;
    tint_ = tint;
    update();
}

void Drawing::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (!name_.isEmpty())
        paintArt(painter, name_, rect(), currentTheme().*tint_);
}

} // namespace puzzlebox
