#include "app/family/player_dialog.h"

#include "app/family/picture_button.h"
#include "widgets/controls/dialog_parts.h"
#include "widgets/controls/label.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace puzzlebox {

PlayerDialog::PlayerDialog(Store& store, Profile profile, QWidget* parent)
    : QDialog(parent), roster_(store), profile_(std::move(profile)), name_(new QLineEdit(profile_.name)),
      age_(new QComboBox), problem_(new Label({}, Label::Tone::Problem)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(profile_.id == 0 ? tr("New Player") : tr("Player"));
    if (profile_.picture.isEmpty())
        profile_.picture = freePicture(roster_.all());
    name_->setMaxLength(longestPlayerName);
    name_->setPlaceholderText(profile_.id == 0 ? QString() : profile_.title());
    name_->selectAll();
    age_->addItem(tr("Not given"), 0);
    for (int years = 2; years <= Profile::oldestChild; ++years)
        age_->addItem(QString::number(years), years);
    age_->addItem(tr("13 or older"), std::max(profile_.age, Profile::oldestChild + 1));
    age_->setCurrentIndex(std::max(age_->findData(profile_.age), 0));
    auto* form = new QFormLayout;
    form->addRow(tr("Name"), name_);
    form->addRow(tr("Age"), age_);

    auto* buttons = makeDialogButtons(*this, tr("OK"));
    connect(name_, &QLineEdit::textEdited, problem_, &QWidget::hide);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 20, 20, 16);
    layout->setSpacing(14);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addLayout(form);
    layout->addWidget(problem_);
    layout->addLayout(makePictures());
    layout->addWidget(buttons);
    problem_->hide();

    name_->setFocus();
}

QLayout* PlayerDialog::makePictures() {
    constexpr int columns = 6;
    const QStringList titles{tr("Rabbit"), tr("Cat"),      tr("Panda"), tr("Dinosaur"), tr("Penguin"),
                             tr("Monkey"), tr("Bee"),      tr("Fish"),  tr("Hedgehog"), tr("Duck"),
                             tr("Mouse"),  tr("Ladybird"), tr("Crab"),  tr("Squirrel"), tr("Knight"),
                             tr("Pirate"), tr("Rocket"),   tr("Flower")};
    auto* grid = new QGridLayout;
    grid->setSpacing(4);
    for (const QString& picture : playerPictures()) {
        const int place = grid->count();
        auto* button = new PictureButton(56);
        button->present(picture);
        button->setAccessibleName(titles.value(place));
        button->setCheckable(true);
        button->setAutoExclusive(true);
        button->setChecked(picture == profile_.picture);
        connect(button, &QAbstractButton::clicked, this, [=, this] { profile_.picture = picture; });
        grid->addWidget(button, place / columns, place % columns);
    }
    return grid;
}

void PlayerDialog::accept() {
    profile_.name = name_->text();
    profile_.age = age_->currentData().toInt();
    Result<PlayerId> player = profile_.id;
    if (profile_.id == 0)
        player = roster_.add(profile_);
    else if (const Result<> changed = roster_.change(profile_); !changed)
        player = changed.error();
    if (!player) {
        problem_->say(player.error().message);
        name_->setFocus();
        return;
    }
    QDialog::accept();
    emit saved(*player);
}

} // namespace puzzlebox
