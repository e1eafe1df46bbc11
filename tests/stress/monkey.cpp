#include "tests/stress/monkey.h"

#include "app/editor/editor_page.h"
#include "app/files/game_files.h"
#include "app/window/application.h"
#include "tests/stress/hands.h"
#include "tests/stress/referee.h"
#include "tests/support/dragged_file.h"
#include "widgets/controls/appearance.h"

#include <QDir>
#include <QFileDialog>
#include <QLineEdit>
#include <QLoggingCategory>
#include <QMenuBar>
#include <QScopedValueRollback>

namespace puzzlebox::testing {
namespace {

/// Sends bursts of events, with a frame after each.
/// It runs from a timer, so that it carries on inside a menu or dialog that has its own event loop.
class Monkey : public QObject {
public:
    Monkey(const QString& folder, std::uint64_t seed)
        : dataDir_(folder + "/data"), files_(folder + "/files"), random_(seed), player_(seed),
          referee_(dataDir_) {
        files_.mkpath(".");
        QImage photo(320, 240, QImage::Format_RGB32);
        for (int pixel = 0; pixel < 320 * 240; ++pixel)
            photo.setPixel(pixel % 320, pixel / 320, qRgb(pixel % 320, pixel / 320, pixel % 97));
        photo.save(files_.filePath("photo.png"));
        qApp->installEventFilter(this);
        turn_.setSingleShot(true);
        connect(&turn_, &QTimer::timeout, this, &Monkey::takeTurn);
    }

    MonkeyReport run(int events) {
        wanted_ = events;
        launch();
        turn_.start(0);
        loop_.exec();
        application_.reset();
        referee_.lookAtWholeStore();
        return {sent_, referee_.fault(), referee_.counts()};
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
        if (controls.isEmpty() &&
            (watched->inherits("QMainWindow") || watched->inherits("puzzlebox::BookDialog")))
            qFatal("The control that prints was not found, so it cannot be kept from the monkey.");
        // The child mode takes the window away, and its own test clicks at random.
        for (QAction* action : watched->findChildren<QAction*>())
            if (action->shortcut() == QKeySequence(Qt::CTRL | Qt::Key_K))
                controls << action;
        for (QObject* control : controls)
            control->blockSignals(true);
        return false;
    }

    void launch() {
        application_.reset();
        application_.emplace(dataDir_,
                             Preferences(DataFolder(dataDir_).readSettings()).picked(languageSetting));
        application_->window().resize(application_->window().minimumSize());
    }

    bool isDone() const { return sent_ >= wanted_ || !referee_.fault().isEmpty(); }

    void takeTurn() {
        // A pause now and then lets long presses, repeats and delayed work happen.
        turn_.start(oneIn(400) ? 400 : 0);
        const QScopedValueRollback nested(depth_, depth_ + 1);
        if (depth_ == 1 && isDone())
            return loop_.quit();
        if (application_->isRestoring())
            return;
        QWidget* front = frontWindow();
        if (front == nullptr && depth_ == 1)
            launch();
        else if (front != nullptr && isDone())
            front->close();
        else if (front != nullptr)
            sendBurst(front);
        referee_.look(oneIn(8));
    }

    void sendBurst(const QPointer<QWidget>& front) {
        if (front->isMinimized())
            front->showNormal();
        if (front->windowType() != Qt::Popup && !front->isActiveWindow()) {
            front->activateWindow();
            if (!oneIn(10))
                return;
        }
        const bool inEarnest = boardIn(*front) != nullptr && oneIn(3);
        for (int left = 1 + random_.below(32); left > 0 && front && front == frontWindow() && !isDone();
             --left) {
            static const QLoggingCategory trace("puzzlebox.monkey", QtInfoMsg);
            front_ = front;
            const Deed& deed = chooseDeed(inEarnest);
            qCDebug(trace) << sent_ << deed.name << front.data();
            hands_.modifiers = inEarnest || !oneIn(12)
                                   ? Qt::NoModifier
                                   : oneOf({Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier});
            ++sent_;
            referee_.count(QString("sent: ") + deed.name);
            (this->*deed.perform)();
        }
    }

