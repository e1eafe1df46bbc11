#include "gamecore/files/safe_write.h"
#include "tests/support/core/sample_games.h"
#include "tests/support/core/test_class.h"
#include "tests/support/stored_games.h"

#include <QImage>
#include <QJsonArray>
#include <QProcess>
#include <QSvgRenderer>
#include <QTemporaryDir>

namespace command_line_test {

using namespace puzzlebox;
using namespace puzzlebox::testing;

class CommandLineTest : public QObject {
    Q_OBJECT

    struct Ran {
        int status;
        QByteArray out;
        QString errors;

        QJsonObject line(int index = 0) const {
            return QJsonDocument::fromJson(out.split('\n').value(index)).object();
        }
    };

    QTemporaryDir folder_;

    void start(QProcess& program, const QString& words) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE"})
            environment.remove(name);
        program.setProcessEnvironment(environment);
        program.setWorkingDirectory(folder_.path());
        program.start(PUZZLEBOX_PROGRAM, words.split(' ', Qt::SkipEmptyParts) << "--data-dir"
                                                                              << "data");
    }

    Ran run(const QString& words, const QByteArray& input = {}) const {
        QProcess program;
        start(program, words);
        program.write(input);
        program.closeWriteChannel();
        const bool ended = program.waitForFinished() && program.exitStatus() == QProcess::NormalExit;
        return {ended ? program.exitCode() : -1, program.readAllStandardOutput(),
                QString::fromUtf8(program.readAllStandardError())};
    }

private slots:
    void aSeedGivesTheWindowsBoard() {
        for (const Rulebook* rules : allRules()) {
            const Ran made = run("new " + rules->key() + " --count 2 --seed 18446744073709551615");
            QCOMPARE(made.line(), seeded(*rules, UINT64_MAX).history.game().puzzle());
            QVERIFY(made.line(1)["game"] == rules->key() && made.line(1) != made.line() &&
                    made.errors.isEmpty());
        }
    }

    void movesAreAScrambleOfTheSizeGiven() {
        QCOMPARE(run("solve - --size 3x2", "r2 d\n").line()["notation"], "UL2");
        const Ran sizeless = run("info -", "R2D\n");
        QVERIFY(sizeless.status == 1 && sizeless.errors.contains("--size"));
        QCOMPARE(run("info - --size four", "R2D\n").status, 2);
    }

    void aFileInDoubtNamesTheOptionThatSettlesIt() {
        QVERIFY(writeFile(folder_.filePath("grid"), "0 1 0\n0 0 0\n1 1 0\n"));
        const Ran unsure = run("info grid");
        QVERIFY(unsure.status == 1 && unsure.errors.contains("--as maze") &&
                unsure.errors.contains("--as mines"));
        QCOMPARE(run("solve grid --as maze").line()["steps"], 4);
        QCOMPARE(run("info grid --as mines").line()["mines"], 3);
        QVERIFY(writeFile(folder_.filePath("position"), "01??\n01??\n01??\n"));
        QVERIFY(run("solve position").errors.contains("--mines N"));
        QCOMPARE(run("solve position --mines 1").line()["safe"].toArray().size(), 5);
        QCOMPARE(run("export position --mines 2 -o position.mine").status, 0);
        for (const char* call :
             {"info grid --as chess", "info grid --mines few", "info grid --as maze --mines 3", "--as maze"})
            QCOMPARE(run(call).status, 2);
    }

    void standardInputSaysThatItTakesJson() {
        for (const char* call : {"info -", "export - -o rows.png"}) {
            const Ran ran = run(call, "1 2 3 0\n4 5 6 7\n");
            QVERIFY(ran.status == 1 && ran.errors.contains("takes JSON"));
        }
    }

    void anExportedSvgIsTheSameMaze() {
        for (const char* options :
             {"--size 5x4 --mask cat", "--size 7x7 --shape hex", "--size 9x9 --keys 1"}) {
            const QByteArray puzzle = run(QString("new maze --seed 3 ") + options).out;
            QCOMPARE(run("export - -o maze.svg --solution", puzzle).status, 0);
            QCOMPARE(run("info maze.svg --graph").out, run("info - --graph", puzzle).out);
        }
    }

