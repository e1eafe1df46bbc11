#include "app/family/player_picker.h"

#include "app/family/picture_button.h"
#include "app/family/player_dialog.h"
#include "widgets/controls/appearance.h"

#include <QGridLayout>
#include <QScrollBar>

namespace puzzlebox {

PlayerPicker::PlayerPicker(Store& store, PlayerId current, QWidget* parent)
    : QScrollArea(parent), store_(store), current_(current) {
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAlignment(Qt::AlignCenter);
    setFocusPolicy(Qt::NoFocus);
    viewport()->setAutoFillBackground(false);
    refill();
    connect(&store, &Store::playersChanged, this, &PlayerPicker::refill);
}

QSize PlayerPicker::sizeHint() const {
    const QSize whole = widget()->sizeHint();
    const int tallest = scaled(350);
    return whole.height() <= tallest
               ? whole
               : QSize(whole.width() + verticalScrollBar()->sizeHint().width(), tallest);
}

void PlayerPicker::refill() {
    constexpr int columns = 5;
    auto* faces = new QWidget;
    auto* grid = new QGridLayout(faces);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    const auto addButton = [&](const QString& picture, const QString& caption) {
        auto* button = new PictureButton(72);
        button->present(picture, caption);
        grid->addWidget(button, grid->count() / columns, grid->count() % columns);
        return button;
    };
    for (const Profile& player : Roster(store_).all()) {
        PictureButton* button = addButton(player.picture, player.title());
        button->setCheckable(player.id == current_);
        button->setChecked(player.id == current_);
        if (player.id == current_)
            setFocusProxy(button);
        connect(button, &QAbstractButton::clicked, this, [this, button, id = player.id] {
            button->setChecked(true);
            emit picked(id);
        });
    }
    connect(addButton("icons/plus", tr("New player")), &QAbstractButton::clicked, this,
            &PlayerPicker::addPlayer);
    setWidget(faces);
    faces->setAutoFillBackground(false);
    updateGeometry();
}

void PlayerPicker::addPlayer() {
    auto* dialog = new PlayerDialog(store_, {}, this);

    connect(dialog, &PlayerDialog::saved, this, &PlayerPicker::picked);
    dialog->open();
}

} // namespace puzzlebox
