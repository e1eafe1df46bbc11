#include "gamecore/mines/generate/mines_recipe.h"
#include "tests/support/contrast.h"
#include "tests/support/core/test_class.h"
#include "tests/support/shown_mines.h"
#include "widgets/mines/mines_actions.h"
#include "widgets/mines/mines_coach.h"

#include <QMenu>
#include <QPainter>

namespace mines_coach_test {

using namespace puzzlebox;
using namespace puzzlebox::mines;
using namespace puzzlebox::testing;

namespace {

/// Opening (0, 2) leaves the top row covered above 1 2 1 2 1 1.
Playthrough fairBoard() {
    return minesBoard("*.*.*. ...... ......", {{"start", QJsonArray{0, 2}}, {"deal", "no-guess"}});
}

QAction* barAction(const ShownMines& shown, const QString& text) {
    const QList<QAction*>& bar = shown.view.commands().bar;
    return *std::ranges::find(bar, text, &QAction::text);
}

void pressHint(ShownMines& shown) {
    barAction(shown, "&Hint")->trigger();
    QTRY_VERIFY(!shown.board().coach().isThinking());
}

Face oddsFace(int percent) {
    return static_cast<Face>(static_cast<int>(Face::Odds) + percent);
}

/// Between a face's ground and the strongest ink on it.
double contrastOf(Face face, const Theme& theme, Tint tint = Tint::None) {
    QImage image(100, 100, QImage::Format_RGB32);
    QPainter painter(&image);
    paintFace(painter, face, image.rect(), theme, tint);
    double strongest = 1;
    for (int x = 15; x < 85; ++x)
        strongest = std::max(strongest, contrast(image.pixelColor(x, 42), image.pixelColor(50, 12)));
    return strongest;
}

} // namespace

class MinesCoachTest : public QObject {
    Q_OBJECT

private slots:
    void aHintIsPagedBothWaysAndNeverMovesTheBoard() {
        ShownMines shown(fairBoard());
        shown.click({0, 2});
        const QPoint corner = shown.inWindow({0, 0});
        const MinesCoach& coach = shown.board().coach();
        pressHint(shown);
        QVERIFY(shown.session.history().isAssisted());
        QVERIFY(coach.lit().ringed.size() == 1 && coach.lit().boxed.size() == 1 &&
                coach.lit().shaded.empty());
        QVERIFY(shown.words().contains("Look at the marked numbers"));
        QVERIFY(shown.clickButton("Next"));
        QVERIFY(!coach.lit().shaded.empty() && coach.lit().safe.empty());
        QVERIFY(shown.words().contains("yellow cells"));
        QTest::keyClick(&shown.board(), Qt::Key_H, Qt::ShiftModifier);
        QVERIFY(coach.lit().shaded.empty());
        pressHint(shown);
        pressHint(shown);
        const int safe = coach.lit().safe.at(0);
        QCOMPARE(shown.steps(), 1);
        QCOMPARE(shown.inWindow({0, 0}), corner);
        pressHint(shown);
        QVERIFY(shown.game().field().isOpen(safe) && !coach.hint());
    }

    void aFoundMineCanBeAskedAboutOrFlaggedAndIsNeverOpened() {
        ShownMines shown(minesBoard("..*.. ....* ....."));
        shown.click({0, 0});
        pressHint(shown);
        const MinesCoach& coach = shown.board().coach();
        const Point mine = shown.game().size().pointOf(coach.lit().foundMines.at(0));
        shown.click(mine);
        shown.click(mine);
        QTRY_VERIFY(!coach.isThinking() && shown.words().contains("Why it is a mine"));
        QCOMPARE(shown.steps(), 1);
        QVERIFY(shown.clickButton("Got it"));
        QVERIFY(!coach.isAside() && coach.hint());
        shown.click(mine, Qt::RightButton);
        QVERIFY(shown.face(mine) == Face::Flag && coach.hint());
    }

