#include "widgets/controls/pager.h"

#include "widgets/controls/actions.h"
#include "widgets/controls/button.h"
#include "widgets/controls/label.h"

#include <QBoxLayout>

namespace puzzlebox {

Pager::Pager(QWidget* parent)
    : QWidget(parent), back_(makeAction(this, tr("Back"), {}, {}, [this] { emit turned(-1); })),
      place_(new Label({}, Label::Tone::Dim)),
      next_(makeAction(this, tr("Next"), {}, {}, [this] { emit turned(1); })) {
    place_->setWordWrap(false);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeButton(back_));
    layout->addWidget(place_, 1, Qt::AlignCenter);
    layout->addWidget(makeButton(next_, ButtonKind::Primary));
    hide();
}

void Pager::setPage(int page, int pages) {
    setVisible(pages > 1);
    place_->setText(QStringLiteral("%1 / %2").arg(page + 1).arg(pages));
    back_->setEnabled(page > 0);
    next_->setEnabled(page + 1 < pages);
}

} // namespace puzzlebox
