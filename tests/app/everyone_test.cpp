#include "app/dialogs/settings_dialog.h"
#include "app/window/application.h"
#include "gamecore/files/safe_write.h"
#include "tests/support/contrast.h"
#include "tests/support/core/idle.h"
#include "tests/support/core/sample_games.h"
#include "tests/support/core/test_class.h"
#include "tests/support/open_window.h"
#include "widgets/controls/button.h"
#include "widgets/mines/mines_actions.h"

#include <QAccessible>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileOpenEvent>
#include <QFontDatabase>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace everyone_test {

using namespace puzzlebox;
using namespace puzzlebox::testing;

// Colours, languages, the keyboard and screen readers.
namespace {

QStringList wordsIn(const QWidget& window) {
    QStringList words;
    for (const QLabel* label : window.findChildren<QLabel*>())
        words << label->text();
    for (const QAction* action : window.findChildren<QAction*>())
        words << action->text();
    for (const QWidget* widget : window.findChildren<QWidget*>())
        words << widget->accessibleName();
    return words;
}

/// The visible labels and buttons that have less room than their words need, or that leave the window.
QStringList clippedIn(const QWidget& window) {
    QStringList clipped;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const auto* label = qobject_cast<const QLabel*>(widget);
        const bool isButton = buttonKindOf(widget).has_value();
        if (!widget->isVisible() || (label == nullptr && !isButton) ||
            widget->property("text").toString().isEmpty())
            continue;
        const bool fits = isButton ? widget->width() >= widget->sizeHint().width()
                                   : label->heightForWidth(label->width()) <= label->height();
        if (!fits || !window.rect().contains(QRect(widget->mapTo(&window, QPoint()), widget->size())))
            clipped << widget->property("text").toString();
    }
    return clipped;
}

QString nameOf(const QAccessibleInterface* part) {
    return part->text(QAccessible::Name);
}

} // namespace

class EveryoneTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    QString dir() const { return folder_->path(); }

