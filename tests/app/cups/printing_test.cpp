#include "app/dialogs/book/book_dialog.h"
#include "app/games/maze/maze_pages.h"
#include "tests/app/cups/print_server.h"
#include "tests/support/core/test_class.h"
#include "tests/support/open_window.h"
#include "tests/support/pdf_reader.h"
#include "widgets/paint/paper/lettering.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPainter>
#include <QPointer>
#include <QPrintDialog>
#include <QPushButton>
#include <QSpinBox>

namespace printing_test {

using namespace puzzlebox;
using namespace puzzlebox::book;
using namespace puzzlebox::testing;

namespace {

/// Each page is a black frame round its number.
Printout numbered(int pages, Format format = {}) {
    Book book{.format = format, .title = "小明 & <b>"};
    book.puzzles.resize(1);
    book.pages.resize(pages);
    Printout printout = *printoutOf(std::make_shared<const Book>(book));
    printout.paint = [area = QRectF({0, 0}, format.pageSize())](QPainter& painter, int page) {
        painter.fillRect(area, Qt::black);
        painter.fillRect(area.adjusted(5, 5, -5, -5), Qt::white);
        paintText(painter, area, QString::number(page + 1), {20});
    };
    return printout;
}

/// In millimetres.
QRect inkOf(const QString& pdf) {
    const QImage page = pixelsOf(pdf, 1, 254).scaledToWidth(qRound(pixelsOf(pdf, 1, 254).width() / 10.0));
    QRect ink;
    for (int y = 0; y < page.height(); ++y)
        for (int x = 0; x < page.width(); ++x)
            if (qGray(page.pixel(x, y)) < 128)
                ink |= QRect(x, y, 1, 1);
    return ink;
}

bool isNear(const QRect& one, const QRect& other) {
    return other.adjusted(-1, -1, 1, 1).contains(one) && one.adjusted(-1, -1, 1, 1).contains(other);
}

/// Qt's print dialog, worked by the names of its controls.
struct Form {
    QPrintDialog& dialog;

    template <typename Control>
    Control& control(const char* name) const {
        auto* found = dialog.findChild<Control*>(name);
        if (found == nullptr)
            qFatal("The print dialog has no “%s”.", name);
        return *found;
    }
    void click(const char* name) const { control<QAbstractButton>(name).click(); }
    void choose(const char* name, const QString& text) const {
        auto& box = control<QComboBox>(name);
        box.setCurrentIndex(box.findText(text, Qt::MatchStartsWith));
    }
    void typePages(const QString& pages) const {
        click("pagesRadioButton");
        control<QLineEdit>("pagesLineEdit").setText(pages);
    }
    /// Opens Properties, and accepts it after `change`.
    void inProperties(const std::function<void()>& change) const {
        QTimer::singleShot(0, &dialog, [&] {
            change();
            dialog.findChild<QDialog*>()->accept();
        });
        click("properties");
    }
    void print() const {
        const QPointer<QPrintDialog> open = &dialog;
        dialog.findChild<QDialogButtonBox*>({}, Qt::FindDirectChildrenOnly)
            ->button(QDialogButtonBox::Ok)
            ->click();
        QTRY_VERIFY(!open);
    }
};

using Choices = std::function<void(const Form&)>;

} // namespace

class PrintingTest : public QObject {
    Q_OBJECT

    std::optional<PrintServer> server_;
    QTemporaryDir folder_;

    /// The problem, if there was one.
    static QString print(const Printout& printout, const Choices& choose = {}, const Job& job = {}) {
        QWidget window;
        Delivery delivery;
        askToPrint(window, printout, [&](const Delivery& chosen) { delivery = chosen; });
        const Form form{*window.findChild<QPrintDialog*>()};
        if (choose)
            choose(form);
        form.print();
        const Result<> done = delivery(job);
        return done ? QString() : done.error().message;
    }

    /// What is on each side that the server gets, with "_" for a blank one; or else the problem.
    QString sidesOf(const Printout& printout, const Choices& choose = {}) const {
        const size_t before = server_->jobs().size();
        QString problem = print(printout, choose);
        if (server_->jobs().size() != before + (problem.isEmpty() ? 1 : 0))
            return "The server has other jobs than were reported.";
        if (!problem.isEmpty())
            return problem;
        QStringList sides = textOf(last().pdf);
        std::ranges::replace(sides, QString(), QString("_"));
        // With these the server would choose a second time.
        for (const char* option : {"page-ranges", "page-set"})
            if (last().attributes.contains(option))
                sides << option;
        return sides.join(' ');
    }

