#include "gamecore/files/decode_text.h"
#include "gamecore/mines/game/buttons.h"
#include "gamecore/mines/model/position_json.h"
#include "gamecore/mines/solver/fitting_layout.h"
#include "gamecore/mines/solver/odds.h"
#include "tests/support/core/foreign_files.h"
#include "tests/support/core/shared_data.h"
#include "tests/support/core/test_class.h"

namespace mines_formats_test {

using namespace puzzlebox;
using namespace puzzlebox::mines;
using namespace puzzlebox::testing;

namespace {

const QJsonArray smallLayout{"..*..", ".....", "....*"};

const MinesGame& boardOf(const Playthrough& game) {
    return game.history.game().as<MinesGame>();
}

/// Whether each cell is open, and whether it has a flag.
std::vector<std::pair<bool, bool>> facesOf(const Playthrough& game) {
    std::vector<std::pair<bool, bool>> faces(boardOf(game).size().cells());
    for (int cell = 0; cell < std::ssize(faces); ++cell)
        faces[cell] = {boardOf(game).field().isOpen(cell), boardOf(game).field().markOf(cell) == Mark::Flag};
    return faces;
}

/// The presses and releases of a 3x2 game's RAWVF export, as "0.000 lc, 0.000 lr".
QString pressesExportedFrom(const QByteArray& events) {
    const auto game = gameIn(R"({"format":"puzzlebox","version":1,"milliseconds":0,)"
                             R"("puzzle":{"game":"mines","layout":["*..","..*"]},"events":[)" +
                             events + "]}");
    QStringList presses;
    for (const QString& line : QString(*writeForeign(*game, "rawvf")).section("Events:\n", 1).split('\n'))
        if (!line.isEmpty() && !line.contains("mv"))
            presses << line.section(' ', 0, 1);
    return presses.join(", ");
}

/// A player who mixes the mouse, under any settings, with keys, undo and redo.
Playthrough playedAnyhow(Random& random) {
    const Size size{4 + random.below(9), 3 + random.below(7)};
    Playthrough game =
        *begin(rules(), {{}, size, {{"mines", size.cells() / 8}, {"deal", "classic"}}}, random.next());
    History& history = game.history;
    const ButtonSettings settings{random.below(2) == 0, random.below(2) == 0, random.below(5) == 0};
    history.append({Event::Kind::Move, 0, moveOf(Action::Open, *boardOf(game).start())});
    Buttons buttons;
    std::array<bool, 3> down{};
    for (int turn = 0; turn < 150 && history.game().status() == Status::Playing; ++turn) {
        const std::int64_t ms = history.lastMs() + (random.below(50) == 0 ? 70000 : random.below(400));
        const int roll = random.below(20);
        if (roll == 0) {
            history.append({Event::Kind::Move, ms, anyMove(game, random)});
        } else if (roll < 3) {
            if (history.standing().size() > 1)
                history.append({roll == 1 ? Event::Kind::Undo : Event::Kind::Redo, ms});
        } else {
            const int button = random.below(7) / 3;
            down[button] = !down[button];
            const Pointer pointer{
                static_cast<Pointer::Action>(2 * button + (down[button] ? 1 : 2)),
                {random.below(100 * size.columns + 40) - 20, random.below(100 * size.rows + 40) - 20}};
            history.append({Event::Kind::Pointer, ms, {}, pointer});
            if (const auto move =
                    buttons.handle(pointer.action, pointer.cellIn(size), boardOf(game).field(), settings))
                history.append({Event::Kind::Move, ms, *move});
        }
    }
    return game;
}

bool fits(const Layout& layout, const Position& position) {
    for (int cell = 0; cell < position.size().cells(); ++cell)
        if (position.isOpen(cell) && (layout.isMine(cell) || layout.number(cell) != position.number(cell)))
            return false;
    return layout.mineCount() == position.mineCount();
}

} // namespace

class MinesFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void eachReplayFormatTellsTheSameGame_data() {
        QTest::addColumn<QString>("player");
        QTest::newRow("avf/small.avf") << "小明";
        QTest::newRow("rmv/version-1.rmv") << "Zoë Müller";
        QTest::newRow("rmv/version-2.rmv") << "Zoë Müller";
        QTest::newRow("evf/version-3.evf") << "Ann";
        QTest::newRow("evf/version-4.evf") << "Ann";
        QTest::newRow("rawvf/small.rawvf") << "<b>Ann</b> %1";
    }