    const Deed& chooseDeed(bool inEarnest) {
        static const Deed answer{"file answers", 1, &Monkey::answerFileDialog};
        static const Deed play{"good moves", 1, &Monkey::playWell};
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
                                                 {"looks back", 4, &Monkey::lookBack}};
        if (qobject_cast<QFileDialog*>(front_) != nullptr)
            return answer;
        if (inEarnest)
            return play;
        const std::vector<Deed>& deeds = front_->windowType() == Qt::Window ? inWindows : inDialogs;
        int total = 0;
        for (const Deed& deed : deeds)
            total += deed.weight;
        int roll = random_.below(total);
        return *std::ranges::find_if(deeds, [&](const Deed& deed) { return (roll -= deed.weight) < 0; });
    }

    bool oneIn(int chances) { return random_.below(chances) == 0; }

    template <typename Item>
    Item oneOf(const QList<Item>& items) {
        return items[random_.below(static_cast<int>(items.size()))];
    }
    template <typename Item>
    Item oneOf(std::initializer_list<Item> items) {
        return items.begin()[random_.below(static_cast<int>(items.size()))];
    }

    QWidget* frontWindow() const {
        for (QWidget* above : {QApplication::activePopupWidget(), QApplication::activeModalWidget()})
            if (above != nullptr)
                return above;
        for (QWidget* window : QApplication::topLevelWidgets())
            if (window->isVisible() && window != &application_->window() &&
                window->windowType() != Qt::ToolTip)
                return window;
        return application_->window().isVisible() ? &application_->window() : nullptr;
    }

    QWindow* window() const { return front_ ? front_->windowHandle() : nullptr; }
    bool isInMainWindow() const { return front_ == &application_->window(); }

    BoardView* boardIn(const QWidget& window) const {
        const QWidget* shown =
            &window == &application_->window() ? application_->window().workspace().page() : &window;
        return shown->findChild<BoardView*>();
    }

    QPoint placeIn(const QWidget& widget, const QRect& area) {
        const int x = random_.below(std::max(1, area.width()));
        return widget.mapToGlobal(area.topLeft() + QPoint(x, random_.below(std::max(1, area.height()))));
    }

    /// Mostly on the board, and often near the last place.
    QPoint anyPlace() {
        const BoardView* board = boardIn(*front_);
        if (oneIn(5))
            return hands_.pointer() + QPoint{random_.below(9) - 4, random_.below(9) - 4};
        if (board != nullptr && !oneIn(30))
            return placeIn(*board, board->cardRect());
        return placeIn(*front_, front_->rect().adjusted(-8, -8, 8, 8));
    }

    Qt::MouseButton anyButton() {
        return oneOf({Qt::LeftButton, Qt::LeftButton, Qt::LeftButton, Qt::RightButton, Qt::MiddleButton});
    }

    Qt::Key anyKey() {
        if (oneIn(front_->windowType() == Qt::Window ? 8 : 3))
            return static_cast<Qt::Key>(oneIn(4) ? Qt::Key_0 + random_.below(10)
                                                 : Qt::Key_A + random_.below(26));
        if (oneIn(8))
            return oneOf({Qt::Key_Tab, Qt::Key_Backtab, Qt::Key_Return, Qt::Key_Escape, Qt::Key_Backspace,
                          Qt::Key_Delete, Qt::Key_Home, Qt::Key_End, Qt::Key_PageUp, Qt::Key_PageDown,
                          Qt::Key_Plus, Qt::Key_Minus, Qt::Key_H, Qt::Key_F2});
        return oneOf({Qt::Key_Left, Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Space, Qt::Key_F});
    }

    void tap(Qt::Key key) {
        hands_.pressKey(window(), key);
        hands_.releaseKey(window(), key);
    }

    void tapKey() { tap(anyKey()); }
    void holdKey() { hands_.pressKey(window(), anyKey()); }
    void letGo() { hands_.letGo(window()); }
    void moveMouse() { hands_.move(window(), anyPlace()); }
    void turnWheel() { hands_.turnWheel(window(), {0, oneOf({-360, -120, -7, 7, 120, 360})}); }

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
            if (widget->isVisible() && widget->focusPolicy() != Qt::NoFocus)
                controls << widget;
        const QWidget* control = oneOf(controls);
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
        tap(static_cast<Qt::Key>(Qt::Key_1 + random_.below(static_cast<int>(catalog().size()))));
    }

