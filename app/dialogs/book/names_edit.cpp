#include "app/dialogs/book/names_edit.h"

#include <cmath>

namespace puzzlebox {

NamesEdit::NamesEdit() {
    setTabChangesFocus(true);
    setLineWrapMode(NoWrap);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    document()->setDocumentMargin(6);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &QWidget::updateGeometry);
}

QSize NamesEdit::sizeHint() const {
    constexpr int mostLinesShown = 8;
    const double line = std::ceil(QFontMetricsF(font()).lineSpacing());
    const double edge = frameWidth() + document()->documentMargin() + 1;
    return QSizeF(6 * line, std::min(blockCount(), mostLinesShown) * line + 2 * edge).toSize();
}

// After a single name Enter is the dialog's, as in any other field.
void NamesEdit::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QPlainTextEdit::keyPressEvent(event);
    else if (blockCount() > 1 || event->modifiers().testFlag(Qt::ShiftModifier))
        insertPlainText("\n");
    else
        event->ignore();
}

} // namespace puzzlebox
