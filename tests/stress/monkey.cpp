#include "tests/stress/monkey.h"

#include "app/child/album_screen.h"
#include "app/editor/editor_page.h"
#include "tests/stress/errands.h"
#include "tests/stress/hands.h"
#include "tests/stress/referee.h"
#include "tests/stress/whereabouts.h"
#include "tests/support/autoplayer.h"
#include "tests/support/dragged_file.h"
#include "widgets/child/hold_button.h"
#include "widgets/sound/sounds.h"

#include <QFileDialog>
#include <QLoggingCategory>
#include <QScopedValueRollback>

namespace puzzlebox::testing {
namespace {

/// Sends bursts of events, with a frame after each.
/// It runs from a timer, so that it carries on inside a menu or dialog that has its own event loop.
class Monkey : public QObject {
public:
    Monkey(const QString& folder, std::uint64_t seed, std::map<QString, int>& counts)
        : dataDir_(folder + "/data"), dice_(seed), player_(seed), errands_(folder + "/files", dice_),
          referee_(dataDir_, counts) {
        qApp->installEventFilter(this);
        turn_.setSingleShot(true);
        connect(&turn_, &QTimer::timeout, this, &Monkey::takeTurn);
    }

    QString run(int events) {
        wanted_ = events;
        launch();
        isMigrated_ = QFile::exists(dataDir_ + "/version-1");
        turn_.start(0);
        loop_.exec();
        application_.reset();
        referee_.lookAtWholeStore();
        return referee_.fault();
    }

private:
    struct Deed {
        const char* name;
        int weight;
        void (Monkey::*perform)();
    };

    /// Printing would reach outside the test, so its controls are left to do nothing.
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::Show || !watched->isWidgetType() ||
            !static_cast<QWidget*>(watched)->isWindow())
            return false;
        QObjectList controls = watched->findChildren<QObject*>("print");
        for (QAction* action : watched->findChildren<QAction*>())
            if (action->shortcut() == QKeySequence(QKeySequence::Print))
                controls << action;
        if (const auto* album = watched->findChild<AlbumScreen*>())
            for (HoldButton* button : album->findChildren<HoldButton*>())
                controls << button;
        if (controls.isEmpty() &&
            (watched->inherits("QMainWindow") || watched->inherits("puzzlebox::ChildWindow") ||
             watched->inherits("puzzlebox::BookDialog")))
            qFatal("The control that prints was not found, so it cannot be kept from the monkey.");
        for (QObject* control : controls)
            control->blockSignals(true);
        return false;
    }

    void launch() {
        application_.reset();
        application_.emplace(dataDir_,
                             Preferences(DataFolder(dataDir_).readSettings()).picked(languageSetting),
                             Opening{.forChild = oneIn(5)});
        ownWindow(*application_).resize(ownWindow(*application_).minimumSize());
    }

    bool isDone() const { return sent_ >= wanted_ || !referee_.fault().isEmpty(); }

    void takeTurn() {
        // A pause now and then lets long presses, repeats and delayed work happen.
        turn_.start(oneIn(400) ? 400 : 0);
        const QScopedValueRollback nested(depth_, depth_ + 1);
        if (application_->isRestoring())
            return;
        referee_.greet(*application_);
        if (depth_ == 1 && isDone())
            return loop_.quit();
        QWidget* front = frontWindow(*application_);
        if (front == nullptr && depth_ == 1)
            return launch();
        if (front != nullptr && isDone())
            front->close();
        else if (front != nullptr)
            sendBurst(front);
        if (!application_->isRestoring())
            referee_.look(*application_, oneIn(8));
    }

