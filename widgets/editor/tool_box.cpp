#include "widgets/editor/tool_box.h"

#include "widgets/controls/appearance.h"
#include "widgets/controls/label.h"
#include "widgets/editor/draft_view.h"
#include "widgets/paint/art.h"

#include <QGridLayout>
#include <QPainter>
#include <QToolButton>

namespace puzzlebox {
namespace {

/// A tool that types is its own name, so it needs no words under it.
class ToolPicture final : public QToolButton {
public:
    ToolPicture(const DraftView& view, const Tool& tool)
        : view_(view), id_(tool.id), hasWords_(tool.use != Tool::Use::Types) {
        setText(tool.title);
        setToolTip(tool.key == tool.title ? tool.title
                                          : QStringLiteral("%1 (%2)").arg(tool.title).arg(tool.key));
        setCheckable(true);
        setFont(scaledFont(0.85, QFont::Medium));
        setFixedHeight(scaled(hasWords_ ? 56 : 40));
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

private:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = currentTheme();
        QPainter painter(this);
        const QColor ground = isChecked() ? mix(theme.card, theme.accent, 0.16)
                                          : mix(theme.card, theme.ink, underMouse() ? 0.06 : 0);
        paintCard(painter, rect(), ground, hasFocus() ? theme.ink : (isChecked() ? theme.accent : QColor()),
                  10);
        const int side = std::min(scaled(30), width() - 6);
        const QRect box((width() - side) / 2, scaled(hasWords_ ? 5 : 20) - (hasWords_ ? 0 : side / 2), side,
                        side);
        painter.setPen(theme.ink);
        if (hasWords_)
            painter.drawText(rect().adjusted(0, box.bottom(), 0, -1), Qt::AlignCenter,
                             fontMetrics().elidedText(text(), Qt::ElideRight, width()));
        painter.setRenderHint(QPainter::Antialiasing);
        view_.paintTool(painter, id_, box);
    }

    const DraftView& view_;
    int id_;
    bool hasWords_;
};

} // namespace

ToolBox::ToolBox(DraftView& view)
    : view_(view), grid_(new QGridLayout), advice_(new Label({}, Label::Tone::Dim)) {
    grid_->setSpacing(2);
    // Two lines always, so that choosing a tool moves nothing below it.
    advice_->setMinimumHeight(2 * advice_->fontMetrics().lineSpacing());
    advice_->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    advice_->setContentsMargins(6, 0, 6, 0);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 10, 10, 10);
    layout->addLayout(grid_);
    layout->addWidget(advice_);
    connect(&view, &DraftView::toolChosen, this, &ToolBox::showTools);
    connect(&view.drafting(), &Drafting::changed, this, &ToolBox::showTools);
    showTools();
}

void ToolBox::showTools() {
    if (const std::vector<Tool> tools = view_.drafting().draft()->tools();
        std::exchange(tools_, tools) != tools) {
        qDeleteAll(std::exchange(buttons_, {}));
        const auto count = static_cast<int>(tools.size());
        const int columns = count > 8 ? 6 : (count > 5 ? 4 : count);
        for (int index = 0; index < count && count > 1; ++index) {
            buttons_ << new ToolPicture(view_, tools[index]);
            grid_->addWidget(buttons_.back(), index / columns, index % columns);
            connect(buttons_.back(), &QToolButton::clicked, this, [this, index] {
                view_.chooseTool(tools_[index]);
                showTools();
            });
        }
    }
    for (int index = 0; index < buttons_.size(); ++index)
        buttons_[index]->setChecked(tools_[index].id == view_.tool().id);
    advice_->setText(view_.tool().advice);
}

} // namespace puzzlebox
