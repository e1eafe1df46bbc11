#include "widgets/slide/move_copier.h"

#include "gamecore/slide/formats/notation.h"
#include "gamecore/slide/formats/typed_board.h"
#include "gamecore/slide/game/slide_game.h"
#include "widgets/slide/par_finder.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QWidget>

namespace puzzlebox::slide {

MoveCopier::MoveCopier(Session& session, ParFinder& par, const SlideActions& actions, QWidget* view)
    : QObject(view), session_(session), par_(par), view_(view) {
    connect(actions.copyScramble, &QAction::triggered, this,
            [this] { copy(typedBoardOf(session_.gameAs<SlideGame>().start())); });
    connect(actions.copyOwnMoves, &QAction::triggered, this, [this] {
        copy(notationOf(session_.gameAs<SlideGame>().start(), stepsPlayed(session_.history())));
    });
    connect(actions.copyBestMoves, &QAction::triggered, this, [this] { wish(Wish::Solution); });
    connect(actions.copyScrambleMoves, &QAction::triggered, this, [this] { wish(Wish::Scramble); });
    connect(&par, &ParFinder::found, this, &MoveCopier::grantWish);
    connect(&session, &Session::leaving, this, [this] { wish(Wish::Nothing); });
    connect(QGuiApplication::clipboard(), &QClipboard::dataChanged, this, [this] { wish(Wish::Nothing); });

    const auto follow = [this, own = actions.copyOwnMoves] {
        own->setEnabled(session_.history().canUndo() || session_.score().status == Status::Won);
    };
    connect(&session, &Session::changed, this, follow);
    connect(&session, &Session::loaded, this, follow);
    follow();
}

void MoveCopier::wish(Wish wish) {
    wish_ = wish;
    if (wish == Wish::Nothing) {
        view_->unsetCursor();
        return;
    }
    view_->setCursor(Qt::BusyCursor);
    par_.request();
    grantWish();
}

void MoveCopier::grantWish() {
    const std::optional<Par> par = par_.par();
    if (wish_ == Wish::Nothing || !par)
        return;
    const Board& start = session_.gameAs<SlideGame>().start();
    const Steps own = stepsPlayed(session_.history());
    const Steps& best =
        session_.score().status == Status::Won && own.size() < par->way.size() ? own : par->way;
    // Read backwards, a scramble's moves are a solution too.
    session_.helped(Help::Solution);
    copy(wish_ == Wish::Solution ? notationOf(start, best) : scrambleNotation(start, best));
}

void MoveCopier::copy(const QString& text) {
    wish(Wish::Nothing);
    QGuiApplication::clipboard()->setText(text);
}

} // namespace puzzlebox::slide
