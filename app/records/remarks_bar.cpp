#include "app/records/remarks_bar.h"

#include "app/records/remark_marks.h"
#include "widgets/controls/appearance.h"
#include "widgets/controls/card.h"

#include <QAbstractButton>
#include <QHBoxLayout>
#include <QPainter>

namespace puzzlebox {
namespace {

constexpr int markButtonHeight = 30;

/// A mark and a count in words. Where the words do not fit, the number stands alone.
class MarkButton final : public QAbstractButton {
public:
    MarkButton(Remark::Kind kind, int count, const QString& words)
        : kind_(kind), count_(QString::number(count)) {
        setText(words);
        setToolTip(words);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override { return sizeFor(text()); }
    QSize minimumSizeHint() const override { return sizeFor(count_); }

private:
    QSize sizeFor(const QString& words) const {
        return {scaled(markButtonHeight + 12) + fontMetrics().horizontalAdvance(words),
                scaled(markButtonHeight)};
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const Theme& theme = currentTheme();
        const double half = height() / 2.0;
        paintCard(painter, rect(), underMouse() ? mix(theme.card, theme.accent, 0.1) : theme.card,
                  hasFocus() ? theme.ink : theme.line, half);
        paintMark(painter, kind_, {half + 1, half}, scaled(6));
        painter.setPen(theme.ink);
        painter.drawText(rect().adjusted(height(), 0, 0, 0), Qt::AlignVCenter,
                         width() < sizeHint().width() ? count_ : text());
    }

    Remark::Kind kind_;
    QString count_;
};

} // namespace

// Its height is kept from the start, so that the board does not move when the review arrives.
RemarksBar::RemarksBar() {
    setFixedHeight(scaled(markButtonHeight));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(6);
}

void RemarksBar::setRemarks(const std::vector<Remark>& remarks) {
    for (size_t index = 0; index < Remark::kindKeys.size(); ++index) {
        const auto kind = static_cast<Remark::Kind>(index);
        const auto count = static_cast<int>(std::ranges::count(remarks, kind, &Remark::kind));
        if (count == 0)
            continue;
        auto* button = new MarkButton(kind, count, countText(kind, count));
        connect(button, &QAbstractButton::clicked, this, [this, kind] { emit kindChosen(kind); });
        layout()->addWidget(button);
    }
}

QString RemarksBar::countText(Remark::Kind kind, int count) {
    switch (kind) {
    case Remark::Kind::Mistake: return tr("%n mistakes", nullptr, count);
    case Remark::Kind::Guess: return tr("%n needless guesses", nullptr, count);
    case Remark::Kind::Forced: return tr("%n forced guesses", nullptr, count);
    case Remark::Kind::Slow: return tr("%n long pauses", nullptr, count);
    case Remark::Kind::Wasted: return tr("%n wasted clicks", nullptr, count);
    }
    return {};
}

} // namespace puzzlebox
