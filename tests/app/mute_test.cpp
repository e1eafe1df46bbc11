#include "app/players/roster.h"
#include "tests/support/core/test_class.h"
#include "tests/support/open_window.h"
#include "widgets/sound/sounds.h"

#include <QSignalSpy>
#include <QToolButton>

namespace mute_test {

using namespace puzzlebox;
using namespace puzzlebox::testing;

namespace {

QToolButton* muteIn(const QWidget& window) {
    for (QToolButton* button : window.findChildren<QToolButton*>())
        if (button->text() == "Sound" && button->isVisible())
            return button;
    return nullptr;
}

} // namespace

class MuteTest : public QObject {
    Q_OBJECT

private slots:
    void aChildHasSoundUntilItIsSwitchedOff() {
        const QTemporaryDir folder;
        {
            const OpenWindow app(folder.path());
            QVERIFY(!muteIn(app.window)->isChecked());
            Profile child = app.player.profile();
            child.name = "Mia";
            child.age = 8;
            QVERIFY(Roster(app.store).change(child));
        }
        {
            const OpenWindow app(folder.path());
            const QSignalSpy heard(app.page().findChild<Sounds*>(), &Sounds::played);
            app.press(Qt::Key_Up);
            QTRY_COMPARE(heard.size(), 1);
            QVERIFY(muteIn(app.window)->isChecked());
            QTest::mouseClick(muteIn(app.window), Qt::LeftButton);
        }
        QVERIFY(!muteIn(OpenWindow(folder.path()).window)->isChecked());
    }
};

TEST_CLASS(MuteTest)

} // namespace mute_test

#include "mute_test.moc"
