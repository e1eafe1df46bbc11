#include "app/dialogs/book/book_dialog.h"
#include "app/dialogs/export_dialog.h"
#include "app/files/game_files.h"
#include "tests/support/core/sample_games.h"
#include "tests/support/core/test_class.h"
#include "tests/support/open_window.h"
#include "tests/support/pdf_reader.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>
#include <QSpinBox>
#include <QTemporaryDir>

namespace book_test {

using namespace puzzlebox;
using namespace puzzlebox::testing;

class BookTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;

    QString path(const QString& name) const { return folder_->filePath(name); }

    /// The exit status, a space, and what was said.
    QString runBook(const QString& words) const {
        QProcess program;
        program.setWorkingDirectory(folder_->path());
        program.start(PUZZLEBOX_PROGRAM, ("book " + words).split(' '));
        program.waitForFinished();
        return QString::number(program.exitCode()) + ' ' + program.readAllStandardError();
    }

    static BookDialog& openBook(const OpenWindow& app) {
        app.press(Qt::Key_B, Qt::ControlModifier);
        auto* dialog = app.window.findChild<BookDialog*>();
        if (dialog == nullptr || !QTest::qWaitForWindowActive(dialog))
            qFatal("The book dialog did not open.");
        return *dialog;
    }

    static QString said(const QDialog& dialog, const QString& label) {
        return dialog.findChild<QLabel*>(label)->text();
    }

    static void answerFileDialog(const QDialog& parent, const QString& file) {
        QTRY_VERIFY(parent.findChild<QFileDialog*>());
        QPointer<QFileDialog> dialog = parent.findChild<QFileDialog*>();
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(file);
        static_cast<QDialog*>(dialog)->accept();
        QTRY_VERIFY(!dialog);
    }

private slots:
    void init() {
        if (!hasPoppler())
            QSKIP("Poppler is not installed.");
        folder_.emplace();
    }

    void aNameAnAgeAndEnterMakeABook() {
        const OpenWindow app(path("data"));
        const BookDialog& dialog = openBook(app);
        // With no pause for the preview, as a quick hand would.
        QTest::keyClicks(QApplication::focusWidget(), "Mia\t");
        QTest::keyClicks(QApplication::focusWidget(), "4");
        QTest::keyClick(dialog.windowHandle(), Qt::Key_Return);
        answerFileDialog(dialog, path("mia"));
        QTRY_VERIFY(QFile::exists(path("mia.pdf")));
        const QStringList pages = textOf(path("mia.pdf"));
        QCOMPARE(pages.size(), 1 + 24 + 1 + 4);
        QVERIFY(pages[0].contains("Mia’s") && pages[0].contains("MazeBook"));
        QVERIFY(pages[25].contains("Welldone,Mia!"));

        const QString seed = dialog.findChild<QLineEdit*>("seed")->text();
        QVERIFY(pages[0].contains("booknumber" + seed));
        QVERIFY(
            runBook("-o again.pdf --name Mia --age 4 --colour --pages 9 --seed " + seed).startsWith("0 "));
        QCOMPARE(pixelsOf(path("again.pdf"), 1, 40), pixelsOf(path("mia.pdf"), 9, 40));
    }

    void aPastedListMakesAClassSet() {
        const OpenWindow app(path("data"));
        BookDialog& dialog = openBook(app);
        QGuiApplication::clipboard()->setText("Ava\r\nZoë\r\n乐乐\r\n");
        QTest::keyClick(dialog.windowHandle(), Qt::Key_V, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "Li");
        QTest::keyClick(dialog.windowHandle(), Qt::Key_Return);
        QTest::keyClicks(QApplication::focusWidget(), "Ava");
        QTRY_VERIFY(said(dialog, "summary").startsWith("3 mazes each for 5 children"));
        dialog.saveAs(path("class.pdf"));
        QTRY_VERIFY(QFile::exists(path("class.pdf")));
        const QStringList pages = textOf(path("class.pdf"));
        QCOMPARE(pages.size(), 15 + 3);
        const QStringList names{"Ava", "Zoë", "乐乐", "Li", "Ava(2)"};
        for (int page = 0; page < 15; ++page) {
            const QString number = QString::number(page % 3 + 1);
            QVERIFY2(pages[page].contains(number + names[page / 3]), qPrintable(pages[page]));
            QVERIFY(pages[15 + page / 6].contains(names[page / 3] + number));
        }
    }

    void theDialogSaysWhatIsWrong() {
        const OpenWindow app(path("data"));
        BookDialog& dialog = openBook(app);
        const auto* save = dialog.findChild<QPushButton*>("save");
        dialog.findChild<QSpinBox*>("count")->setValue(1001);
        QTRY_VERIFY(said(dialog, "problem").contains("1000"));
        QVERIFY(!save->isEnabled());
        dialog.findChild<QSpinBox*>("count")->setValue(3);
        QTRY_VERIFY(said(dialog, "summary").startsWith("3 mazes"));
        dialog.findChild<QLineEdit*>("range")->setText("6");
        QVERIFY(said(dialog, "problem").contains("pages 1 to 5") && !save->isEnabled());
        dialog.findChild<QLineEdit*>("range")->clear();
        dialog.saveAs(path("no folder/book.pdf"));
        QTRY_VERIFY(said(dialog, "problem").contains("could not be written"));
        QVERIFY(save->isEnabled());
    }

