#include "widgets/board/board_speech.h"

#include "widgets/board/accessible_board.h"
#include "widgets/paint/visible_cells.h"

#include <QAccessible>

namespace puzzlebox {

BoardSpeech::BoardSpeech(BoardView& board, Session& session)
    : QObject(&board), board_(board), session_(session) {
    QAccessible::installFactory(makeAccessibleBoard);
    board.installEventFilter(this);
    connect(&session, &Session::changed, this, &BoardSpeech::announce);
    connect(&session, &Session::stateChanged, this, &BoardSpeech::announce);
}

int BoardSpeech::explorableCells() const {
    // A screen reader fetches every child at once, which a larger board would make too slow.
    constexpr int most = 2500;
    const int cells = session_.game().size().cells();
    return cells <= most ? cells : 0;
}

QRectF BoardSpeech::placeOf(int cell) const {
    return board_.viewport().toFrame(areaOf(session_.game().size(), cell));
}

QString BoardSpeech::nameOf(int cell) const {
    return session_.isPaused() ? tr("Paused") : describe(cell);
}

QString BoardSpeech::whereIs(int cell) const {
    const Point point = session_.game().size().pointOf(cell);
    return tr("Row %1, column %2").arg(point.y + 1).arg(point.x + 1);
}

QString BoardSpeech::summary() const {
    const Game& game = session_.game();
    QString size = tr("%1 columns by %2 rows.").arg(game.size().columns).arg(game.size().rows);
    if (game.status() == Status::Playing)
        return size;
    return size + ' ' + (game.status() == Status::Won ? tr("The game is won.") : tr("The game is lost."));
}

bool BoardSpeech::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusIn)
        announcedCell_ = -1;
    // Queued, so that the board has had the event.
    if (QAccessible::isActive() && (event->type() == QEvent::FocusIn || event->type() == QEvent::KeyPress))
        QMetaObject::invokeMethod(this, &BoardSpeech::announce, Qt::QueuedConnection);
    return false;
}

void BoardSpeech::announce() {
    if (!QAccessible::isActive() || !board_.hasFocus())
        return;
    const bool moved = std::exchange(announcedCell_, cursor()) != cursor();
    const bool renamed = std::exchange(announcedName_, nameOf(cursor())) != nameOf(cursor());
    if (moved || renamed) {
        QAccessibleEvent event(QAccessible::queryAccessibleInterface(&board_)->focusChild(),
                               moved ? QAccessible::Focus : QAccessible::NameChanged);
        QAccessible::updateAccessibility(&event);
    }
}

} // namespace puzzlebox