    void sendBurst(const QPointer<QWidget>& front) {
        if (front->isMinimized())
            front->showNormal();
        if (front->windowType() != Qt::Popup && !front->isActiveWindow()) {
            front->activateWindow();
            if (!oneIn(10))
                return;
        }
        const bool inEarnest = oneIn(3);
        for (int left = 1 + dice_.below(32);
             left > 0 && front && front == frontWindow(*application_) && !isDone(); --left) {
            static const QLoggingCategory trace("puzzlebox.monkey", QtInfoMsg);
            front_ = front;
            const QString area = areaOf(*application_);
            const Deed& deed = chooseDeed(area, inEarnest);
            qCDebug(trace) << sent_ << deed.name << area << front.data();
            hands_.modifiers = inEarnest || !oneIn(12)
                                   ? Qt::NoModifier
                                   : dice_.oneOf({Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier});
            ++sent_;
            countEvent(deed, area);
            (this->*deed.perform)();
        }
    }

    void countEvent(const Deed& deed, const QString& area) {
        referee_.count(QString("sent: ") + deed.name);
        referee_.count("events in " + area);
        if (application_->preferences().isOn(
                soundSetting(isInChildWindow() || application_->player().profile().isChild())))
            referee_.count("events with sound on");
        if (isMigrated_)
            referee_.count("events with a migrated folder");
    }

    const Deed& chooseDeed(const QString& area, bool inEarnest) {
        static const Deed answer{"file answers", 1, &Monkey::answerFileDialog};
        static const Deed play{"good moves", 1, &Monkey::playWell};
        static const Deed goAhead{"good answers", 1, &Monkey::agree};
        static const std::vector<Deed> inChildMode{
            {"clicks", 160, &Monkey::clickAnywhere},
            {"clicks", 30, &Monkey::clickControl},
            {"keys", 120, &Monkey::tapKey},
            {"keys down", 15, &Monkey::holdKey},
            {"buttons down", 30, &Monkey::holdButton},
            {"releases", 40, &Monkey::letGo},
            {"mouse moves", 70, &Monkey::moveMouse},
            {"wheel turns", 10, &Monkey::turnWheel},
            {"touches", 50, &Monkey::touch},
            {"focus losses", 2, &Monkey::loseFocus},
            {"resizes", 2, &Monkey::resize},
            {"closes", 1, &Monkey::close},
            {"ways out of the child mode", 2, &Monkey::leaveChildMode}};
        static const std::vector<Deed> inDialogs{
            {"clicks", 30, &Monkey::clickControl},  {"clicks", 10, &Monkey::clickAnywhere},
            {"keys", 30, &Monkey::tapKey},          {"buttons down", 3, &Monkey::holdButton},
            {"releases", 6, &Monkey::letGo},        {"mouse moves", 8, &Monkey::moveMouse},
            {"wheel turns", 4, &Monkey::turnWheel}, {"touches", 3, &Monkey::touch},
            {"resizes", 1, &Monkey::resize},        {"closes", 5, &Monkey::close}};
        static const std::vector<Deed> inWindows{{"clicks", 480, &Monkey::clickAnywhere},
                                                 {"clicks", 24, &Monkey::clickControl},
                                                 {"keys", 440, &Monkey::tapKey},
                                                 {"keys down", 60, &Monkey::holdKey},
                                                 {"buttons down", 100, &Monkey::holdButton},
                                                 {"releases", 140, &Monkey::letGo},
                                                 {"mouse moves", 300, &Monkey::moveMouse},
                                                 {"wheel turns", 50, &Monkey::turnWheel},
                                                 {"touches", 170, &Monkey::touch},
                                                 {"undos and redos", 160, &Monkey::undoOrRedo},
                                                 {"menu commands", 24, &Monkey::chooseCommand},
                                                 {"game switches", 16, &Monkey::switchGame},
                                                 {"small boards", 12, &Monkey::startSmallBoard},
                                                 {"focus losses", 10, &Monkey::loseFocus},
                                                 {"resizes", 8, &Monkey::resize},
                                                 {"drops", 3, &Monkey::dropFile},
                                                 {"closes", 3, &Monkey::close},
                                                 {"errands", 24, &Monkey::runErrand},
                                                 {"looks back", 4, &Monkey::lookBack}};
        if (qobject_cast<QFileDialog*>(front_) != nullptr)
            return answer;
        if (inEarnest && shownIn<BoardView>(*front_) != nullptr)
            return play;
        if ((area == area::players || area == area::backups) && oneIn(4))
            return goAhead;
        const std::vector<Deed>& deeds = isInChildWindow()                    ? inChildMode
                                         : front_->windowType() == Qt::Window ? inWindows
                                                                              : inDialogs;
        int total = 0;
        for (const Deed& deed : deeds)
            total += deed.weight;
        int roll = dice_.below(total);
        return *std::ranges::find_if(deeds, [&](const Deed& deed) { return (roll -= deed.weight) < 0; });
    }

