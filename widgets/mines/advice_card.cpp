#include "widgets/mines/advice_card.h"

#include "widgets/controls/actions.h"
#include "widgets/controls/appearance.h"
#include "widgets/controls/button.h"
#include "widgets/controls/drawing.h"
#include "widgets/controls/label.h"
#include "widgets/controls/speak.h"

#include <QBoxLayout>

namespace puzzlebox::mines {

AdviceCard::AdviceCard()
    : layout_(new QBoxLayout(QBoxLayout::TopToBottom, this)), words_(new QVBoxLayout),
      buttons_(new QVBoxLayout), icon_(new Drawing(scaled(22))), title_(new Label({}, Label::Tone::Strong)),
      body_(new Label), conclusion_(new Label),
      close_(makeButton(makeAction(this, tr("Close"), "close", {}, [this] { emit dismissed(); }),
                        ButtonKind::Quiet)) {
    title_->setFont(scaledFont(1.2, QFont::Bold));
    conclusion_->setFont(scaledFont(1, QFont::Bold));
    setIconOnly(*close_, true);
    close_->setFixedSize(scaled(28), scaled(28));
    auto* heading = new QHBoxLayout;
    heading->setSpacing(8);
    heading->addWidget(icon_);
    heading->addWidget(title_, 1);
    heading->addWidget(close_);
    words_->addLayout(heading);
    words_->addWidget(body_);
    words_->addWidget(conclusion_);
    buttons_->setSpacing(6);
    layout_->setSpacing(14);
    layout_->addLayout(words_, 1);
    layout_->addLayout(buttons_);
    buttons_->setAlignment(Qt::AlignVCenter);
}

void AdviceCard::setAdvice(const Advice& advice) {
    icon_->setArt("icons/" + advice.icon, &Theme::amber);
    title_->setText(advice.title);
    body_->say(advice.body);
    conclusion_->say(advice.conclusion);
    speak(*this, QStringList{advice.title, advice.body, advice.conclusion}.join('\n'));
    close_->setVisible(advice.closable);
    if (std::exchange(actions_, advice.actions) != advice.actions)
        refillWithButtons(*buttons_, advice.actions);
}

void AdviceCard::setUpright(bool upright) {
    layout_->setDirection(upright ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    layout_->setContentsMargins(upright ? QMargins(20, 16, 16, 20) : QMargins(20, 10, 16, 10));
    words_->setAlignment(upright ? Qt::Alignment() : Qt::AlignVCenter);
    words_->setSpacing(upright ? 12 : 4);
}

} // namespace puzzlebox::mines
