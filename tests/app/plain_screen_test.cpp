#include "tests/support/core/sample_games.h"
#include "tests/support/core/test_class.h"
#include "tests/support/open_window.h"

#include <QTemporaryDir>
#include <QToolButton>

namespace plain_screen_test {

using namespace puzzlebox;
using namespace puzzlebox::testing;

namespace {

bool showsFigures(const OpenWindow& app) {
    const auto children = app.page().findChild<ResultCard*>()->findChildren<QWidget*>();
    return std::ranges::any_of(children, [](QWidget* child) {
        return dynamic_cast<Counters*>(child) != nullptr && child->isVisible();
    });
}

void clickDetails(const OpenWindow& app) {
    QCoreApplication::processEvents();
    for (QToolButton* button : app.page().findChildren<QToolButton*>())
        if (button->isVisible() && button->text() == "Details")
            return QTest::mouseClick(button, Qt::LeftButton);
    QFAIL("There is no such button.");
}

} // namespace

class PlainScreenTest : public QObject {
    Q_OBJECT

private slots:
    void figuresAreOneClickAwayAndStayOpenInEveryGame() {
        const QTemporaryDir folder;
        const auto win = [](const OpenWindow& app, const Rulebook& rules) {
            app.window.workspace().open(*begin(rules, rules.levels().front().recipe, 1));
            app.win();
        };
        {
            const OpenWindow app(folder.path());
            for (const Rulebook* rules : allRules()) {
                win(app, *rules);
                const QString words = wordsOn(*app.page().findChild<ResultCard*>());
                QVERIFY2(words.contains(QRegularExpression(R"(^[\w !]+ \d+:\d\d · \d+ steps?$)")),
                         qPrintable(words));
                QVERIFY(!showsFigures(app));
                const QRectF board = app.board().viewport().boardRect();
                clickDetails(app);
                QVERIFY(showsFigures(app));
                QCOMPARE(app.board().viewport().boardRect(), board);
                if (rules != allRules().back())
                    clickDetails(app);
            }
        }
        const OpenWindow app(folder.path());
        win(app, *allRules().front());
        QVERIFY(showsFigures(app));
    }
};

TEST_CLASS(PlainScreenTest)

} // namespace plain_screen_test

#include "plain_screen_test.moc"