    void eachReplayFormatTellsTheSameGame() {
        QFETCH(QString, player);
        const QByteArray bytes = sample(QTest::currentDataTag());
        const auto game = gameIn(bytes);
        QCOMPARE(problemOf(game), "");
        QCOMPARE(game->history.game().puzzle()["layout"].toArray(), smallLayout);
        QCOMPARE(game->history.score(game->ms), (Score{Status::Won, 1600, 4, false}));
        QCOMPARE(rules().describePlay(game->history),
                 (QJsonObject{{"solved_bbbv", 2}, {"left", 2}, {"right", 1}, {"double", 1}}));
        QCOMPARE(game->origin, Origin::Imported);
        QCOMPARE(game->playedBy, player);
        QCOMPARE(gameIn(*writeSavedGame(*game, game->ms))->playedBy, player);
        // No part of a file passes for the whole game, unless all that it lacks comes after the win.
        const qsizetype won = bytes.contains("1.60 lr") ? bytes.indexOf("1.60 lr") : bytes.size() - 45;
        for (qsizetype length = 0; length < won; ++length) {
            const auto part = gameIn(bytes.left(length));
            QVERIFY(!part || part->history.game().status() == Status::Playing);
        }
    }

    void publicReplaysHaveTheirPublishedResults() {
        const QString table = sharedData("mines/replays/expected.tsv");
        if (table.isEmpty())
            QSKIP("The public samples are not here.");
        for (const QByteArray& line : (*readFile(table)).trimmed().split('\n').mid(1)) {
            const QByteArrayList row = line.split('\t');
            const auto game = gameIn(*readFile(sharedData("mines/replays/" + row[0])));
            QVERIFY2(game && game->history.game().status() == Status::Won, row[0]);
            QCOMPARE(rules().describePlay(game->history)["solved_bbbv"], row[4].toInt());
            QCOMPARE(game->ms, qRound(row[5].toDouble() * 1000));
        }
    }

    void rawvfHasMarksShiftAndChordingClicks() {
        const auto game = gameIn(sample("rawvf/marks.rawvf"));
        QCOMPARE(game->history.standing(), (std::vector{moveOf(Action::Flag, 2), moveOf(Action::Question, 2),
                                                        moveOf(Action::Open, 0), moveOf(Action::Open, 14)}));
        QCOMPARE(game->history.score(game->ms).status, Status::Lost);
        const QByteArray start =
            "Board:\n00*00\n00000\n0000*\n0 lc (8 8)\n0 lr (8 8)\n0 rc (40 8)\n0 rr (40 8)\n";
        const QByteArray click = "1 lc (40 24)\n1 lr (40 24)\n";
        QCOMPARE(gameIn(start + click)->history.standing().size(), 2);
        for (const QByteArray& text :
             QByteArrayList{start + "1 sc (40 24)\n1 lr (40 24)\n", "SuperClick: On\n" + start + click})
            QCOMPARE(gameIn(text)->history.standing().back(), moveOf(Action::Chord, 7));
    }

    void aReplaysClockStartsWithTheFirstOpenedCell() {
        const auto game = gameIn("Board:\n00*00\n00000\n0000*\n1 rc (40 8)\n1 rr (40 8)\n"
                                 "4 lc (8 8)\n5 lr (8 8)\n7 lc (72 8)\n7.5 lr (72 8)\n");
        QCOMPARE(game->ms, 2500);
    }

    void clicksCountWhetherUsefulOrNot() {
        const auto game = gameIn("Board:\n00*00\n00000\n0000*\n0 lc (8 8)\n0 lr (8 8)\n"
                                 "1 lc (8 8)\n1 lr (-9 8)\n"                         // Off the board.
                                 "2 rc (8 8)\n2 rr (8 8)\n"                          // On an open cell.
                                 "3 rc (8 8)\n3 lc (8 8)\n3 lr (8 8)\n3 rr (8 8)\n"  // It begins a chord.
                                 "4 rc (40 8)\n4 lc (8 8)\n4 lr (8 8)\n4 rr (8 8)\n" // It flags first.
        );
        const QJsonObject facts = rules().describePlay(game->history);
        QCOMPARE((QList{facts["left"].toInt(), facts["right"].toInt(), facts["double"].toInt()}),
                 (QList{2, 2, 2}));
    }