    void aTextMaskGivesTheWindowsMaze() {
        const QString options = "--size 60x20 --mask text:Mia乐 --seed 5";
        const QTemporaryDir data;
        OpenStore home(data.path());
        QProcess window;
#ifdef Q_OS_WIN
        // Off screen, Windows has other fonts.
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove("QT_QPA_PLATFORM");
        window.setProcessEnvironment(environment);
#endif
        window.start(PUZZLEBOX_PROGRAM, options.split(' ') << "--data-dir" << data.path());
        const auto shown = [&] { return home.store.value("SELECT uid FROM games").toLongLong(); };
        QTRY_VERIFY_WITH_TIMEOUT(shown() != 0, 60'000);
        window.kill();
        QVERIFY(window.waitForFinished());
        QCOMPARE(home.load(shown())->history.game().puzzle(), run("new maze " + options).line());
    }

    void everyGameExports() {
        for (const Rulebook* rules : allRules()) {
            const QByteArray puzzle = run("new " + rules->key() + " --size 8x4 --seed 1").out;
            for (const char* call : {"-o a.png", "-o b.PNG --solution", "-o a.svg", "-o a.puzzlebox"})
                QCOMPARE(run(QString("export - ") + call, puzzle).status, 0);
            const QImage plain(folder_.filePath("a.png"));
            const QImage solved(folder_.filePath("b.PNG"));
            QVERIFY(plain.width() > plain.height() && plain.size() == solved.size() && plain != solved);
            QCOMPARE(QSvgRenderer(folder_.filePath("a.svg")).viewBox().size(), plain.size());
            QCOMPARE(run("info a.puzzlebox").line()["status"], "playing");
        }
    }

    void eachLineIsAnsweredAtOnce() {
        QProcess program;
        start(program, "info -");
        const auto ask = [&](const QByteArray& line) {
            program.write(line + '\n');
            while (!program.canReadLine() && program.waitForReadyRead()) {
            }
            return QJsonDocument::fromJson(program.readLine()).object();
        };
        QVERIFY(ask("{\"game\":").contains("error"));
        QCOMPARE(ask("\r\n"
                     R"({"game":"slide","tiles":[[1,2],[0,3]]})")["manhattan"],
                 1);
        program.closeWriteChannel();
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.exitCode(), 1);
    }

    void anImportGoesOnPastABadFile() {
        const QTemporaryDir home;
        const auto ran = [&](const QStringList& words) {
            QProcess program;
            program.start(PUZZLEBOX_PROGRAM,
                          words + QStringList{"--data-dir", home.path(), "--player", "Pat"});
            program.waitForFinished();
            return Ran{program.exitCode(), program.readAllStandardOutput(),
                       QString::fromUtf8(program.readAllStandardError())};
        };
        const QString replay = PUZZLEBOX_SOURCE_DIR "/tests/fuzz/seeds/avf/small.avf";
        const Ran first = ran({"import", "missing.avf", replay});
        QVERIFY(first.status == 1 && first.errors.contains("missing.avf"));
        QCOMPARE(ran({"import", replay}).status, 0);
        QCOMPARE(ran({"records"}).out.count(",Pat\r\n"), 1);
        QCOMPARE(ran({"import"}).status, 2);
    }

    void theSystemsCauseEndsInOneFullStop() {
        for (const char* call : {"info missing.json", "export - -o missing/a.png"}) {
            const QString said = run(call, run("new maze").out).errors.trimmed();
            QVERIFY2(said.endsWith('.') && !said.endsWith(".."), qPrintable(said));
        }
    }

    void recordsMakeNoStore() {
        const Ran records = run("records");
        QVERIFY(records.status == 0 && records.out.startsWith("game,level,status,seconds,steps,assisted"));
        QCOMPARE(records.out.count('\n'), 1);
        QVERIFY(!QFileInfo::exists(folder_.filePath("data/puzzlebox.sqlite")));
    }

    void helpNamesEveryLevelAndOption() {
        const QString help = run("new --help").out;
        for (const Rulebook* rules : allRules()) {
            QVERIFY(help.contains(rules->defaultLevel()));
            for (const Option& option : rules->options())
                QCOMPARE(help.contains("--" + option.key), option.place != Option::Place::Derived);
        }
    }

    void refusalsNameTheCause_data() {
        QTest::addColumn<QString>("words");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* words, int status, const char* cause) {
            QTest::newRow(cause) << words << status << cause;
        };
#ifndef Q_OS_WIN // It is never without a display.
        row("", 1, "new, info, solve, review, export, book, records, import");
#endif
        row("new", 2, "one GAME");
        row("new chess", 2, "chess");
        row("new maze --size 1001x5", 2, "from 2 to 1000");
        row("new maze --size 99999999999x5", 2, "is not a size");
        row("new maze --level nope", 2, "no level “nope”");
        row("new maze --mines 5", 2, "--mines is not an option");
        row("new maze --seed -1", 2, "seed must");
        row("new maze --seed 18446744073709551616", 2, "whole number from 0");
        row("new maze --count 0", 2, "count must");
        row("new mines --mines lots", 2, "Mines must be a whole number");
        row("new mines --size 3x3 --mines 9", 2, "at most 8");
        row("new slide --graph", 2, "--graph does not apply");
        row("new slide --colour", 2, "colour");
        row("info missing.json", 1, "missing.json");
        row("export - -o out.gif", 2, ".png");
        row("records --language fr", 2, "no language");
    }

    void refusalsNameTheCause() {
        QFETCH(QString, words);
        QFETCH(QString, cause);
        const Ran ran = run(words);
        QTEST(ran.status, "status");
        QVERIFY2(ran.out.isEmpty() && ran.errors.contains(cause), qPrintable(ran.errors));
    }
};

TEST_CLASS(CommandLineTest)

} // namespace command_line_test

#include "command_line_test.moc"