    void escapeCancelsASaveAndKeepsTheDialog() {
        {
            const OpenWindow app(path("data"));
            BookDialog& dialog = openBook(app);
            dialog.findChild<QSpinBox*>("count")->setValue(300);
            QTRY_VERIFY_WITH_TIMEOUT(said(dialog, "summary").startsWith("300 mazes"), 30'000);
            dialog.saveAs(path("long.pdf"));
            QTest::keyClick(dialog.windowHandle(), Qt::Key_Escape);
            QVERIFY(dialog.isVisible() && dialog.findChild<QPushButton*>("save")->isEnabled());
        }
        QVERIFY(!QFile::exists(path("long.pdf")));
    }

    void afterTheFrontsComeTheBacks() {
        const OpenWindow app(path("data"));
        BookDialog& dialog = openBook(app);
        auto* binding = dialog.findChild<QComboBox*>("binding");
        binding->setCurrentText("Booklet, one-sided: fronts");
        QTRY_VERIFY(said(dialog, "summary").contains("8 sheets"));
        dialog.saveAs(path("fronts.pdf"));
        QTRY_COMPARE(binding->currentText(), "Booklet, one-sided: backs");
        QCOMPARE(textOf(path("fronts.pdf")).size(), 8);
    }

    void everyBoardExportsWithOrWithoutItsSolution() {
        for (const Rulebook* rules : allRules()) {
            const Playthrough game = seeded(*rules, 2);
            QVERIFY(exportGame(game, path("plain.pdf"), false) && exportGame(game, path("solved.pdf"), true));
            QVERIFY(textOf(path("plain.pdf")).value(0).contains(rules->title().remove(' ')));
            QVERIFY(pixelsOf(path("plain.pdf"), 1, 20) != pixelsOf(path("solved.pdf"), 1, 20));
        }
    }

    void exportingTheSolutionIsHelp() {
        const OpenWindow app(path("data"));
        for (const bool withSolution : {false, true}) {
            app.choose("Save As…");
            const QPointer<ExportDialog> dialog = app.window.findChild<ExportDialog*>();
            QCOMPARE(dialog->findChild<QComboBox*>()->count(), exportFormats(&app.session().rules()).size());
            dialog->findChild<QComboBox*>()->setCurrentText("PNG picture");
            dialog->findChild<QCheckBox*>()->setChecked(withSolution);
            dialog->exportTo(path("board.png"));
            QTRY_VERIFY(!dialog);
            QVERIFY(!QImage(path("board.png")).isNull());
            QCOMPARE(app.session().playthrough().history.isAssisted(), withSolution);
        }
    }

    void aDiskThatFillsHalfwaySaysSo() {
        if (QStandardPaths::findExecutable("sh").isEmpty())
            QSKIP("There is no shell to set a limit with.");
        QVERIFY(runBook("-o book.pdf --count 1").startsWith("0 "));
        const qint64 earlier = QFile(path("book.pdf")).size();
        const QByteArray said =
            outputOf("sh", {"-c", R"(trap '' XFSZ; ulimit -f 100; LC_ALL=C.UTF-8 "$0" book -o "$1" 2>&1)",
                            PUZZLEBOX_PROGRAM, path("book.pdf")});
        QVERIFY2(said.contains("could not be written: File too large"), said);
        QCOMPARE(QFile(path("book.pdf")).size(), earlier);
    }

    void wrongCallsNameTheirCause_data() {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("answer");
        const auto row = [](const char* words, const char* answer) {
            QTest::newRow(words) << words << answer;
        };
        row("--count 1001", "2 .*1000");
        row("--per-page 3", "2 .*1, 2, 4 or 6");
        row("--paper a3", "2 .*a4, letter, a5");
        row("--level hard..first", "2 .*easier level first");
        row("--level easy..", "2 .*no level");
        row("--enemies 1", "2 .*--enemies does not apply");
        row("--game mines --shape hex", "2 .*--shape does not apply");
        row("--shape blob", "2 .*square, hex");
        row("--sides backs", "2 .*--booklet");
        row("--age old", "2 .*age");
        row("--name Mia --names class.txt", "2 .*do not go together");
        row("--message Hi --count 3", "2 .*do not go together");
        row("--message ?!", "2 .*no letter");
        row("--message Hi --game mines", "2 .*Only mazes");
        row("--names nowhere.txt", "1 .*nowhere.txt.*could not be read");
        row("--age 3 --paper a5 --per-page 6", "1 .*12 mm.*fits with 4 to a page");
        row("--age 3 --reveal heart", "1 .*under 12 mm");
        row("--mask nowhere.png", "1 .*no mask");
        row("--size 900x900", "1 .*under 2 mm");
        row("--game mines --size 60x60", "1 .*largest that fits");
        row("--count 2 --pages 9", "1 .*no page 9");
    }

    void wrongCallsNameTheirCause() {
        QFETCH(QString, words);
        QFETCH(QString, answer);
        const QString ran = runBook("-o book.pdf " + words);
        QVERIFY2(ran.contains(QRegularExpression("(?s)^" + answer)), qPrintable(ran));
        QVERIFY(!QFile::exists(path("book.pdf")));
    }
};

TEST_CLASS(BookTest)

} // namespace book_test

#include "book_test.moc"