    void exportedReplaysEndOnTheSameBoard() {
        Random random(testSeed(8));
        for (int round = 0; round < 300; ++round) {
            const Playthrough game = playedAnyhow(random);
            for (const char* format : {"rawvf", "evf"}) {
                const auto copy = gameIn(*writeForeign(game, format));
                QCOMPARE(problemOf(copy), "");
                QVERIFY(boardOf(*copy).field().layout() == boardOf(game).field().layout());
                QVERIFY2(facesOf(*copy) == facesOf(game), qPrintable(QString::number(round) + format));
                if (game.history.game().status() != Status::Playing)
                    QCOMPARE(copy->ms, game.history.lastMs());
                QCOMPARE(gameIn(*writeForeign(*copy, format))->history.standing(), copy->history.standing());
            }
            QVERIFY(boardOf(*gameIn(*writeForeign(game, "mbf"))).field().layout() ==
                    boardOf(game).field().layout());
            const auto position = gameIn(*writeForeign(game, "mine"));
            QCOMPARE(problemOf(position), "");
            if (game.history.game().status() != Status::Lost)
                QCOMPARE(positionToJson(boardOf(*position).position()),
                         positionToJson(boardOf(game).position()));
        }
    }

    void anExportKeepsThePointerAndTheClicks() {
        const auto game = gameIn(sample("avf/small.avf"));
        for (const char* format : {"rawvf", "evf"}) {
            const auto copy = gameIn(*writeForeign(*game, format));
            QVERIFY(copy->history.events() == game->history.events());
            QCOMPARE(copy->playedBy, game->playedBy);
        }
        QCOMPARE(*writeForeign(*game, "mbf"), sample("mbf/small.mbf"));
        QCOMPARE(*writeForeign(*gameIn(sample("position/small.mine")), "mine"),
                 sample("position/small.mine"));
    }

    void anExportSaysHowTheGameWasPlayed() {
        const auto modeOf = [](Playthrough game, std::optional<Event::Kind> then = {}) {
            game.history.append({Event::Kind::Move, 0, moveOf(Action::Open, 0)});
            game.history.append({Event::Kind::Move, 0, moveOf(Action::Open, 4)});
            if (then)
                game.history.append({*then});
            const bool isHelped = gameIn(*writeForeign(game, "rawvf"))->history.isAssisted() &&
                                  gameIn(*writeForeign(game, "evf"))->history.isAssisted();
            return QString(*writeForeign(game, "rawvf")).section("Mode: ", 1).section('\n', 0, 0) +
                   (isHelped ? ", helped" : "");
        };
        const QByteArray rows = R"("game":"mines","layout":["..*..",".....","..*.."],"start":[0,0])";
        const auto classic = [&] { return freshFrom('{' + rows + '}'); };
        QCOMPARE(modeOf(classic()), "Classic");
        QCOMPARE(modeOf(classic().restarted()), "UPK");
        QCOMPARE(modeOf(freshFrom('{' + rows + R"(,"deal":"opening"})")), "UPK");
        QCOMPARE(modeOf(classic(), Event::Kind::Undo), "UPK, helped");
        QCOMPARE(modeOf(classic(), Event::Kind::Assist), "UPK, helped");
    }

    void anExportLeavesOutWhatOtherReadersGetWrong() {
        const QString open = "0.000 lc, 0.000 lr";
        // A question mark, and the click that takes it off.
        QCOMPARE(pressesExportedFrom(R"([0,"open",1],[100,"flag",0],[200,"question",0],[300,"unmark",0])"),
                 open + ", 0.100 rc, 0.100 rr, 0.200 rc, 0.200 rr");
        // A middle click that ends off the board.
        QCOMPARE(pressesExportedFrom(R"([0,"open",1],[100,"pointer","middle-down",150,50],)"
                                     R"([200,"pointer","middle-up",650,50],[300,"open",2])"),
                 open + ", 0.300 lc, 0.300 lr");
        // A click on a flag before the first cell, and a flag that is gone by then.
        QCOMPARE(pressesExportedFrom(
                     R"([0,"flag",0],[0,"pointer","left-down",50,50],[0,"pointer","left-up",50,50],)"
                     R"([0,"unmark",0],[0,"open",1])"),
                 open);
        // The time before the first cell.
        QCOMPARE(pressesExportedFrom(R"([0,"flag",0],[10000,"open",1],[10500,"open",2])"),
                 "0.000 rc, 0.000 rr, " + open + ", 0.500 lc, 0.500 lr");
    }

