#include "app/players/records.h"
#include "app/records/replay_page.h"
#include "gamecore/slide/game/slide_game.h"
#include "gamecore/slide/model/picture.h"
#include "gamecore/slide/slide_rules.h"
#include "tests/support/core/sample_games.h"
#include "tests/support/core/test_class.h"
#include "tests/support/open_window.h"
#include "tests/support/picture_files.h"

#include <QClipboard>
#include <QDialog>
#include <QPushButton>
#include <QTemporaryDir>

namespace slide_racing_test {

using namespace puzzlebox;
using namespace puzzlebox::testing;

namespace {

Playthrough plainSlide() {
    Playthrough game = freshFrom(R"({"game":"slide","tiles":[[1,2,3],[4,5,6],[0,7,8]],"picture":"numbers"})");
    game.recipe.options["picture"] = "numbers";
    return game;
}

QString copied() {
    return QGuiApplication::clipboard()->text();
}

const slide::SlideGame& gameOn(const OpenWindow& app) {
    return app.session().gameAs<slide::SlideGame>();
}

void winByKeys(OpenWindow& app) {
    app.activate();
    while (app.session().game().status() == Status::Playing && app.session().history().steps() < 9 &&
           gameOn(app).board().gap() < 8)
        app.press(Qt::Key_Left);
    QCOMPARE(app.session().game().status(), Status::Won);
}

} // namespace

class SlideRacingTest : public QObject {
    Q_OBJECT

private slots:
    void aScrambleAndItsSolutionsAreCopiedAndPastedBack() {
        const QTemporaryDir folder;
        const OpenWindow app(folder.path(), plainSlide());
        app.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(copied(), "1 2 3/4 5 6/0 7 8");
        app.press(Qt::Key_Down);
        app.press(Qt::Key_Down);
        app.press(Qt::Key_Left);
        app.press(Qt::Key_M, Qt::ControlModifier);
        QCOMPARE(copied(), "D2L");
        QVERIFY(app.session().playthrough().isUnaidedSoFar());
        app.choose("Best Solution");
        QTRY_COMPARE(copied(), "L2");
        QVERIFY(app.session().history().isAssisted());
        app.choose("Scramble as Moves");
        QTRY_COMPARE(copied(), "R2");

        app.paste("r d\n");
        QTRY_COMPARE(gameOn(app).start().tiles(), (std::vector{1, 2, 3, 4, 0, 6, 7, 5, 8}));
        const GameId game = app.gameId();
        app.paste("U L");
        QTRY_VERIFY(qobject_cast<ReplayPage*>(app.window.workspace().page()));
        app.press(Qt::Key_Escape);
        QVERIFY(app.window.workspace().showsGame() && app.gameId() == game);
        QVERIFY(app.session().history().isAssisted() && !app.session().history().hasStarted());
    }

    void anOpenedBoardLeavesPlainNumbersOn() {
        const QTemporaryDir folder;
        const QString photo = slide::photoPicture(encoded(QImage(8, 8, QImage::Format_Mono), "jpeg"));
        {
            const OpenWindow app(folder.path(), plainSlide());
            for (const auto& [text, picture] :
                 {std::pair<QString, QString>{"1 2 3/4 0 6/7 5 8", "numbers"},
                  {R"({"game":"slide","tiles":[[1,2],[0,3]],"picture":"reef"})", "numbers"},
                  {QString(R"({"game":"slide","tiles":[[1,2],[0,3]],"picture":"%1"})").arg(photo), photo}}) {
                app.paste(text);
                QTRY_COMPARE(app.session().playthrough().origin, Origin::File);
                QCOMPARE(gameOn(app).picture(), picture);
                app.press(Qt::Key_Space);
                QTRY_COMPARE(app.session().playthrough().origin, Origin::Fresh);
                QCOMPARE(gameOn(app).picture(), "numbers");
            }
        }
        const OpenWindow launchedOnAFile(folder.path(), *readGame("1 2/0 3"));
        QCOMPARE(gameOn(launchedOnAFile).picture(), "numbers");
    }

