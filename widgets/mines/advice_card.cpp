#include "widgets/mines/advice_card.h"

#include "gamecore/mines/coach/wording.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/appearance.h"
#include "widgets/controls/button.h"
#include "widgets/controls/drawing.h"
#include "widgets/controls/label.h"
#include "widgets/controls/pager.h"
#include "widgets/controls/speak.h"
#include "widgets/mines/sentence_label.h"

#include <QBoxLayout>

namespace puzzlebox::mines {

AdviceCard::AdviceCard()
    : layout_(new QBoxLayout(QBoxLayout::TopToBottom, this)), words_(new QVBoxLayout),
      buttons_(new QVBoxLayout), icon_(new Drawing(scaled(22))), title_(new Label({}, Label::Tone::Strong)),
      body_(new SentenceLabel), conclusion_(new Label), note_(new SentenceLabel(Label::Tone::Dim)),
      close_(makeButton(makeAction(this, tr("Close"), "close", {}, [this] { emit dismissed(); }),
                        ButtonKind::Quiet)),
      heading_(new QHBoxLayout), pager_(new Pager(this)) {
    connect(pager_, &Pager::turned, this, &AdviceCard::turned);
    body_->setFont(scaledFont(1.1));
    title_->setFont(scaledFont(1.2, QFont::Bold));
    conclusion_->setFont(scaledFont(1, QFont::Bold));
    setIconOnly(*close_, true);
    close_->setFixedSize(scaled(28), scaled(28));
    heading_->setSpacing(8);
    heading_->addWidget(icon_);
    heading_->addWidget(title_, 1);
    heading_->addWidget(close_);
    words_->addLayout(heading_);
    words_->addWidget(body_);
    words_->addWidget(conclusion_);
    words_->addWidget(note_);
    buttons_->setSpacing(6);
    layout_->setSpacing(14);
    layout_->addLayout(words_, 1);
    layout_->addLayout(buttons_);
    buttons_->setAlignment(Qt::AlignVCenter);
}

void AdviceCard::setAdvice(const Advice& advice) {
    icon_->setArt("icons/" + advice.icon, &Theme::amber);
    title_->setText(advice.title);
    body_->setSentence(advice.body);
    note_->setSentence(advice.note);
    pager_->setPage(advice.page, advice.pages);
    conclusion_->say(advice.conclusion);
    speak(*this, QStringList{advice.title, withoutSigns(advice.body), advice.conclusion}.join('\n'));
    close_->setVisible(advice.closable);
    if (std::exchange(actions_, advice.actions) != advice.actions)
        refillWithButtons(*buttons_, advice.actions);
}

void AdviceCard::setUpright(bool upright) {
    layout_->setDirection(upright ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    layout_->setContentsMargins(upright ? QMargins(20, 16, 16, 20) : QMargins(20, 10, 16, 10));
    words_->setAlignment(upright ? Qt::Alignment() : Qt::AlignVCenter);
    words_->setSpacing(upright ? 12 : 4);
    // By the title, its buttons stay under the pointer whatever else the page shows.
    if (QBoxLayout* home = upright ? words_ : heading_; home->indexOf(pager_) < 0) {
        (upright ? heading_ : words_)->removeWidget(pager_);
        home->insertWidget(upright ? 1 : 2, pager_, upright ? 0 : 1,
                           upright ? Qt::Alignment() : Qt::AlignLeft);
    }
    title_->setWordWrap(upright);
    heading_->setStretchFactor(title_, upright ? 1 : 0);
}

} // namespace puzzlebox::mines
