#include "widgets/controls/notice.h"

#include "widgets/controls/actions.h"
#include "widgets/controls/appearance.h"
#include "widgets/controls/button.h"
#include "widgets/controls/drawing.h"
#include "widgets/controls/label.h"
#include "widgets/controls/progress_bar.h"
#include "widgets/controls/speak.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>

namespace puzzlebox {

Notice::Notice(QWidget* parent) : Notice(parent, 0) {
    offset_.reset();
    words_->setDirection(QBoxLayout::LeftToRight);
    words_->setStretchFactor(label_, 1);
    layout()->setContentsMargins(18, 6, 10, 6);
}

Notice::Notice(QWidget* parent, int offset)
    : Card(parent), offset_(offset), icon_(new Drawing(scaled(26))), label_(new Label),
      progress_(makeProgressBar()), buttons_(new QHBoxLayout), words_(new QVBoxLayout) {
    setFloating(true);
    auto* close =
        makeButton(makeAction(this, tr("Close"), "close", {}, [this] { hide(); }), ButtonKind::Quiet);
    setIconOnly(*close, true);
    close_ = close;
    words_->addWidget(label_);
    words_->addWidget(progress_);
    words_->addLayout(buttons_);
    buttons_->setAlignment(Qt::AlignLeft);
    auto* layout = new QHBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->setContentsMargins(18, 14, 14, 14);
    layout->setSpacing(12);
    layout->addWidget(icon_);
    layout->addLayout(words_, 1);
    layout->addWidget(close_);
    hide();
}

QString Notice::text() const {
    return label_->text();
}

void Notice::tell(const QString& text, const QList<QAction*>& remedies) {
    icon_->setArt("icons/warning", &Theme::red);
    present(text, remedies, false);
}

void Notice::confirm(const QString& text) {
    icon_->setArt("icons/check", &Theme::green);
    present(text, {}, false);
}

void Notice::showWork(const QString& text, QAction* cancel) {
    setShare(*progress_, 0);
    present(text, {cancel}, true);
}

void Notice::setProgress(double share) {
    setShare(*progress_, share);
}

void Notice::present(const QString& text, const QList<QAction*>& actions, bool isWork) {
    label_->setText(text);
    icon_->setVisible(!isWork);
    close_->setVisible(!isWork);
    progress_->setVisible(isWork);
    for (QToolButton* button : refillWithButtons(*buttons_, actions))
        connect(button, &QToolButton::triggered, this, [this, button] {
            if (buttons_->indexOf(button) >= 0) // Otherwise its action has had something new to tell.
                hide();
        });
    show();
    raise();
    place();
    speak(*this, text);
}

// The focus stays on the board, so Esc has to be caught on its way there.
void Notice::showEvent(QShowEvent* /*event*/) {
    qApp->installEventFilter(this);
    place();
}

void Notice::hideEvent(QHideEvent* /*event*/) {
    qApp->removeEventFilter(this);
}

bool Notice::closesOn(const QObject& watched, const QEvent& event) const {
    return (event.type() == QEvent::ShortcutOverride || event.type() == QEvent::KeyPress) &&
           static_cast<const QKeyEvent&>(event).key() == Qt::Key_Escape && !close_->isHidden() &&
           watched.isWidgetType() && static_cast<const QWidget&>(watched).window() == window();
}

bool Notice::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize && watched == parent())
        place();
    if (!closesOn(*watched, *event))
        return false;
    if (event->type() == QEvent::KeyPress)
        hide();
    event->accept();
    return true;
}

void Notice::place() {
    const QSize room = parentWidget()->size();
    const int width = offset_ ? std::min(room.width() - 48, scaled(620)) : room.width() - 24;
    const int height = std::max(layout()->totalHeightForWidth(width), offset_ ? 0 : scaled(68));
    const int offset = offset_.value_or(6);
    setGeometry((room.width() - width) / 2, offset >= 0 ? offset : room.height() + offset - height, width,
                height);
}

} // namespace puzzlebox
