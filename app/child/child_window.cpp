#include "app/child/child_window.h"

#include "app/child/album_screen.h"
#include "app/child/chooser_screen.h"
#include "app/child/play_screen.h"
#include "app/child/stickers.h"
#include "app/family/picture_button.h"
#include "app/files/printing.h"
#include "app/games/catalog.h"
#include "widgets/child/big_button.h"
#include "widgets/child/hold_button.h"
#include "widgets/controls/appearance.h"
#include "widgets/controls/notice.h"
#include "widgets/paint/art.h"
#include "widgets/paint/playroom.h"
#include "widgets/sound/sounds.h"
#include "widgets/sound/speaker.h"

#include <QAction>
#include <QKeyEvent>
#include <QPainter>

namespace puzzlebox {

ChildWindow::ChildWindow(Player& player, Preferences& preferences)
    : player_(player), preferences_(preferences), follower_(player, preferences), album_(player),
      guide_(*this, preferences), chooser_(new ChooserScreen(player.store(), album_, this)),
      albumScreen_(new AlbumScreen(album_, preferences, this)),
      leave_(new HoldButton(tr("To leave, hold this or Esc for two seconds"), {}, this)),
      notice_(new Notice(this, 12)) {
    setWindowTitle("Puzzlebox");
    setWindowIcon(QPixmap::fromImage(renderArt("icon", {64, 64})));
    setMinimumSize(640, 480);
    addMute();
    add(chooser_);
    add(albumScreen_);
    connect(chooser_, &ChooserScreen::chosen, this, &ChildWindow::start);
    connect(albumScreen_, &AlbumScreen::printRequested, this, &ChildWindow::printAlbum);
    connect(albumScreen_, &AlbumScreen::stuck, this, [this] {
        if (preferences_.isOn(soundSetting(true)))
            Speaker::shared().play(Cue::Star);
    });
    connect(leave_, &HoldButton::heldLongEnough, this, &ChildWindow::left);
    connect(&player.store(), &Store::problemChanged, this, &ChildWindow::showProblem);
    resume();
    showProblem();
}

// The screens refer to the album, and the puzzle writes as it goes.
ChildWindow::~ChildWindow() {
    player_.store().disconnect(this);
    qDeleteAll(findChildren<ChildScreen*>());
}

void ChildWindow::addMute() {
    QAction* sound = makeSoundAction(preferences_, soundSetting(true), this);
    mute_ = new BigButton(tr("Sound"), BigButton::Shape::Round, this);
    mute_->setFocusPolicy(Qt::NoFocus);
    mute_->setCheckable(true);
    mute_->setChecked(sound->isChecked());
    mute_->setFace([sound](QPainter& painter, const QRectF& top) {
        paintArt(painter, sound->isChecked() ? "icons/sound-on" : "icons/sound-off",
                 squareAround(top.center(), top.height() * 0.62).toRect(), Theme::light().ink);
    });
    connect(mute_, &QAbstractButton::clicked, sound, &QAction::trigger);
}

void ChildWindow::resume() {
    if (const auto last = player_.holdLastShown(childBoard)) {
        Result<StoredGame> stored = player_.loaderOf(*last)({});
        if (stored &&
            moduleOf(*stored->playthrough.rules).childPart().shows(stored->playthrough.history.game()))
            return put(*std::move(stored));
        player_.release(*last);
    }
    present(chooser_);
}

void ChildWindow::showGame(const GameModule& module) {
    if (puzzle_ == nullptr || &puzzle_->module() != &module)
        start(&module, follower_.nextMotif(module));
}

void ChildWindow::start(const GameModule* module, const QString& motif) {
    // Before the board is made, so that it is easier at once after a struggle.
    if (puzzle_ != nullptr && !puzzle_->isWon())
        follower_.note(puzzle_->session().playthrough(), puzzle_->hints());
    make(follower_.makerOf(*module, motif), {});
}

// A second click on a slow button must not skip a picture.
void ChildWindow::startAnother() {
    if (!isWaiting())
        start(&puzzle_->module(), follower_.nextMotif(puzzle_->module()));
}

void ChildWindow::playOn() {
    if (puzzle_ == nullptr)
        present(chooser_);
    else if (puzzle_->isWon())
        startAnother();
    else
        present(puzzle_);
}

// A board that is ready this soon appears with no other before it.
void ChildWindow::open(const Maker& maker, const Failed& failed) {
    make(maker, failed);
    maker_.waitBriefly(std::chrono::milliseconds(250));
}

void ChildWindow::make(const Maker& maker, const Failed& failed) {
    setCursor(Qt::BusyCursor);
    maker_.run(maker, [this, failed](Result<Playthrough> game) {
        unsetCursor();
        if (game)
            return put({*std::move(game)});
        notice_->tell(game.error().message);
        if (failed)
            failed(game.error());
    });
}

void ChildWindow::put(StoredGame game) {
    if (puzzle_ != nullptr) {
        const GameId last = puzzle_->gameId();
        delete std::exchange(puzzle_, nullptr);
        player_.leave(last);
    }
    add(puzzle_ = new PlayScreen(std::move(game), player_, preferences_, this));
    connect(puzzle_, &PlayScreen::anotherRequested, this, &ChildWindow::startAnother);
    connect(puzzle_, &PlayScreen::won, this, &ChildWindow::reward);
    // A kill can fall between a win and its sticker.
    if (puzzle_->isWon())
        reward();
    present(puzzle_);
}

void ChildWindow::reward() {
    const GameId game = puzzle_->gameId();
    if (album_.earnedBy(game) == nullptr) {
        const QStringList fitting = puzzle_->module().childPart().stickersFor(puzzle_->session().game());
        album_.keep({.game = game, .art = stickerToEarn(fitting, album_)});
        follower_.note(puzzle_->session().playthrough(), puzzle_->hints());
    }
    const Sticker& sticker = *album_.earnedBy(game);
    puzzle_->showSticker(sticker.art, sticker.page.isEmpty());
}

void ChildWindow::add(ChildScreen* screen) {
    screen->setGeometry(rect());
    screen->lower();
    connect(screen, &ChildScreen::onwardRequested, this, &ChildWindow::playOn);
    connect(screen, &ChildScreen::homeRequested, this, [this] { present(chooser_); });
    connect(screen, &ChildScreen::albumRequested, this, [this] { present(albumScreen_); });
}

void ChildWindow::present(ChildScreen* screen) {
    chooser_->setCanGoBack(puzzle_ != nullptr && !puzzle_->isWon());
    for (ChildScreen* other : findChildren<ChildScreen*>())
        other->setVisible(other == screen);
    screen->setFocus();
    guide_.watch(*screen);
}

void ChildWindow::printAlbum() {
    const QString name = player_.profile().name;
    const QString title = name.isEmpty() ? tr("My stickers") : tr("%1’s stickers").arg(name);
    askToPrint(*this, printoutOfAlbum(album_.stickers(), title), [this](const Delivery& deliver) {
        printer_.run(deliver, [this](const Result<>& done) {
            if (!done)
                notice_->tell(done.error().message);
        });
    });
}

void ChildWindow::showProblem() {
    if (const std::optional<StoreProblem>& problem = player_.store().problem())
        notice_->tell(problem->message);
    else
        notice_->hide();
}

bool ChildWindow::event(QEvent* event) {
    if (event->type() == QEvent::WindowDeactivate)
        leave_->setHeld(false);
    return QWidget::event(event);
}

void ChildWindow::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), playroomColour(currentTheme()));
    paintPortrait(painter, player_.profile().picture, ChildLayout(size()).portrait);
}

void ChildWindow::resizeEvent(QResizeEvent* /*event*/) {
    for (ChildScreen* screen : findChildren<ChildScreen*>())
        screen->setGeometry(rect());
    const ChildLayout layout(size());
    mute_->setGeometry(layout.mute);
    leave_->setGeometry(layout.leave);
}

void ChildWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && !event->isAutoRepeat())
        leave_->setHeld(true);
}

void ChildWindow::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && !event->isAutoRepeat())
        leave_->setHeld(false);
}

} // namespace puzzlebox
