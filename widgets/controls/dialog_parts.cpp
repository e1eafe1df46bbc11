#include "widgets/controls/dialog_parts.h"

#include <QScreen>

namespace puzzlebox {

QDialogButtonBox* makeCloseButton(QDialog& dialog) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, &dialog);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

QDialogButtonBox* makeDialogButtons(QDialog& dialog, const QString& acceptTitle) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, &dialog);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    if (!acceptTitle.isEmpty()) {
        QPushButton* accept = buttons->addButton(QDialogButtonBox::Ok);
        accept->setText(acceptTitle);
        accept->setDefault(true);
    }
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

void resizeOnScreen(QDialog& dialog, QSize size) {
    constexpr QSize titleBar(0, 32);
    dialog.resize(size.boundedTo(dialog.screen()->availableSize() - titleBar));
}

QScrollArea* makeScroller(QWidget* content) {
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(content);
    return scroller;
}

} // namespace puzzlebox
