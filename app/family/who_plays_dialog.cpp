#include "app/family/who_plays_dialog.h"

#include "app/family/player_dialog.h"
#include "app/family/player_picker.h"
#include "widgets/controls/dialog_parts.h"
#include "widgets/controls/label.h"

#include <QBoxLayout>

namespace puzzlebox {

WhoPlaysDialog::WhoPlaysDialog(Store& store, PlayerId current, bool isForChild, QWidget* parent)
    : QDialog(parent), store_(store), toAsk_(isForChild ? Roster(store).all() : std::vector<Profile>()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(isForChild ? tr("Child Mode") : tr("Players"));
    auto* picker = new PlayerPicker(store, current);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 20, 20, 16);
    layout->setSpacing(14);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(new Label(tr("Who is playing?"), Label::Tone::Title));
    layout->addWidget(picker);
    layout->addWidget(makeDialogButtons(*this));
    picker->setFocus();
    connect(picker, &PlayerPicker::picked, this, &WhoPlaysDialog::pick);
}

void WhoPlaysDialog::pick(PlayerId player) {
    const auto known = std::ranges::find(toAsk_, player, &Profile::id);
    if (known == toAsk_.end() || known->age > 0)
        return finish(player);
    auto* dialog = new PlayerDialog(store_, *known, this);

    connect(dialog, &PlayerDialog::saved, this, &WhoPlaysDialog::finish);
    dialog->open();
}

void WhoPlaysDialog::finish(PlayerId player) {
    accept();
    emit chosen(player);
}

} // namespace puzzlebox