private slots:
    void init() { folder_.emplace(); }

    void allTextHasContrast() {
        QCOMPARE(qRound(contrast(Qt::black, Qt::white)), 21);
        QCOMPARE(qRound(100 * contrast(0x767676, Qt::white)), 454);
        for (const Theme* theme : {&Theme::light(), &Theme::dark(), &Theme::highContrast()}) {
            std::vector<std::pair<QColor, QColor>> pairs{
                {theme->onAccent, theme->accent},
                {theme->onAccent, theme->green},
                {theme->ink, theme->covered},
                {theme->ink, theme->tray},
                {theme->dim, theme->tray},
                {theme->wall, theme->card},
                {theme->accent, mix(theme->bar, theme->accent, 0.12)}};
            for (const QColor& text : {theme->ink, theme->dim, theme->accent, theme->red, theme->green})
                for (const QColor& ground : {theme->window, theme->bar, theme->card})
                    pairs.emplace_back(text, ground);
            for (const QColor& number : theme->numbers)
                pairs.emplace_back(number, theme->opened);
            for (const auto& [text, ground] : pairs)
                QVERIFY2(contrast(text, ground) >= (theme == &Theme::highContrast() ? 6.5 : 4.5),
                         qPrintable(text.name() + " on " + ground.name()));
        }
    }

    void theThemeFollowsTheSystemsPalette() {
        QCOMPARE(&themeLike(QPalette(QColor(0xEFEFEF))), &Theme::light());
        QCOMPARE(&themeLike(QPalette(QColor(0x303030))), &Theme::dark());
        QCOMPARE(&themeLike(QPalette(Qt::black)), &Theme::highContrast());
    }

    void theTypefaceAsksForNoFontThatIsAbsent() {
        QVERIFY(installedFamilies({"No Such Face"}).isEmpty());
        const QString present = QFontDatabase::families().last();
        QCOMPARE(installedFamilies({"No Such Face", present}), QStringList{present});
    }

    void aFileThatTheSystemSendsIsOpened() {
        const OpenWindow app(dir(), smallMinefield());
        const QString path = dir() + "/sent.puzzlebox";
        QVERIFY(writeFile(path, R"({"game":"slide","tiles":[[1,2],[0,3]]})"));
        QFileOpenEvent event(path);
        QApplication::sendEvent(qApp, &event);
        QTRY_COMPARE(app.session().playthrough().rules->key(), "slide");
    }

    void chineseGoesByScript() {
        for (const char* name : {"zh_CN", "zh-SG", "zh", "zh-Hans-HK"})
            QCOMPARE(languageFor({name}), "zh_CN");
        for (const char* name : {"zh_TW", "zh-HK", "zh_MO", "zh-Hant"})
            QCOMPARE(languageFor({"fr-FR", name}), "zh_TW");
        QCOMPARE(languageFor({"en-GB", "zh-CN"}), "en");
        QCOMPARE(languageFor({"de"}), "en");
    }

    void noEnglishIsLeftInAChineseWindow() {
        for (const auto& [language, minesweeper] :
             {std::pair("zh_CN", "扫雷"), std::pair("zh_TW", "踩地雷")}) {
            const Language spoken(language);
            OpenWindow app(dir());
            (new SettingsDialog(app.preferences, &app.window))->open();
            app.window.workspace().showProgress();
            QCOMPARE(mines::rules().title(), minesweeper);
            QVERIFY(QDialogButtonBox(QDialogButtonBox::Cancel).buttons().front()->text().contains("取消"));
            QCOMPARE(wordsIn(app.window)
                         .filter(QRegularExpression("^[^\u4e00-\u9fff]*[a-z]{2}[^\u4e00-\u9fff]*$")),
                     QStringList{"English"});
        }
    }

    void aChangeOfLanguageKeepsTheGame() {
        Application application(dir(), "en", openingWith(nearlySolvedSlide()));
        QTRY_VERIFY(application.window().workspace().showsGame());
        application.window().workspace().game().session().play({0, 7});
        const auto id = application.window().workspace().game().recorder().entry().id;
        application.preferences().set(languageSetting.key, "zh_TW");
        QTRY_VERIFY(wordsIn(application.window()).contains("踩地雷"));
        GamePage& page = application.window().workspace().game();
        page.session().play({0, 8});
        QCOMPARE(page.recorder().entry().id, id);
        QVERIFY(page.session().playthrough().canSetRecord());
    }

    void settingsApplyAtOnce() {
        const OpenWindow app(dir());
        app.choose("Settings…");
        for (QCheckBox* box : app.window.findChild<SettingsDialog*>()->findChildren<QCheckBox*>())
            if (box->text() == "Question marks")
                QTest::keyClick(box, Qt::Key_Space);
        QVERIFY(app.preferences.isOn(mines::questionMarksSetting));
    }

    void nothingIsClippedInASmallWindow_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<int>("points");
        for (const char* language : {"en", "zh_CN", "zh_TW"})
            for (const int points : {10, 14})
                QTest::addRow("%s %d", language, points) << language << points;
    }

    void nothingIsClippedInASmallWindow() {
        QFETCH(QString, language);
        QFETCH(int, points);
        const Language spoken(language);
        const QFont usual = QApplication::font();
        const auto restore = qScopeGuard([&] { QApplication::setFont(usual); });
        QFont font = usual;
        font.setPointSize(points);
        QApplication::setFont(font);
        OpenWindow app(dir());
        app.window.resize(800, 600);
        const auto clipped = [&] {
            waitUntilIdle();
            return clippedIn(app.window).join(" | ");
        };
        for (const GameModule* module : catalog()) {
            app.window.workspace().showGame(*module);
            QCOMPARE(clipped(), "");
        }
        app.window.workspace().open(smallMinefield());
        app.session().play({0, 0});
        app.session().play({0, 2});
        QCOMPARE(clipped(), "");
        app.window.workspace().open(nearlySolvedSlide());
        app.session().play({0, 8});
        QCOMPARE(clipped(), "");
        app.window.workspace().showProgress();
        QCOMPARE(clipped(), "");
        QCOMPARE(app.window.size(), QSize(800, 600));
    }

    void tabReachesEveryButtonAndShowsTheFocus() {
        const OpenWindow app(dir(), smallMinefield());
        const QImage unmarked = app.board().grab().toImage();
        QSet<const QWidget*> reached;
        for (int press = 0; press < 40 && !reached.contains(&app.board()); ++press) {
            app.press(Qt::Key_Tab);
            reached << QApplication::focusWidget();
        }
        for (const QToolButton* button : app.window.centralWidget()->findChildren<QToolButton*>())
            QVERIFY2(!button->isVisible() || !button->isEnabled() || reached.contains(button),
                     qPrintable(button->text()));
        QVERIFY(app.board().hasFocus() && app.board().grab().toImage() != unmarked);
    }

    void aScreenReaderCanPlayMinesweeper() {
        const OpenWindow app(dir(), smallMinefield());
        const QAccessibleInterface* board = QAccessible::queryAccessibleInterface(&app.board());
        QCOMPARE(board->childCount(), 15);
        QCOMPARE(nameOf(board->child(2)), "Covered. Row 1, column 3");
        board->focusChild()->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        app.press(Qt::Key_Right);
        QCOMPARE(nameOf(board->focusChild()), "1. Row 1, column 2");
        QVERIFY(board->child(1)->state().focused);
        app.press(Qt::Key_P);
        QCOMPARE(nameOf(board->child(1)), "Paused");
        app.press(Qt::Key_P);
        board->child(2)->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QCOMPARE(nameOf(board->child(2)), "Exploded mine. Row 1, column 3");
        QVERIFY(board->text(QAccessible::Description).contains("lost"));
    }

    void aScreenReaderCanPlayTheSlidingPuzzle() {
        const OpenWindow app(dir(), nearlySolvedSlide());
        const QAccessibleInterface* board = QAccessible::queryAccessibleInterface(&app.board());
        QCOMPARE(nameOf(board->focusChild()), "Gap. Row 3, column 1. 4 above. 7 on the right");
        QCOMPARE(nameOf(board->child(0)), "Tile 1, home. Row 1, column 1");
        QVERIFY(board->child(4)->actionInterface()->actionNames().isEmpty());
        board->child(8)->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QVERIFY(board->text(QAccessible::Description).contains("won"));
    }

    void aScreenReaderHearsTheOpenWaysOfAMaze() {
        const OpenWindow app(dir(), *begin(maze::rules(), {{}, {9, 7}}, 4));
        const QAccessibleInterface* board = QAccessible::queryAccessibleInterface(&app.board());
        const std::array<std::pair<Qt::Key, QString>, 4> ways{
            {{Qt::Key_Left, "left"}, {Qt::Key_Up, "up"}, {Qt::Key_Right, "right"}, {Qt::Key_Down, "down"}}};
        Random random(testSeed(1));
        for (int turn = 0; turn < 80 && app.session().takesMoves(); ++turn) {
            const auto& [key, way] = ways[random.below(4)];
            const bool heard = nameOf(board->focusChild()).section('.', 0, 0).contains(way);
            const int before = app.session().history().steps();
            app.press(key);
            QCOMPARE(app.session().history().steps() > before, heard);
        }
    }
};

TEST_CLASS(EveryoneTest)

} // namespace everyone_test

#include "everyone_test.moc"
