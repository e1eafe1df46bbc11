#include "widgets/controls/notice.h"

#include "widgets/controls/actions.h"
#include "widgets/controls/appearance.h"
#include "widgets/controls/button.h"
#include "widgets/controls/drawing.h"
#include "widgets/controls/label.h"
#include "widgets/controls/progress_bar.h"
#include "widgets/controls/speak.h"

#include <QBoxLayout>
#include <QEvent>

namespace puzzlebox {

Notice::Notice(QWidget* parent, int offset)
    : Card(parent), offset_(offset), icon_(new Drawing(scaled(26))), label_(new Label),
      progress_(makeProgressBar()), buttons_(new QHBoxLayout) {
    setFloating(true);
    icon_->setArt("icons/warning", &Theme::red);
    auto* close =
        makeButton(makeAction(this, tr("Close"), "close", {}, [this] { hide(); }), ButtonKind::Quiet);
    setIconOnly(*close, true);
    close_ = close;
    auto* words = new QVBoxLayout;
    words->addWidget(label_);
    words->addWidget(progress_);
    words->addLayout(buttons_);
    buttons_->setAlignment(Qt::AlignLeft);
    auto* layout = new QHBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->setContentsMargins(18, 14, 14, 14);
    layout->setSpacing(12);
    layout->addWidget(icon_);
    layout->addLayout(words, 1);
    layout->addWidget(close_);
    parent->installEventFilter(this);
    hide();
}

QString Notice::text() const {
    return label_->text();
}

void Notice::tell(const QString& text, const QList<QAction*>& remedies) {
    present(text, remedies, false);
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
        connect(button, &QToolButton::triggered, this, [this, text] {
            if (label_->text() == text)
                hide();
        });
    show();
    raise();
    place();
    speak(*this, text);
}

bool Notice::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize && !isHidden())
        place();
    return false;
}

void Notice::place() {
    const QSize room = parentWidget()->size();
    const int width = std::min(room.width() - 48, scaled(620));
    const int height = layout()->totalHeightForWidth(width);
    setGeometry((room.width() - width) / 2, offset_ >= 0 ? offset_ : room.height() + offset_ - height, width,
                height);
}

} // namespace puzzlebox
