#include "app/family/who_plays_dialog.h"

#include "app/family/player_dialog.h"
#include "app/family/player_picker.h"
#include "widgets/controls/label.h"

#include <QBoxLayout>
#include <QPushButton>

namespace puzzlebox {

WhoPlaysDialog::WhoPlaysDialog(Store& store, QWidget* parent)
    : QDialog(parent), store_(store), known_(Roster(store).all()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Child Mode"));
    auto* picker = new PlayerPicker(store, 0);
    picker->setAsksAge(true);
    auto* cancel = new QPushButton(tr("Cancel"));
    cancel->setAutoDefault(false);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 20, 20, 16);
    layout->setSpacing(14);
    layout->addWidget(new Label(tr("Who is playing?"), Label::Tone::Strong));
    layout->addWidget(picker);
    layout->addWidget(new Label(tr("Each child has their own puzzles and stickers.")));
    layout->addWidget(cancel, 0, Qt::AlignRight);
    connect(picker, &PlayerPicker::picked, this, &WhoPlaysDialog::pick);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
}

void WhoPlaysDialog::pick(PlayerId player) {
    const auto known = std::ranges::find(known_, player, &Profile::id);
    if (known == known_.end() || known->age > 0)
        return finish(player);
    auto* dialog = new PlayerDialog(store_, *known, this);
    dialog->setWindowTitle(tr("Name and Age"));
    dialog->askAge();
    connect(dialog, &PlayerDialog::saved, this, &WhoPlaysDialog::finish);
    dialog->open();
}

void WhoPlaysDialog::finish(PlayerId player) {
    accept();
    emit chosen(player);
}

} // namespace puzzlebox
