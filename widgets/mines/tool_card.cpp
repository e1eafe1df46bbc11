#include "widgets/mines/tool_card.h"

#include "widgets/controls/actions.h"
#include "widgets/controls/button.h"
#include "widgets/controls/label.h"

#include <QActionGroup>
#include <QBoxLayout>

namespace puzzlebox::mines {

ToolCard::ToolCard(QAction* flagMode) {
    QAction* dig = makeAction(this, tr("Dig"), "dig", {}, [=] { flagMode->setChecked(false); });
    QAction* flag = makeAction(this, tr("Flag"), "flag", {}, [=] { flagMode->setChecked(true); });
    auto* tools = new QActionGroup(this);
    auto* row = new QHBoxLayout;
    for (QAction* tool : {dig, flag}) {
        tools->addAction(tool)->setCheckable(true);
        row->addWidget(makeButton(tool));
    }
    dig->setChecked(true);
    connect(flagMode, &QAction::toggled, this, [=](bool on) { (on ? flag : dig)->setChecked(true); });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 16, 20, 18);
    layout->addWidget(new Label(tr("A left click will"), Label::Tone::Strong));
    layout->addLayout(row);
}

} // namespace puzzlebox::mines
