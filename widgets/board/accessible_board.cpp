#include "widgets/board/accessible_board.h"

#include "widgets/board/board_speech.h"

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

} // namespace

QAccessibleInterface* makeAccessibleBoard(const QString& /*className*/, QObject* object) {
    auto* speech = object->findChild<BoardSpeech*>(QString(), Qt::FindDirectChildrenOnly);
    return speech != nullptr ? new AccessibleBoard(speech) : nullptr;
}

} // namespace puzzlebox