    void aReplayUnderOtherRulesIsRefused() {
        for (const QByteArray& cheat : QByteArrayList{"ElmarTechnique", "NonoMouse", "SuperFlag"}) {
            VERIFY_SAYS(refusalOf(cheat + ": On\nBoard:\n0*\n00\n"), "this cheat");
            QCOMPARE(refusalOf(cheat + ": Off\nBoard:\n0*\n00\n"), "");
        }
    }

    void aWonEvfIsReadWithEitherMeaningOfItsQuestionMarkBit() {
        Playthrough game = freshFrom(R"({"game":"mines","layout":["*..","...","..."]})");
        game.history.append({Event::Kind::Move, 0, moveOf(Action::Open, 1)});
        // With question marks, the last of these would leave a flag in the way.
        for (const Action action : {Action::Flag, Action::Unmark, Action::Flag, Action::Unmark, Action::Open})
            game.history.append({Event::Kind::Move, 0, moveOf(action, 8)});
        QByteArray bytes = *writeForeign(game, "evf");
        bytes[2] = static_cast<char>(bytes[2] ^ 0x80);
        QCOMPARE(gameIn(bytes)->history.standing(), game.history.standing());
    }

    void aLessonIsNoReplay() {
        VERIFY_SAYS(problemOf(writeForeign(*begin(rules(), {{}, {9, 9}, {{"lesson", "1-1"}}}, 1), "rawvf")),
                    "A lesson begins");
    }

    void whatAFormatCannotHoldIsRefused() {
        VERIFY_SAYS(problemOf(writeForeign(*begin(rules(), rules().level("expert")->recipe), "mbf")),
                    "no mines yet");
        VERIFY_SAYS(problemOf(writeForeign(smallMinefield(), "evf")), "until a cell has been opened");
        VERIFY_SAYS(problemOf(writeForeign(*gameIn(sample("position/small.mine")), "mbf")),
                    "does not say where");
        VERIFY_SAYS(
            problemOf(writeForeign(*gameIn("*" + QByteArray(255, '.') + '\n' + QByteArray(256, '.')), "mbf")),
            "255×255");
        VERIFY_SAYS(problemOf(writeForeign(nearlySolvedSlide(), "mbf")), "another game");
    }

    void textIsReadHoweverItWasSaved() {
        QCOMPARE(puzzleIn(sample("grid/small.txt"))["layout"].toArray(), smallLayout);
        QCOMPARE(puzzleIn("5x3x2\n. . * . .\n. . . . .\n. . . . *\n")["layout"].toArray(), smallLayout);
        QCOMPARE(puzzleIn(QByteArray("'.','*'\n'.','.'\n").replace('\'', '"'))["layout"].toArray(),
                 (QJsonArray{".*", ".."}));
        for (const char* name : {"grid/small.txt", "position/small.mine", "rawvf/small.rawvf"}) {
            const auto plain = gameIn(sample(name));
            for (const QByteArray& variant : asPeopleSaveIt(sample(name))) {
                const auto game = gameIn(variant);
                QCOMPARE(problemOf(game), "");
                QCOMPARE(game->history.game().puzzle(), plain->history.game().puzzle());
                QVERIFY(game->history.events() == plain->history.events());
            }
        }
    }

    void namesInOldEncodingsStayText() {
        QCOMPARE(decodeName("\xCD\xF5\xBC\xCE\xC4\xFE G01825"), "王嘉宁 G01825");
        QCOMPARE(decodeName("J\xE4\xE4skel\xE4inen"), "Jääskeläinen");
        QCOMPARE(decodeName("Concei\xE7\xE3o"), "Conceição");
        QCOMPARE(decodeName("V\xE4is\xE4nen \xD6\xF6"
                            "bik"),
                 "Väisänen Ööbik");
        QCOMPARE(decodeName("Ren\xE9"), "René");
        QCOMPARE(decodeName("a\r\nBoard:\x01"), "a Board:");
    }

    void noLetterIsCutInHalf() {
        const QString start(99, 'a');
        QCOMPARE(tidyName(QString(start + "😀")), start);
        QCOMPARE(tidyName(u"Ann \u200E 😀 \x01"), "Ann 😀");
        VERIFY_SAYS(refusalOf("3x2x1\nHHH\nHHH😀\n"), "“😀” does not belong");
    }

