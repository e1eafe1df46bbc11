#include "widgets/board/board_speech.h"

#include "widgets/controls/speak.h"
#include "widgets/paint/visible_cells.h"

#include <QAccessible>
#include <QAccessibleWidget>
#include <QPointer>
#include <map>

namespace puzzlebox {
namespace {

class AccessibleCell final : public QAccessibleInterface, public QAccessibleActionInterface {
public:
    AccessibleCell(BoardSpeech* speech, int cell) : speech_(speech), cell_(cell) {}

    int cell() const { return cell_; }

    bool isValid() const override {
        return speech_ && (cell_ < speech_->explorableCells() || cell_ == speech_->cursor());
    }
    QAccessible::Role role() const override { return QAccessible::Cell; }
    QAccessibleInterface* parent() const override {
        return speech_ ? QAccessible::queryAccessibleInterface(&speech_->board()) : nullptr;
    }
    QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Name && isValid() ? speech_->nameOf(cell_) : QString();
    }

    QRect rect() const override {
        return isValid() ? speech_->placeOf(cell_).toRect().translated(speech_->board().mapToGlobal(QPoint()))
                         : QRect();
    }

    QAccessible::State state() const override {
        QAccessible::State state;
        state.focusable = true;
        state.focused = isValid() && speech_->board().hasFocus() && cell_ == speech_->cursor();
        return state;
    }

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this)
                                                    : nullptr;
    }
    QStringList actionNames() const override { return move() ? QStringList(pressAction()) : QStringList(); }
    QStringList keyBindingsForAction(const QString& /*name*/) const override { return {}; }
    void doAction(const QString& name) override {
        if (const auto pressed = move(); pressed && name == pressAction())
            speech_->session().play(*pressed);
    }

    QObject* object() const override { return nullptr; }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}
    int childCount() const override { return 0; }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }

private:
    std::optional<Move> move() const {
        return isValid() && speech_->board().takesInput() ? speech_->moveAt(cell_) : std::nullopt;
    }

    QPointer<BoardSpeech> speech_;
    int cell_;
};

class AccessibleBoard final : public QAccessibleWidget {
public:
    explicit AccessibleBoard(BoardSpeech* speech)
        : QAccessibleWidget(&speech->board(), QAccessible::Grouping), speech_(speech) {}
    ~AccessibleBoard() override {
        for (const auto& [cell, id] : cells_)
            QAccessible::deleteAccessibleInterface(id);
    }

    QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Description && speech_ ? speech_->summary()
                                                           : QAccessibleWidget::text(kind);
    }

    int childCount() const override { return speech_ ? std::max(1, speech_->explorableCells()) : 0; }
    QAccessibleInterface* focusChild() const override {
        return speech_ ? interfaceOf(speech_->cursor()) : nullptr;
    }

    QAccessibleInterface* child(int index) const override {
        if (index < 0 || index >= childCount())
            return nullptr;
        return speech_->explorableCells() > 0 ? interfaceOf(index) : focusChild();
    }

    int indexOfChild(const QAccessibleInterface* child) const override {
        if (!speech_ || child == nullptr || child->role() != QAccessible::Cell || child->parent() != this)
            return -1;
        return speech_->explorableCells() > 0 ? static_cast<const AccessibleCell*>(child)->cell() : 0;
    }

private:
    QAccessibleInterface* interfaceOf(int cell) const {
        if (!cells_.contains(cell))
            cells_[cell] = QAccessible::registerAccessibleInterface(new AccessibleCell(speech_, cell));
        return QAccessible::accessibleInterface(cells_[cell]);
    }

    QPointer<BoardSpeech> speech_;
    mutable std::map<int, QAccessible::Id> cells_;
};

/// A QAccessible factory for any board that has a BoardSpeech. Its children are the board's cells.
QAccessibleInterface* makeAccessibleBoard(const QString& /*className*/, QObject* object) {
    auto* speech = object->findChild<BoardSpeech*>(QString(), Qt::FindDirectChildrenOnly);
    return speech != nullptr ? new AccessibleBoard(speech) : nullptr;
}

} // namespace

BoardSpeech::BoardSpeech(BoardView& board) : QObject(&board), board_(board), session_(board.session()) {
    QAccessible::installFactory(makeAccessibleBoard);
    board.installEventFilter(this);
    connect(&session_, &Session::changed, this, &BoardSpeech::announce);
    connect(&session_, &Session::stateChanged, this, &BoardSpeech::announce);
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
    if (!moved && !renamed)
        return;
    QAccessibleInterface* cell = QAccessible::queryAccessibleInterface(&board_)->focusChild();
    if (!moved)
        return speakNewName(*cell);
    QAccessibleEvent event(cell, QAccessible::Focus);
    QAccessible::updateAccessibility(&event);
}

} // namespace puzzlebox