    bool oneIn(int chances) { return dice_.oneIn(chances); }

    QWindow* window() const { return front_ ? front_->windowHandle() : nullptr; }
    bool isInChildWindow() const { return front_ == application_->childWindow(); }
    bool isInMainWindow() const { return front_ == &ownWindow(*application_) && !isInChildWindow(); }

    QPoint placeIn(const QWidget& widget, const QRect& area) {
        return widget.mapToGlobal(dice_.pointIn(area));
    }

    /// Mostly on the board, and often near the last place.
    QPoint anyPlace() {
        const auto* board = shownIn<BoardFrame>(*front_);
        if (oneIn(5))
            return hands_.pointer() + QPoint{dice_.below(9) - 4, dice_.below(9) - 4};
        if (board != nullptr && !oneIn(30))
            return placeIn(*board, board->cardRect());
        return placeIn(*front_, front_->rect().adjusted(-8, -8, 8, 8));
    }

    Qt::MouseButton anyButton() {
        return dice_.oneOf(
            {Qt::LeftButton, Qt::LeftButton, Qt::LeftButton, Qt::RightButton, Qt::MiddleButton});
    }

    Qt::Key anyKey() {
        if (oneIn(front_->windowType() == Qt::Window ? 8 : 3))
            return static_cast<Qt::Key>(oneIn(4) ? Qt::Key_0 + dice_.below(10) : Qt::Key_A + dice_.below(26));
        if (oneIn(8))
            return dice_.oneOf({Qt::Key_Tab, Qt::Key_Backtab, Qt::Key_Return, Qt::Key_Escape,
                                Qt::Key_Backspace, Qt::Key_Delete, Qt::Key_Home, Qt::Key_End, Qt::Key_PageUp,
                                Qt::Key_PageDown, Qt::Key_Plus, Qt::Key_Minus, Qt::Key_H, Qt::Key_F2});
        return dice_.oneOf({Qt::Key_Left, Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Space, Qt::Key_F});
    }

    void tap(Qt::Key key) {
        hands_.pressKey(window(), key);
        hands_.releaseKey(window(), key);
    }

    void tapKey() { tap(anyKey()); }
    void holdKey() { hands_.pressKey(window(), anyKey()); }
    void letGo() { hands_.letGo(window()); }
    void moveMouse() { hands_.move(window(), anyPlace()); }
    void turnWheel() { hands_.turnWheel(window(), {0, dice_.oneOf({-360, -120, -7, 7, 120, 360})}); }

    void holdButton() {
        const QPoint at = anyPlace();
        hands_.press(window(), at, anyButton());
    }

    void clickAnywhere() {
        const QPoint at = anyPlace();
        hands_.click(window(), at, anyButton());
    }

    void clickControl() {
        QList<QWidget*> controls{front_};
        for (QWidget* widget : front_->findChildren<QWidget*>())
            if (widget->isVisible() &&
                (widget->focusPolicy() != Qt::NoFocus || widget->inherits("QAbstractButton")))
                controls << widget;
        const QWidget* control = dice_.oneOf(controls);
        hands_.click(window(), placeIn(*control, control->rect()), Qt::LeftButton);
    }

