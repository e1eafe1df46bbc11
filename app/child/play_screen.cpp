#include "app/child/play_screen.h"

#include "app/games/catalog.h"
#include "app/games/module/child_part.h"
#include "widgets/child/big_button.h"
#include "widgets/controls/appearance.h"
#include "widgets/controls/card.h"
#include "widgets/paint/art.h"
#include "widgets/paint/playroom.h"
#include "widgets/sound/sounds.h"

#include <QKeyEvent>
#include <QPainter>

namespace puzzlebox {

PlayScreen::PlayScreen(StoredGame game, Player& player, Preferences& preferences, QWidget* parent)
    : ChildScreen(parent), module_(moduleOf(*game.playthrough.rules)), session_(std::move(game.playthrough)),
      recorder_(player, childBoard, session_, game.entry),
      board_(
          module_.childPart().makeBoard({.session = session_, .preferences = preferences, .forChild = true})),
      hint_(new BigButton(tr("Hint"), "child/hint", this)),
      another_(new BigButton(tr("Another puzzle"), "child/another", this)),
      sticker_(new BigButton(tr("Your sticker"), BigButton::Shape::Tile, this)),
      onward_(new BigButton(tr("Next puzzle"), "child/onward", this, BigButton::onward)),
      home_(new BigButton(tr("Choose a puzzle"), "characters/home", this)),
      hints_(session_.history().isAssisted() ? 1 : 0) {
    BoardView& view = board_->view();
    view.setParent(this);
    setFocusProxy(&view);
    // A stray Tab must not take the keys from the board.
    for (BigButton* button : {hint_, another_, sticker_, onward_, home_})
        button->setFocusPolicy(Qt::NoFocus);
    new Sounds(session_, preferences, soundSetting(true), board_.get());

    connect(hint_, &QAbstractButton::clicked, this, [this] { showHow(true); });
    connect(another_, &QAbstractButton::clicked, this, &PlayScreen::anotherRequested);
    connect(onward_, &QAbstractButton::clicked, this, [this] {
        emit did("play-on");
        emit onwardRequested();
    });
    connect(home_, &QAbstractButton::clicked, this, &ChildScreen::homeRequested);
    // As a shortcut, since a maze would take the key for a diagonal step.
    home_->setShortcut(Qt::Key_Home);
    connect(sticker_, &QAbstractButton::clicked, this, [this] {
        emit did(task());
        emit albumRequested();
    });
    connect(board_.get(), &ChildBoard::asideChanged, this, &PlayScreen::showState);
    connect(board_.get(), &ChildBoard::wayShown, this,
            [this, &view](const QPolygonF& way) { emit gestured(way.translated(view.pos())); });
    connect(&session_, &Session::logged, this, [this] {
        if (isWon())
            emit won();
    });
    connect(&session_, &Session::changed, this, [this](const Change& change) {
        showState();
        if (change.steps > 0)
            emit did(module_.rules().key());
    });
    showState();
}

QString PlayScreen::task() const {
    if (!isWon())
        return module_.rules().key();
    return stickerWaits_ ? "take-sticker" : "play-on";
}

void PlayScreen::showHow(bool isStuck) {
    if (isWon())
        return pointAt(stickerWaits_ ? *sticker_ : *onward_);
    if (const int steps = session_.history().steps(); std::exchange(stepsAtHint_, steps) != steps && isStuck)
        ++hints_;
    board_->showWay();
}

void PlayScreen::showSticker(const QString& art, bool isWaiting) {
    stickerWaits_ = isWaiting;
    sticker_->setFace([art](QPainter& painter, const QRectF& top) {
        const double side = top.width();
        const QPointF middle(top.center().x(), top.top() + side / 2);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0xFFD75E));
        painter.drawPolygon(burst(middle, 16, side * 0.48, side * 0.39));
        paintSticker(painter, art, squareAround(middle, side * 0.78));
        paintArt(painter, "child/album", fitted({1, 1}, top.adjusted(0, side, 0, -side / 16)).toRect());
    });
}

void PlayScreen::showState() {
    for (BigButton* button : {hint_, another_})
        button->setVisible(!isWon());
    for (BigButton* button : {sticker_, onward_})
        button->setVisible(isWon());
    update(ChildLayout(size()).picture);
}

bool PlayScreen::event(QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide)
        session_.setShown(event->type() == QEvent::Show);
    return ChildScreen::event(event);
}

void PlayScreen::paintEvent(QPaintEvent* event) {
    const QRect place = ChildLayout(size()).picture;
    if (isWon() || !event->rect().intersects(place))
        return;
    QPainter painter(this);
    paintCard(painter, place, toned(Qt::white, currentTheme()), {});
    board_->paintAside(painter, place - QMargins(1, 1, 1, 1) * (place.width() / 18));
}

void PlayScreen::resizeEvent(QResizeEvent* /*event*/) {
    const ChildLayout layout(size());
    board_->view().setGeometry(layout.stage);
    hint_->setGeometry(layout.extra);
    another_->setGeometry(layout.onward);
    sticker_->setGeometry(layout.picture | layout.extra);
    onward_->setGeometry(layout.onward);
    home_->setGeometry(layout.home);
}

void PlayScreen::keyPressEvent(QKeyEvent* event) {
    const int key = event->isAutoRepeat() ? 0 : event->key();
    if (isWon() && (key == Qt::Key_Return || key == Qt::Key_Enter))
        (stickerWaits_ ? sticker_ : onward_)->click();
    else if (!isWon() && key == Qt::Key_H)
        hint_->click();
    else
        QWidget::keyPressEvent(event);
}

} // namespace puzzlebox
