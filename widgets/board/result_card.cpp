#include "widgets/board/result_card.h"

#include "widgets/parts/actions.h"
#include "widgets/parts/appearance.h"
#include "widgets/parts/button.h"
#include "widgets/parts/drawing.h"
#include "widgets/parts/label.h"

#include <QBoxLayout>

namespace puzzlebox {
namespace {

/// Takes the width that it is given. A plain label lays its text out again and again to find one that it
/// likes, which is much of the frame that ends a game.
class Paragraph final : public Label {
public:
    Paragraph() : Label({}, Tone::Dim) {}

    QSize sizeHint() const override { return {0, fontMetrics().height()}; }
    QSize minimumSizeHint() const override { return sizeHint(); }
};

} // namespace

ResultCard::ResultCard(QWidget* parent)
    : Card(parent), layout_(new QBoxLayout(QBoxLayout::LeftToRight, this)), buttons_(new QVBoxLayout),
      picture_(new Drawing(scaled(104))), title_(new Label({}, Label::Tone::Title)), note_(new Paragraph),
      readings_(new Readings(1.35)), details_(new Paragraph) {
    auto* heading = new QHBoxLayout;
    heading->setSpacing(2);
    heading->addWidget(title_, 1);
    for (Drawing*& star : stars_)
        heading->addWidget(star = new Drawing(scaled(24)));
    readings_->setWrapping(true);
    details_->setFont(scaledFont(0.9));
    auto* words = new QVBoxLayout;
    words->setSpacing(4);
    words->addStretch();
    words->addLayout(heading);
    words->addWidget(note_);
    words->addSpacing(4);
    words->addWidget(readings_);
    words->addWidget(details_);
    words->addStretch();
    buttons_->setSpacing(6);
    buttons_->setAlignment(Qt::AlignVCenter);
    layout_->setSpacing(14);
    layout_->addWidget(picture_, 0, Qt::AlignCenter);
    layout_->addLayout(words, 1);
    layout_->addLayout(buttons_);

    auto* close = new Button(makeAction(this, tr("Close"), "close", {}, [this] { emit dismissed(); }),
                             Button::Kind::Quiet, this);
    close->setIconOnly(true);
    close_ = close;
}

void ResultCard::setOutcome(const Outcome& outcome) {
    picture_->setArt(outcome.art);
    picture_->setVisible(!outcome.art.isEmpty());
    title_->setText(outcome.title);
    note_->setText(outcome.note);
    note_->setVisible(!outcome.note.isEmpty());
    readings_->setReadings(outcome.readings);
    readings_->setVisible(!outcome.readings.empty());
    details_->setText(outcome.details);
    details_->setVisible(!outcome.details.isEmpty());
    // A loss has nothing to show large, so its words are the point.
    note_->setForegroundRole(outcome.readings.empty() ? QPalette::WindowText : QPalette::PlaceholderText);
    for (int star = 0; star < static_cast<int>(stars_.size()); ++star) {
        const bool earned = star < outcome.stars.value_or(0);
        stars_[star]->setArt(earned ? "icons/star" : "icons/star-empty",
                             earned ? &Theme::amber : &Theme::dim);
        stars_[star]->setVisible(outcome.stars.has_value());
    }
    if (outcome.actions != outcome_.actions)
        refillWithButtons(*buttons_, outcome.actions);
    outcome_ = outcome;
}

void ResultCard::setUpright(bool upright) {
    layout_->setDirection(upright ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    layout_->setContentsMargins(upright ? QMargins(20, 20, 20, 20)
                                        : QMargins(18, 10, close_->sizeHint().width() + 6, 10));
}

void ResultCard::resizeEvent(QResizeEvent* /*event*/) {
    close_->resize(close_->sizeHint());
    close_->move(width() - close_->width() - 4, 4);
}

} // namespace puzzlebox