    PrintServer::Job last() const { return server_->jobs().back(); }

private slots:
    void initTestCase() {
        if (!hasPoppler() || !PrintServer::isInstalled())
            QSKIP("Poppler or cupsd is not installed.");
        server_.emplace();
        useAppFont();
    }

    void aPrinterGetsThePagesOfThePdf() {
        const BookSpec spec{.parts = {{&maze::pageMaker()}}, .levels = Levels{0, 1}, .count = 2};
        const Printout printout = *printoutOf(std::make_shared<const Book>(*makeBook(spec)));
        QCOMPARE(print(printout), "");
        QVERIFY(savePdf(printout, folder_.filePath("book.pdf")));
        QCOMPARE(textOf(last().pdf), textOf(folder_.filePath("book.pdf")));
        QVERIFY(isNear(inkOf(last().pdf), inkOf(folder_.filePath("book.pdf"))));
    }

    void cancelSendsNothing() {
        const size_t before = server_->jobs().size();
        for (const double share : {0.1, 0.5, 1.0}) {
            std::stop_source stop;
            const Job job{stop.get_token(), [&](double done) { done >= share&& stop.request_stop(); }};
            QCOMPARE(print(numbered(10), {}, job), "Cancelled.");
        }
        QCOMPARE(server_->jobs().size(), before);
    }

    void theBooksPaperReachesThePrinter() {
        QCOMPARE(sidesOf(numbered(2)), "1 2");
        QCOMPARE(last().attributes["media"], "A4");
        QCOMPARE(last().attributes["job-name"], "小明 & <b>");
        QVERIFY(isNear(inkOf(last().pdf), {0, 0, 210, 297}));
        QCOMPARE(sidesOf(numbered(2, {Paper::Letter})), "1 2");
        QCOMPARE(last().attributes["media"], "Letter");
        QCOMPARE(sidesOf(numbered(4, {.booklet = true})), "41 23");
        QCOMPARE(last().attributes["media"], "A4");
        QCOMPARE(last().attributes["sides"], "two-sided-short-edge");
        QVERIFY(isNear(inkOf(last().pdf), {0, 0, 297, 210}));
    }

    void onOtherPaperThePageIsCentred() {
        QCOMPARE(sidesOf(numbered(1, {Paper::A5})), "1");
        QCOMPARE(last().attributes["media"], "Letter");
        QVERIFY(isNear(inkOf(last().pdf), {34, 35, 148, 210}));

        const auto on = [](const QString& paper) {
            return [=](const Form& form) { form.inProperties([&] { form.choose("pageSizeCombo", paper); }); };
        };
        QCOMPARE(sidesOf(numbered(1), on("A3")), "1");
        QCOMPARE(last().attributes["media"], "A3");
        QVERIFY(isNear(inkOf(last().pdf), {43, 61, 210, 297}));
        QCOMPARE(sidesOf(numbered(1, {Paper::Letter}), on("A4")), "1");
        QVERIFY(isNear(inkOf(last().pdf), {0, 13, 210, 272}));
    }

    void thePrintersOwnSettingsReachIt() {
        const auto choose = [](const Form& form) {
            form.control<QSpinBox>("copies").setValue(3);
            form.click("noDuplex");
            form.inProperties([&] {
                for (QComboBox* box : form.dialog.findChildren<QComboBox*>())
                    box->setCurrentText("Card");
            });
        };
        QCOMPARE(sidesOf(numbered(2), choose), "1 2");
        QCOMPARE(last().attributes["copies"], "3");
        QCOMPARE(last().attributes["sides"], "one-sided");
        QCOMPARE(last().attributes["MediaType"], "Card");
    }