    void badFilesNameTheCause_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char* words, const QByteArray& bytes) { QTest::newRow(words) << bytes; };
        row("MVF replay", QByteArray::fromHex("114d0001020304"));
        row("Minesweeper Clone", QByteArray::fromHex("0808000a") + QByteArray(20, 3) + QByteArray(200, 0));
        row("MBF file is cut short", QByteArray::fromHex("ffffea6000000101"));
        row("Mine 2 lies outside", QByteArray::fromHex("0503000200000500"));
        row("[1, 2] is listed twice", QByteArray::fromHex("0503000201020102"));
        row("RMV file is cut short", sample("rmv/version-1.rmv").replace(22, 4, "\x7F\xFF\xFF\xFF"));
        row("version 9 of RMV", sample("rmv/version-1.rmv").replace(5, 1, "\x09"));
        row("EVF file is cut short", sample("evf/version-4.evf").chopped(20));
        row("version 5 of EVF", sample("evf/version-4.evf").replace(0, 1, "\x05"));
        row("AVF file is cut short", sample("avf/small.avf").chopped(60));
        row("from 2 to 500", "99999x99999x5\nHH\n");
        row("row count is 400", "2x400x1\nHH\nHH\n");
        row("Line 3, column 2", "3x2x1\nHHH\nH9H\n");
        row("like 9x9x10", "01H\n01H\n");
        row("Line 1, column 4", "..*x.\n.....\n");
        row("Line 2: This row's length is 4", "..*..\n....\n");
        row("says “9999999”", "Width: 9999999\nBoard:\n0*\n00\n");
        row("Line 4: A mouse event", "Board:\n0*\n00\n1.0 lc (3");
        row("30 days", "Board:\n0*\n00\n1e300 lc (3 3)");
        row("conflict: the 1 at [0, 0], the 4 at [1, 0].", "6x2x5\n14HH1H\nHHHHHH\n");
        row("conflict: the 1 at [1, 0], the 0 at [2, 0], the 0 at [0, 1]", "3x2x1\nH10\n0HH\n");
        row("mine count of 5", "3x2x5\n01H\n01H\n");
        row("It is empty", " \r\n\n");
        row("more lines than the limit", QByteArray("a\n").repeated(mostTextLines + 1));
    }

    void badFilesNameTheCause() {
        QFETCH(QByteArray, bytes);
        VERIFY_SAYS(refusalOf(bytes), QTest::currentDataTag());
    }

    void aPositionIsPlayedOnALayoutDrawnByItsOdds() {
        const Position position = boardOf(*gameIn(sample("position/open.mine"))).position();
        constexpr int draws = 4000;
        std::vector<int> mined(position.size().cells());
        Random random(testSeed(3));
        for (int draw = 0; draw < draws; ++draw) {
            const Layout layout = *fittingLayout(position, random);
            QVERIFY(fits(layout, position));
            for (int cell = 0; cell < std::ssize(mined); ++cell)
                mined[cell] += layout.isMine(cell) ? 1 : 0;
        }
        const Odds odds = *oddsOf(position);
        for (int cell = 0; cell < std::ssize(mined); ++cell)
            QVERIFY(std::abs(1.0 * mined[cell] / draws - odds.chances[cell]) < 0.03);
    }

    void aPositionTooTangledToCountStillGetsALayout() {
        Random random(testSeed(5));
        const Playthrough source = *begin(rules(), {{}, {41, 41}, {{"mines", 330}, {"deal", "classic"}}}, 5);
        const Layout& truth = boardOf(source).field().layout();
        Position position(truth.size(), truth.mineCount());
        for (int cell = 0; cell < truth.size().cells(); ++cell)
            if (const Point at = truth.size().pointOf(cell);
                at.x % 2 == 1 && at.y % 2 == 1 && !truth.isMine(cell))
                position.open(cell, truth.number(cell));
        QVERIFY(!oddsOf(position, 10)->exact);
        QVERIFY(fits(*fittingLayout(position, random, 10), position));
    }

    void aPositionStaysAsItWasWrittenAndCanBeSaved() {
        auto game = gameIn("4x3x1\n0HHH\nHHHF\nHHHH\n");
        QCOMPARE(boardOf(*game).field().openSafeCells(), 1);
        QVERIFY(game->history.append({Event::Kind::Move, 0, moveOf(Action::Open, 1)}));
        QVERIFY(facesOf(*gameIn(*writeSavedGame(*game, 0))) == facesOf(*game));
        VERIFY_SAYS(refusalOf(R"({"game":"mines","mines":1,"layout":["*.",".."],"position":["H0","HH"]})"),
                    "is not that of");
    }
};

TEST_CLASS(MinesFormatsTest)

} // namespace mines_formats_test

#include "mines_formats_test.moc"
