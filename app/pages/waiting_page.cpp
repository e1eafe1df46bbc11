#include "app/pages/waiting_page.h"

#include "widgets/controls/actions.h"
#include "widgets/controls/appearance.h"
#include "widgets/controls/notice.h"

namespace puzzlebox {

WaitingPage::WaitingPage()
    : notice_(new Notice(this, scaled(86))),
      cancel_(makeAction(this, tr("Cancel"), {}, Qt::Key_Escape, [this] { emit cancelled(); })) {}

void WaitingPage::showWork(const QString& text) {
    notice_->showWork(text, cancel_);
}

void WaitingPage::setProgress(double share) {
    notice_->setProgress(share);
}

} // namespace puzzlebox