    void rangesAndReverseOrderWork() {
        const auto fromTo = [](const Form& form) {
            form.click("printRange");
            form.control<QSpinBox>("from").setValue(3);
            form.control<QSpinBox>("to").setValue(5);
        };
        QCOMPARE(sidesOf(numbered(9), fromTo), "3 4 5");
        QCOMPARE(sidesOf(numbered(9), [](const Form& form) { form.typePages("2,7-8"); }), "2 7 8");
        QCOMPARE(sidesOf(numbered(8, {.booklet = true}), [](const Form& form) { form.typePages("3"); }),
                 "63 45");
        const auto reversed = [&](const Form& form) {
            fromTo(form);
            form.click("reverse");
        };
        QCOMPARE(sidesOf(numbered(9), reversed), "_ 5 4 3");
        const auto oneSided = [&](const Form& form) {
            reversed(form);
            form.click("noDuplex");
        };
        QCOMPARE(sidesOf(numbered(9), oneSided), "5 4 3");
        const auto backs = [](const Form& form) {
            form.choose("pageSetCombo", "Even");
            form.click("reverse");
        };
        QCOMPARE(sidesOf(numbered(6), backs), "6 4 2");

        const QString file = folder_.filePath("part.pdf");
        const auto toFile = [&](const Form& form) {
            form.choose("printers", "Print to File");
            form.control<QLineEdit>("filename").setText(file);
            reversed(form);
        };
        QCOMPARE(print(numbered(9), toFile), "");
        QCOMPARE(textOf(file).join(' '), "5 4 3");
        QVERIFY(isNear(inkOf(file), {0, 0, 210, 297}));
    }

    void aWrongRangePrintsNothing() {
#if QT_VERSION < QT_VERSION_CHECK(6, 5, 0) // Later, Qt's dialog refuses it with a box of its own.
        QVERIFY(
            sidesOf(numbered(9), [](const Form& form) { form.typePages("two"); }).contains("not a range"));
#endif
        QVERIFY(sidesOf(numbered(9), [](const Form& form) { form.typePages("12"); }).contains("no page 12"));
        Printout part = numbered(9);
        part.imposition.wanted = *pagesIn("1-4", 9);
        QVERIFY(sidesOf(part, [](const Form& form) { form.typePages("6"); }).startsWith("None of those"));
    }

    void aCutOutHasABlankBackOnlyOnBothSides() {
        Printout printout = numbered(3);
        printout.imposition.placings = {Placing::Anywhere, Placing::Alone, Placing::Anywhere};
        QCOMPARE(sidesOf(printout, [](const Form& form) { form.click("duplexLong"); }), "1 _ 2 _ 3");
        QCOMPARE(sidesOf(printout, [](const Form& form) { form.click("noDuplex"); }), "1 2 3");
    }

    void theWindowSaysWhetherTheJobWasTaken() {
        const OpenWindow app(folder_.filePath("data"));
        const size_t before = server_->jobs().size();
        app.press(Qt::Key_P, Qt::ControlModifier);
        const Form board{*app.window.findChild<QPrintDialog*>()};
        board.choose("printers", "refusing");
        board.print();
        QTRY_VERIFY(app.notices().join(' ').contains("“refusing” did not take the pages"));

        BookDialog dialog(app.preferences, nullptr);
        dialog.findChild<QSpinBox*>("count")->setValue(2);
        dialog.show();
        for (const QString& printer : QStringList{"refusing", "held"}) {
            dialog.findChild<QPushButton*>("print")->click();
            QTRY_VERIFY_WITH_TIMEOUT(dialog.findChild<QPrintDialog*>(), 30'000);
            const Form form{*dialog.findChild<QPrintDialog*>()};
            form.choose("printers", printer);
            form.print();
            QTRY_VERIFY_WITH_TIMEOUT(dialog.findChild<QPushButton*>("print")->isEnabled(), 30'000);
            QCOMPARE(wordsOn(dialog).contains("Sent to print."), printer == "held");
            QCOMPARE(wordsOn(dialog).contains("not accepting jobs"), printer == "refusing");
        }
        QCOMPARE(server_->jobs().size(), before + 1);
    }

    // Last, since it leaves no server.
    void aServerThatHasGoneIsNotReportedAsSent() {
        const Job job{{}, [&](double) { server_->stop(); }};
        QVERIFY(print(numbered(1), {}, job).contains("did not take the pages"));
    }
};

TEST_CLASS(PrintingTest)

} // namespace printing_test

#include "printing_test.moc"
