#include "widgets/controls/text_table.h"

#include "widgets/controls/appearance.h"
#include "widgets/controls/card.h"
#include "widgets/controls/label.h"

#include <QGridLayout>
#include <QPainter>

namespace puzzlebox {

TextTable::TextTable() : grid_(new QGridLayout(this)) {
    grid_->setContentsMargins({});
    grid_->setHorizontalSpacing(8);
    grid_->setVerticalSpacing(6);
}

void TextTable::setRows(const std::vector<QStringList>& rows) {
    for (int row = 0; row < std::max(static_cast<int>(rows.size()), grid_->rowCount()); ++row) {
        const QStringList texts = row < std::ssize(rows) ? rows[row] : QStringList();
        for (int column = 0; column < std::max(static_cast<int>(texts.size()), grid_->columnCount());
             ++column)
            setCell(row, column, texts.value(column));
    }
}

void TextTable::setCell(int row, int column, const QString& text) {
    if (grid_->itemAtPosition(row, column) == nullptr) {
        auto* label = new Label({}, row == 0 || column == 0 ? Label::Tone::Dim
                                    : column == 1           ? Label::Tone::Strong
                                                            : Label::Tone::Body);
        label->setWordWrap(false);
        grid_->addWidget(label, row, column, column == 0 ? Qt::AlignLeft : Qt::AlignRight);
    }
    static_cast<Label*>(grid_->itemAtPosition(row, column)->widget())->say(text);
}

void TextTable::setMarkedRow(int row) {
    if (std::exchange(marked_, row) != row)
        update();
}

void TextTable::paintEvent(QPaintEvent* /*event*/) {
    if (marked_ < 0 || marked_ >= grid_->rowCount())
        return;
    QPainter painter(this);
    const QRect cell = grid_->cellRect(marked_, 0);
    paintCard(painter, QRect(0, cell.top() - 3, width(), cell.height() + 6),
              mix(currentTheme().card, currentTheme().accent, 0.1), {}, 6);
}

} // namespace puzzlebox