    void itsWordsGoBelowAWideBoardAndBesideANarrowOne() {
        for (const bool wide : {true, false}) {
            ShownMines shown(*begin(mines::rules(), {{}, wide ? Size{40, 12} : Size{9, 9}, {}}, 1));
            pressHint(shown);
            const auto* card = shown.view.findChild<AdviceCard*>();
            QCoreApplication::processEvents();
            const QPoint corner = card->mapTo(&shown.view, QPoint());
            QVERIFY(card->isVisible());
            QVERIFY(wide ? corner.y() > shown.board().cardRect().bottom()
                         : corner.x() > shown.board().cardRect().right());
        }
    }

    void aWrongFlagIsPointedOutAndLifted() {
        ShownMines shown(fairBoard());
        shown.click({0, 2});
        shown.click({3, 0}, Qt::RightButton);
        pressHint(shown);
        QVERIFY(shown.words().contains("is wrong. Can you see why?"));
        while (!shown.board().coach().reading()->atEnd())
            pressHint(shown);
        QVERIFY(shown.clickButton("Remove the flag and open it"));
        QCOMPARE(shown.face({3, 0}), Face{2});
    }

    void aGuessIsNamedWithItsOddsAndNeverPlayedByAPressTooMany() {
        ShownMines shown(minesBoard("..* ..."));
        shown.click({0, 0});
        pressHint(shown);
        QVERIFY(shown.words().contains("you have to guess"));
        for (int press = 0; press < 4; ++press)
            pressHint(shown);
        QVERIFY(shown.words().contains("50%"));
        QCOMPARE(shown.steps(), 1);
        QTest::keyClick(&shown.board(), Qt::Key_Escape);
        QVERIFY(!shown.words().contains("50%"));
    }

    void oddsFollowTheBoardAndAreOffAgainForTheNext() {
        ShownMines shown(minesBoard("*... .... ...*"));
        shown.click({1, 0});
        barAction(shown, "&Odds")->trigger();
        QTRY_COMPARE(shown.face({0, 0}), oddsFace(20));
        QCOMPARE(shown.face({3, 2}), oddsFace(17));
        QVERIFY(shown.session.history().isAssisted());
        shown.click({0, 1});
        QTRY_VERIFY(shown.board().coach().odds() != nullptr && shown.face({0, 0}) != oddsFace(20));
        shown.session.load(fairBoard());
        shown.click({0, 2});
        QVERIFY(!barAction(shown, "&Odds")->isChecked() && !shown.session.history().isAssisted());
    }