    /// The records and replays are two commands among many, but whole pages to explore.
    void lookBack() {
        Workspace& workspace = application_->window().workspace();
        if (isInMainWindow() && workspace.showsGame() && workspace.game().session().history().hasStarted() &&
            oneIn(2))
            emit workspace.game().replayRequested();
        else
            tap(Qt::Key_F4);
    }

    void playWell() {
        const BoardView* board = boardIn(*front_);
        const auto click = board != nullptr ? player_.choose(*board) : std::nullopt;
        const QPoint at = click ? front_->mapToGlobal(click->at) : QPoint();
        letGo();
        if (click)
            hands_.click(window(), at, click->button);
        else
            tap(oneIn(6) ? oneOf({Qt::Key_F2, Qt::Key_Return}) : anyKey());
    }

    static QList<QAction*> commandsIn(const QList<QAction*>& actions) {
        QList<QAction*> commands;
        for (QAction* action : actions)
            if (action->isEnabled() && action->isVisible() && !action->isSeparator())
                commands += action->menu() != nullptr ? commandsIn(action->menu()->actions()) : QList{action};
        return commands;
    }

    void chooseCommand() {
        if (!isInMainWindow())
            return clickControl();
        oneOf(commandsIn(application_->window().menuBar()->actions()))->trigger();
    }

    /// Large boards are slow under the sanitizers and rarely won, so play keeps coming back to small ones.
    void startSmallBoard() {
        if (EditorPage* editor = isInMainWindow() ? application_->window().workspace().editor() : nullptr)
            emit editor->closed();
        if (!isInMainWindow() || !application_->window().workspace().showsGame())
            return clickControl();
        GamePage& page = application_->window().workspace().game();
        Recipe recipe{{}, {2 + random_.below(8), 2 + random_.below(8)}};
        if (page.module().rules().key() == "slide")
            recipe.size = {2 + random_.below(2), 2 + random_.below(3)};
        for (const Option& option : page.module().rules().options()) {
            if (option.kind == Option::Kind::Choice && oneIn(3))
                recipe.options[option.key] =
                    option.choices[random_.below(static_cast<int>(option.choices.size()))].key;
            else if (option.kind == Option::Kind::Number && option.place == Option::Place::Editor && oneIn(2))
                recipe.options[option.key] = std::min(option.most, option.least + random_.below(8));
        }
        page.start(recipe);
    }

    void loseFocus() {
        if (oneIn(6))
            return front_->showMinimized();
        stranger_.show();
        stranger_.requestActivate();
    }

    void resize() {
        const int most = oneIn(10) ? 1300 : 800;
        front_->resize({random_.below(most), random_.below(most * 2 / 3)});
    }

    /// Closing the main window quits, and the next turn launches again.
    void close() {
        if (!isInMainWindow() || oneIn(6))
            front_->close();
        else if (oneIn(4))
            application_->preferences().set(languageSetting.key, oneOf({"en", "zh_CN", "zh_TW"}));
        else
            clickControl();
    }

    QString anyFile() { return files_.filePath(oneOf(files_.entryList(QDir::Files))); }

    void dropFile() {
        const QPointer<QWindow> target = window();
        if (const DraggedFile file(anyFile()); file.enter(target))
            file.drop(target);
    }

    /// Random input could rename or delete any file, so a file dialog only ever gets a name.
    void answerFileDialog() {
        auto* dialog = static_cast<QFileDialog*>(front_.data());
        if (oneIn(5))
            return dialog->reject();
        const bool saves = dialog->acceptMode() == QFileDialog::AcceptSave;
        const QString name = QString::number(random_.below(3)) + '.' + dialog->defaultSuffix();
        dialog->setOption(QFileDialog::DontConfirmOverwrite);
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(saves ? files_.filePath(name) : anyFile());
        static_cast<QDialog*>(dialog)->accept();
    }

    QString dataDir_;
    QDir files_;
    Random random_;
    Autoplayer player_;
    Hands hands_;
    Referee referee_;
    std::optional<Application> application_;
    QWindow stranger_; ///< Stands for another program.
    QPointer<QWidget> front_;
    QEventLoop loop_;
    QTimer turn_;
    int wanted_ = 0;
    int sent_ = 0;
    int depth_ = 0; ///< Turns under way: more than one inside a nested event loop.
};

} // namespace

MonkeyReport runMonkey(const QString& folder, std::uint64_t seed, int events) {
    return Monkey(folder, seed).run(events);
}

} // namespace puzzlebox::testing
