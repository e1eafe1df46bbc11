#include "widgets/board/result_card.h"

#include "widgets/controls/actions.h"
#include "widgets/controls/appearance.h"
#include "widgets/controls/button.h"
#include "widgets/controls/drawing.h"
#include "widgets/controls/label.h"
#include "widgets/controls/text_table.h"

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

    int heightForWidth(int width) const override {
        if (const std::tuple asked(text(), font(), width); asked != measured_) {
            measured_ = asked;
            height_ = Label::heightForWidth(width);
        }
        return height_;
    }

private:
    mutable std::tuple<QString, QFont, int> measured_{{}, {}, -1};
    mutable int height_ = 0;
};

} // namespace

ResultText ResultText::shown() const {
    if (!showsFigures)
        return {.art = art,
                .title = title,
                .note = brief.isEmpty() ? note : brief,
                .stars = stars,
                .actions = actions,
                .links = links};
    ResultText text = *this;
    // A table takes the room of the drawing.
    if (!table.empty())
        text.art.clear();
    return text;
}

ResultCard::ResultCard(QWidget* parent)
    : Card(parent), layout_(new QBoxLayout(QBoxLayout::LeftToRight, this)), titles_(new QVBoxLayout),
      buttons_(new QVBoxLayout), besideTitle_(new QHBoxLayout), links_(new QHBoxLayout),
      picture_(new Drawing(scaled(104))), title_(new Label({}, Label::Tone::Title)), note_(new Paragraph),
      counters_(new Counters(1.35)), details_(new Paragraph), table_(new TextTable) {
    auto* heading = new QHBoxLayout;
    heading->setSpacing(2);
    heading->addWidget(title_, 1);
    heading->addLayout(besideTitle_);
    heading->addSpacing(4);
    for (Drawing*& star : stars_)
        heading->addWidget(star = new Drawing(scaled(24)));
    counters_->setWrapping(true);
    table_->layout()->setContentsMargins(0, 8, 0, 0);
    details_->setFont(scaledFont(0.9));
    auto* words = new QVBoxLayout;
    words->setSpacing(4);
    words->addStretch();
    titles_->addLayout(heading);
    titles_->addWidget(note_, 1);
    words->addLayout(titles_);
    words->addWidget(counters_);
    words->addWidget(table_);
    words->addWidget(details_);
    words->addStretch();
    buttons_->setSpacing(6);
    buttons_->setAlignment(Qt::AlignVCenter);
    layout_->setSpacing(14);
    layout_->addWidget(picture_, 0, Qt::AlignCenter);
    layout_->addLayout(words, 1);
    layout_->addLayout(buttons_);
    layout_->addLayout(links_);
    links_->setSpacing(2);
    links_->setAlignment(Qt::AlignCenter);

    auto* close = makeButton(makeAction(this, tr("Close"), "close", {}, [this] { emit dismissed(); }),
                             ButtonKind::Quiet, this);
    setIconOnly(*close, true);
    close_ = close;
}

void ResultCard::setText(const ResultText& whole) {
    const ResultText text = whole.shown();
    picture_->setArt(text.art);
    picture_->setVisible(!text.art.isEmpty());
    // Without a drawing above it, the title is level with the button that closes the card.
    titles_->setContentsMargins(0, 0, form_ == Form::Upright && text.art.isEmpty() ? scaled(16) : 0, 0);
    title_->setText(text.title);
    note_->say(text.note);
    counters_->setCounters(text.counters);
    counters_->setVisible(!text.counters.empty());
    table_->setRows(text.table);
    table_->setVisible(!text.table.empty());
    details_->say(text.details);
    // With nothing to show large, the words are the point.
    note_->setForegroundRole(text.counters.empty() ? QPalette::WindowText : QPalette::PlaceholderText);
    for (int star = 0; star < static_cast<int>(stars_.size()); ++star) {
        const bool earned = star < text.stars.value_or(0);
        stars_[star]->setArt(earned ? "icons/star" : "icons/star-empty",
                             earned ? &Theme::amber : &Theme::dim);
        stars_[star]->setVisible(text.stars > 0);
    }
    if (const ResultText old = std::exchange(text_, whole);
        old.actions != text.actions || old.links != text.links)
        makeButtons();
    // While the card is hidden, its inner layouts are not told of what was hidden in them.
    for (QLayout* inner : findChildren<QLayout*>())
        inner->invalidate();
}

void ResultCard::setForm(Form form) {
    const bool isNew = std::exchange(form_, form) != form;
    const bool isStrip = form == Form::Strip;
    const int edge = isStrip ? 2 : 10;
    layout_->setDirection(form == Form::Upright ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    layout_->setContentsMargins(
        form == Form::Upright ? QMargins(20, 20, 20, 20)
                              : QMargins(isStrip ? 12 : 18, edge, close_->sizeHint().width() + 8, edge));
    for (QBoxLayout* line : {titles_, buttons_})
        line->setDirection(isStrip ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    links_->setDirection(form == Form::Upright ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    titles_->setSpacing(isStrip ? 10 : 4);
    title_->setWordWrap(!isStrip);
    picture_->setFixedSize(QSize(1, 1) * scaled(isStrip ? 62 : 104));
    if (isNew)
        makeButtons();
}

/// A wide card has room for three buttons above one another, and for more beside its title.
void ResultCard::makeButtons() {
    const qsizetype stacked = form_ == Form::Wide ? 3 : text_.actions.size();
    refillWithButtons(*buttons_, text_.actions.mid(0, stacked));
    refillWithButtons(*besideTitle_, {});
    for (QAction* action : text_.actions.mid(stacked)) {
        QToolButton* button = makeButton(action, ButtonKind::Plain, this);
        button->setFixedHeight(scaled(36));
        besideTitle_->addWidget(button);
        button->show();
    }
    refillWithButtons(*links_, {});
    for (QAction* action : text_.links) {
        QToolButton* button = makeButton(action, ButtonKind::Link, this);
        links_->addWidget(button);
        button->show();
    }
    fitButtons();
}

/// In a narrow strip the buttons lose their words, the main one last.
void ResultCard::fitButtons() {
    const int count = buttons_->count();
    for (int index = 0; index < count; ++index) {
        auto* button = static_cast<QToolButton*>(buttons_->itemAt(index)->widget());
        button->setFixedHeight(form_ == Form::Wide && count > 2 ? scaled(36) : button->sizeHint().height());
        setIconOnly(*button, form_ == Form::Strip && width() < scaled(index == 0 ? 600 + 40 * (count - 1)
                                                                                 : 660 + 120 * (count - 1)));
    }
}

void ResultCard::resizeEvent(QResizeEvent* /*event*/) {
    close_->resize(close_->sizeHint());
    close_->move(width() - close_->width() - 4, form_ == Form::Strip ? (height() - close_->height()) / 2 : 4);
    fitButtons();
}

} // namespace puzzlebox
