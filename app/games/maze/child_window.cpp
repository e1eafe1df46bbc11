#include "app/games/maze/child_window.h"

#include "app/games/maze/child_buttons.h"
#include "app/games/maze/illustrated_rules.h"
#include "app/games/maze/kinds.h"
#include "app/games/maze/masks.h"
#include "gamecore/maze/generate/maze_recipe.h"
#include "widgets/controls/appearance.h"
#include "widgets/paint/art.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScreen>

namespace puzzlebox::maze {
namespace {

constexpr int margin = 24;
constexpr Pick enteredFromSetting{"maze/childLevel", ""};

Playthrough mazeLike(const Recipe& like) {
    if (journeyLevelOf(like) > 0 || !like.level.isEmpty())
        if (const Result<Recipe> recipe = withMaskRead(like))
            if (Result<Playthrough> next = begin(illustratedRules(), *recipe))
                return *std::move(next);
    return *begin(illustratedRules(), firstScenes());
}

StoredGame firstMaze(const Recipe& like, Player& player, Preferences& preferences) {
    const QString level = illustratedRules().category(like).key + motifOf(like);
    const bool goesOn = preferences.picked(enteredFromSetting) == level;
    preferences.set(enteredFromSetting.key, level);
    if (const auto last = player.holdLastShown(childBoard)) {
        if (auto stored = goesOn ? player.loaderOf(*last)({}) : Error())
            return *std::move(stored);
        player.leave(*last);
    }
    return {mazeLike(like)};
}

/// The next pair that has a picture.
Characters charactersAfter(const QString& key) {
    std::vector<Characters> drawn = allCharacters();
    std::erase_if(drawn, [](const Characters& pair) { return pair.hero.isEmpty(); });
    const auto current = std::ranges::find(drawn, key, &Characters::key);
    return drawn.end() - current > 1 ? *std::next(current) : drawn.front();
}

} // namespace

ChildWindow::ChildWindow(const Recipe& like, Player& player, Preferences& preferences)
    : ChildWindow(firstMaze(like, player, preferences), player, preferences) {}

ChildWindow::ChildWindow(StoredGame first, Player& player, Preferences& preferences)
    : preferences_(preferences), session_(std::move(first.playthrough)),
      recorder_(player, childBoard, session_, first.entry), journey_(player, preferences, session_),
      board_({.session = session_, .preferences = preferences, .mayZoom = false}),
      character_(new PictureButton(tr("Another character"), {}, this)),
      hint_(new PictureButton(tr("Hint"), "icons/hint", this)),
      next_(new PictureButton(tr("Next maze"), "icons/next", this)),
      leave_(new HoldButton(tr("To leave, hold this or Esc for two seconds"), this)) {
    setWindowTitle(tr("Puzzlebox"));
    setMinimumSize(640, 480);
    board_.setParent(this);
    board_.setFocus();
    connect(character_, &QAbstractButton::clicked, this, &ChildWindow::changeCharacter);
    connect(hint_, &QAbstractButton::clicked, &board_.coach(), &MazeCoach::findHint);
    connect(next_, &QAbstractButton::clicked, this, &ChildWindow::playNext);
    connect(leave_, &HoldButton::heldLongEnough, this, &QWidget::close);
    connect(&session_, &Session::changed, this, &ChildWindow::showState);
    connect(&session_, &Session::loaded, this, &ChildWindow::showState);
    showState();
}

void ChildWindow::showState() {
    const bool won = session_.game().status() == Status::Won;
    const Maze& maze = board_.game().maze();
    if (won)
        next_->setPicture(charactersIn(maze, charactersOf(preferences_.picked(characterSetting))).victory());
    next_->setVisible(won);
    hint_->setVisible(!won);
    character_->setVisible(!won && maze.scene().isEmpty());
    character_->setSign(charactersAfter(preferences_.picked(characterSetting)).hero);
    update(starsRect());
}

void ChildWindow::playNext() {
    const bool isJourney = journeyLevelOf(session_.recipe()) > 0;
    session_.load(mazeLike(isJourney ? journey_.nextRecipe()
                                     : withSurprise(session_.recipe(), session_.playthrough())));
}

void ChildWindow::changeCharacter() {
    preferences_.set(characterSetting.key, charactersAfter(preferences_.picked(characterSetting)).key);
    showState();
}

QRect ChildWindow::column() const {
    const int wide = std::min(width() / 5, height() * 2 / 5);
    return {width() - margin - wide, margin, wide, height() - 2 * margin};
}

QRect ChildWindow::starsRect() const {
    return {column().topLeft(), QSize(column().width(), column().width() / mostStars)};
}

void ChildWindow::resizeEvent(QResizeEvent* /*event*/) {
    const QRect side = column();
    board_.setGeometry(margin, margin, side.left() - 2 * margin, side.height());
    const auto centred = [&](int wide, int tall) {
        return QRect(side.center() - QPoint(wide, tall) / 2, QSize(wide, tall));
    };
    next_->setGeometry(centred(side.width(), side.width() * 3 / 2));
    const QRect round = centred(side.width() / 2, side.width() / 2);
    hint_->setGeometry(round.translated(0, -round.height() * 3 / 5));
    character_->setGeometry(round.translated(0, round.height() * 3 / 5));
    leave_->setGeometry(side.left(), side.bottom() + 1 - scaled(60), side.width(), scaled(60));
}

void ChildWindow::paintEvent(QPaintEvent* /*event*/) {
    const auto& game = board_.game();
    const Theme& theme = currentTheme();
    QPainter painter(this);
    painter.fillRect(rect(), theme.window);
    const int side = starsRect().height();
    for (int star = 0; star < std::ssize(game.maze().stars); ++star) {
        const bool held = star < game.starsHeld();
        paintArt(painter, held ? "icons/star" : "icons/star-empty",
                 QRectF(starsRect().topLeft() + QPoint(star * side, 0), QSizeF(side, side)),
                 held ? theme.amber : theme.dim);
    }
}

bool ChildWindow::event(QEvent* event) {
    if (event->type() == QEvent::Close)
        emit left();
    else if (event->type() == QEvent::WindowDeactivate)
        leave_->setHeld(false);
    return QWidget::event(event);
}

void ChildWindow::keyPressEvent(QKeyEvent* event) {
    if (event->isAutoRepeat())
        return;
    const int key = event->key();
    if (key == Qt::Key_Escape)
        leave_->setHeld(true);
    else if (next_->isVisible() && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space))
        playNext();
}