    /// A tap, or one step of a drag or a pinch.
    void touch() {
        const int finger = oneIn(4) ? 1 : 0;
        hands_.touch(window(), finger, anyPlace());
        if (oneIn(2))
            hands_.lift(finger);
    }

    void undoOrRedo() {
        hands_.modifiers = Qt::ControlModifier;
        tap(oneIn(3) ? Qt::Key_Y : Qt::Key_Z);
    }

    void switchGame() {
        hands_.modifiers = Qt::ControlModifier;
        tap(static_cast<Qt::Key>(Qt::Key_1 + dice_.below(static_cast<int>(catalog().size()))));
    }

    /// The records and replays are two commands among many, but whole pages to explore.
    void lookBack() {
        if (!isInMainWindow())
            return clickControl();
        Workspace& workspace = application_->window().workspace();
        if (workspace.showsGame() && workspace.game().session().history().hasStarted() && oneIn(2))
            emit workspace.game().replayRequested();
        else
            tap(Qt::Key_F4);
    }

    void playWell() {
        const auto click = player_.choose(*shownIn<BoardView>(*front_));
        const QPoint at = click ? front_->mapToGlobal(click->at) : QPoint();
        letGo();
        if (click)
            hands_.click(window(), at, click->button);
        else
            tap(oneIn(isInChildWindow() ? 2 : 6) ? dice_.oneOf({Qt::Key_F2, Qt::Key_Return}) : anyKey());
    }

    void chooseCommand() {
        isInMainWindow() ? errands_.chooseCommand(application_->window()) : clickControl();
    }
    void runErrand() { isInMainWindow() ? errands_.runNext(*application_) : clickControl(); }
    void agree() { errands_.agree(*front_); }
    void answerFileDialog() { errands_.answer(*static_cast<QFileDialog*>(front_.data())); }

    void startSmallBoard() {
        if (!isInMainWindow())
            return clickControl();
        Workspace& workspace = application_->window().workspace();
        if (workspace.editor() != nullptr && oneIn(2))
            emit workspace.editor()->closed();
        workspace.showsGame() ? errands_.startSmallBoard(workspace.game()) : clickControl();
    }

    /// Esc is held for as long as it takes, which is hurried.
    void leaveChildMode() {
        const auto* leave = front_->findChild<HoldButton*>({}, Qt::FindDirectChildrenOnly);
        letGo();
        hands_.pressKey(window(), Qt::Key_Escape);
        leave->findChild<QVariantAnimation*>()->setCurrentTime(HoldButton::holdMs);
    }

    void loseFocus() {
        if (oneIn(6))
            return front_->showMinimized();
        stranger_.show();
        stranger_.requestActivate();
    }

    void resize() {
        const int most = oneIn(10) ? 1300 : 800;
        front_->resize({dice_.below(most), dice_.below(most * 2 / 3)});
    }

    /// Closing the main window quits, and the next turn launches again.
    void close() {
        if (!isInMainWindow() || oneIn(6))
            front_->close();
        else if (oneIn(4))
            application_->preferences().set(languageSetting.key, dice_.oneOf({"en", "zh_CN", "zh_TW"}));
        else
            clickControl();
    }

    void dropFile() {
        const QPointer<QWindow> target = window();
        if (const DraggedFile file(errands_.anyFile()); file.enter(target))
            file.drop(target);
    }

    QString dataDir_;
    Dice dice_;
    Autoplayer player_;
    Errands errands_;
    Hands hands_;
    Referee referee_;
    std::optional<Application> application_;
    QWindow stranger_; ///< Stands for another program.
    QPointer<QWidget> front_;
    QEventLoop loop_;
    QTimer turn_;
    bool isMigrated_ = false;
    int wanted_ = 0;
    int sent_ = 0;
    int depth_ = 0; ///< Turns under way: more than one inside a nested event loop.
};

} // namespace

QString runMonkey(const QString& folder, std::uint64_t seed, int events, std::map<QString, int>& counts) {
    return Monkey(folder, seed, counts).run(events);
}

} // namespace puzzlebox::testing