    void estimatedOddsSaySo() {
        Playthrough tangle = *begin(
            mines::rules(), mines::withDeal({{}, {61, 61}, {{"mines", 1200}}}, mines::Deal::Classic), 1);
        const mines::Layout layout = tangle.history.game().as<mines::MinesGame>().field().layout();
        for (int y = 1; y < 61; y += 2)
            for (int cell = y * 61 + 1; cell < (y + 1) * 61; cell += 2)
                if (!layout.isMine(cell))
                    tangle.history.append({Event::Kind::Move, 0, moveOf(mines::Action::Open, cell)});
        ShownMines shown(std::move(tangle));
        barAction(shown, "&Odds")->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(shown.words().contains("the odds are estimates"), 30'000);
    }

    void aLossIsExplainedAndCanBeTriedAgainUnspoilt() {
        ShownMines shown(fairBoard());
        shown.click({0, 2});
        shown.click({2, 0});
        QTRY_VERIFY(shown.words().contains("That cell was certain to be a mine."));
        QCOMPARE(shown.face({4, 0}), Face::Covered);
        QTest::keyClick(&shown.board(), Qt::Key_Escape);
        QVERIFY(!shown.words().contains("You hit a mine") && shown.words().contains("certain to be a mine"));
        shown.view.showResult();
        QVERIFY(shown.clickButton("Show the mines"));
        QCOMPARE(shown.face({4, 0}), Face::Mine);
        QVERIFY(shown.clickButton("Try again from here"));
        QCOMPARE(shown.game().status(), Status::Playing);
        QCOMPARE(shown.face({2, 0}), Face::Covered);
        shown.click({2, 0});
        QCOMPARE(shown.face({4, 0}), Face::Covered);
        shown.preferences.set(minesAtOnceSetting.key, true);
        QCOMPARE(shown.face({4, 0}), Face::Mine);
    }

    void aChordOnAWrongFlagSaysSoAndShowsThatFlagAlone() {
        ShownMines shown(fairBoard());
        shown.click({0, 2});
        shown.click({1, 0}, Qt::RightButton);
        shown.click({5, 0}, Qt::RightButton);
        shown.click({0, 1}, Qt::MiddleButton);
        QTRY_VERIFY(shown.words().contains("flag was on a cell that was sure to be safe"));
        QVERIFY(shown.clickButton("Show me why"));
        while (!shown.board().coach().reading()->atEnd())
            QVERIFY(shown.clickButton("Next"));
        QCOMPARE(std::ranges::count(shown.board().coach().lit().safe, 1), 1);
        QCOMPARE(shown.face({1, 0}), Face::WrongFlag);
        QCOMPARE(shown.face({5, 0}), Face::Flag);
    }

    void aDealThatFailsOffersAWayOn() {
        ShownMines shown(*begin(mines::rules(), {{}, {9, 9}, {{"mines", 78}}}));
        QList<QAction*> offers;
        connect(&shown.view, &GameView::noticeRaised, this,
                [&](const QString&, const QList<QAction*>& remedies) { offers = remedies; });
        Recipe asked;
        connect(&shown.view, &GameView::recipeRequested, this, [&](const Recipe& recipe) { asked = recipe; });
        shown.click({4, 4});
        QTRY_COMPARE(offers.size(), 2);
        QVERIFY(!shown.game().isDealt());
        offers.front()->trigger();
        QVERIFY(mines::specOf(asked).mines < 78 && mines::specOf(asked).deal == mines::Deal::NoGuess);
    }

    void aLessonIsTickedOffOnlyOnceItsIdeaIsUsed() {
        for (const bool chords : {false, true}) {
            const QJsonObject lesson{{"lesson", "chords"},
                                     {"mines", 1},
                                     {"position", QJsonArray{"1H1H", "111H"}},
                                     {"numbers", QJsonArray{QJsonValue(QJsonArray{2, 0})}}};
            ShownMines shown(minesBoard(".*.. ....", lesson));
            Recipe asked;
            connect(&shown.view, &GameView::recipeRequested, this,
                    [&](const Recipe& recipe) { asked = recipe; });
            QVERIFY(shown.words().contains(textOf(Lesson::Chords).idea));
            shown.click({1, 0}, Qt::RightButton);
            shown.click({chords ? 2 : 3, 0});
            QVERIFY(shown.words().contains(chords ? "Lesson passed!" : "To pass, flag a mine"));
            QMenu* menu = shown.view.commands().level.front()->menu();
            menu->popup({});
            QCOMPARE(menu->actions().at(1)->isChecked(), chords);
            menu->close();
            QVERIFY(shown.clickButton(chords ? "Next lesson" : "Another example"));
            QVERIFY(specOf(asked).lesson == (chords ? Lesson::OneOne : Lesson::Chords));
        }
    }

    void numbersAndOddsCanBeReadInBothThemes() {
        for (const Theme* theme : {&Theme::light(), &Theme::dark(), &Theme::highContrast()}) {
            for (std::uint8_t number = 1; number <= 8; ++number)
                QVERIFY2(contrastOf(Face{number}, *theme) >= 4.5, qPrintable(QString::number(number)));
            for (int percent = 0; percent <= 100; ++percent)
                for (const Tint tint : {Tint::None, Tint::Shaded, Tint::Striped})
                    QVERIFY2(contrastOf(oddsFace(percent), *theme, tint) >= 4.5,
                             qPrintable(QString::number(percent)));
        }
    }
};

TEST_CLASS(MinesCoachTest)

} // namespace mines_coach_test

#include "mines_coach_test.moc"