void ChildWindow::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && !event->isAutoRepeat())
        leave_->setHeld(false);
}

// The main window hides meanwhile, which stops its clock and takes its shortcuts out of reach.
void offerChildMode(MazeView& view, const ViewContext& context, Player& player, const Journey& journey) {
    QObject::connect(
        view.ownActions().child, &QAction::triggered, &view, [&view, context, &player, &journey] {
            auto* child =
                new ChildWindow(withSurprise(context.session.recipe(), context.session.playthrough()), player,
                                context.preferences);
            // Not its parent, or the child's window would hide with the view's.
            QObject::connect(&view, &QObject::destroyed, child, [child] { delete child; });
            const auto comeBack = [&view, &journey, context, child, place = view.window()->saveGeometry(),
                                   reached = journey.progress().nextLevel()] {
                // Or the window manager places it as a new window.
                view.window()->restoreGeometry(place);
                view.window()->show();
                if (const int next = journey.progress().nextLevel();
                    next > reached && !context.session.history().hasStarted())
                    emit view.recipeRequested(journey.recipeFor(next));
                child->deleteLater();
            };
            QObject::connect(child, &ChildWindow::left, &view, comeBack, Qt::SingleShotConnection);
            child->setGeometry(view.screen()->geometry());
            child->showFullScreen();
            view.window()->hide();
        });
}

} // namespace puzzlebox::maze