    void aMessageKeepsOffTheBoardAndLeaves() {
        const QTemporaryDir folder;
        const OpenWindow app(folder.path(), plainSlide());
        const auto complain = [&] {
            app.paste("L D9");
            QTRY_VERIFY(app.notices().join(' ').contains("“D9”"));
        };
        for (const QSize size : {QSize(720, 520), QSize(1100, 720)}) {
            app.window.resize(size);
            complain();
            const int boardTop =
                app.board().mapToGlobal(app.board().viewport().boardRect().topLeft()).toPoint().y();
            for (const Notice* notice : app.window.findChildren<Notice*>())
                QVERIFY(!notice->isVisible() ||
                        notice->mapToGlobal(notice->rect().bottomLeft()).y() < boardTop);
        }
        for (const Qt::Key key : {Qt::Key_Escape, Qt::Key_Down, Qt::Key_F2}) {
            complain();
            app.press(key);
            QTRY_VERIFY(app.notices().isEmpty());
        }
    }

    void whatAnotherWindowDoesWithThePuzzleMarksThisGame_data() {
        QTest::addColumn<QString>("board");
        QTest::addColumn<Qt::Key>("key");
        QTest::addColumn<bool>("setsRecord");
        QTest::newRow("a hint") << "1 2 3/4 5 6/0 7 8" << Qt::Key_H << false;
        QTest::newRow("practice") << "1 2 3/4 5 6/0 7 8" << Qt::Key_Left << false;
        QTest::newRow("a look") << "1 2 3/4 5 6/0 7 8" << Qt::Key_C << true;
        QTest::newRow("another puzzle") << "1 2 3/4 0 6/7 5 8" << Qt::Key_H << true;
    }

    void whatAnotherWindowDoesWithThePuzzleMarksThisGame() {
        QFETCH(QString, board);
        QFETCH(Qt::Key, key);
        QFETCH(bool, setsRecord);
        const QTemporaryDir folder;
        OpenWindow first(folder.path(), plainSlide());
        first.press(Qt::Key_Left);
        {
            // In another picture, and gone from the store before the first window's last move.
            OpenWindow second(folder.path(), smallMinefield());
            second.window.workspace().showGame(first.page().module());
            second.paste(board);
            QTRY_COMPARE(second.session().playthrough().origin, Origin::File);
            second.press(key);
            QTRY_VERIFY(key != Qt::Key_H || second.session().history().isAssisted());
            second.press(Qt::Key_F2);
        }
        first.page().recorder().save();
        winByKeys(first);
        QCOMPARE(first.session().playthrough().canSetRecord(), setsRecord);
        QCOMPARE(Records(first.player, slide::rules(), "easy").bests().ms.has_value(), setsRecord);
    }

    void aSolveGivenUpWithSpaceIsNotFinished() {
        const QTemporaryDir folder;
        OpenWindow app(folder.path(), plainSlide());
        app.preferences.set(detailsSetting.key, true);
        const auto giveUp = [&] {
            app.session().load(plainSlide());
            app.press(Qt::Key_Down);
            const GameId game = app.gameId();
            app.press(Qt::Key_Space);
            QTRY_VERIFY(app.gameId() != game);
            app.press(Qt::Key_Space); // An untouched scramble is no attempt.
        };
        for (int win = 0; win < 4; ++win) {
            app.session().load(plainSlide());
            winByKeys(app);
        }
        giveUp();
        QTRY_VERIFY(wordsOn(app.page()).contains("of 5"));
        QVERIFY(!wordsOn(app.page()).contains("DNF"));
        giveUp();
        QTRY_VERIFY(wordsOn(app.page()).contains("DNF"));
        app.press(Qt::Key_F4);
        QTRY_COMPARE(wordsOn(*app.window.workspace().page()).count("DNF"), 1);
    }

    void chosenKeysSlideAndComeBeforeShortcuts() {
        const QTemporaryDir folder;
        OpenWindow app(folder.path(), plainSlide());
        app.choose("Settings…");
        auto* dialog = app.window.findChild<QDialog*>();
        QVERIFY(QTest::qWaitForWindowActive(dialog));
        const auto choose = [&](const QString& title, Qt::Key key) {
            for (QPushButton* button : dialog->findChildren<QPushButton*>()) {
                if (button->text().startsWith(title)) {
                    QTest::mouseClick(button, Qt::LeftButton);
                    QTest::keyClick(button, key);
                }
            }
        };
        choose("Up:", Qt::Key_H);
        choose("Left:", Qt::Key_H);
        choose("Down:", Qt::Key_Escape);
        QVERIFY(dialog->isVisible());
        dialog->close();
        app.activate();
        app.press(Qt::Key_H);
        app.press(Qt::Key_H);
        QVERIFY(app.session().playthrough().canSetRecord());
    }
};

TEST_CLASS(SlideRacingTest)

} // namespace slide_racing_test

#include "slide_racing_test.moc"
