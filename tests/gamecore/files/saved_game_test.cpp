#include "gamecore/files/csv.h"
#include "gamecore/files/document.h"
#include "gamecore/files/read_file.h"
#include "gamecore/files/safe_write.h"
#include "tests/support/core/sample_games.h"
#include "tests/support/core/test_class.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace saved_game_test {

using namespace puzzlebox;
using namespace puzzlebox::testing;

namespace {

Result<Playthrough> read(const QByteArray& bytes) {
    const auto json = parseJsonObject(bytes);
    return json ? readSavedGame(allRules(), *json) : json.error();
}

QByteArray withEvents(const QByteArray& events, const QByteArray& version = "1") {
    return R"({"format":"puzzlebox","version":)" + version +
           R"(,"puzzle":{"game":"slide","tiles":[[1,2,3],[4,5,6],[0,7,8]]},"milliseconds":900,"events":[)" +
           events + "]}";
}

} // namespace

class SavedGameTest : public QObject {
    Q_OBJECT

private slots:
    void anyGameReadsBackWhole() {
        for (const Rulebook* rules : allRules())
            for (const std::uint64_t seed : testSeeds(15)) {
                Random random(seed);
                Playthrough game = seeded(*rules, seed);
                playAtRandom(game, random, seed * 8);
                const auto copy = read(*writeSavedGame(game, game.ms + 5));
                QCOMPARE(problemOf(copy), "");
                QCOMPARE(copy->history.game().puzzle(), game.history.game().puzzle());
                QCOMPARE(copy->history.events(), game.history.events());
                QCOMPARE(copy->recipe, game.recipe);
                QCOMPARE(copy->ms, game.ms + 5);
                QCOMPARE(copy->origin,
                         game.history.score(0).status == Status::Playing ? Origin::File : Origin::Imported);
            }
    }

    void versionOneStillOpens_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("steps");
        QTest::addColumn<int>("outcome");
        QTest::addColumn<bool>("assisted");
        QTest::newRow("maze") << "maze" << 6 << static_cast<int>(Status::Playing) << false;
        QTest::newRow("mines") << "mines" << 2 << static_cast<int>(Status::Lost) << true;
        QTest::newRow("slide") << "slide" << 3 << static_cast<int>(Status::Won) << false;
    }

    void versionOneStillOpens() {
        QFETCH(QString, name);
        const auto bytes = readFile(PUZZLEBOX_SOURCE_DIR "/tests/fixtures/v1/" + name + ".puzzlebox");
        const auto game = bytes ? read(*bytes) : bytes.error();
        QCOMPARE(problemOf(game), "");
        const Score score = game->history.score(game->ms);
        QCOMPARE(game->rules->key(), name);
        QTEST(score.steps, "steps");
        QTEST(static_cast<int>(score.status), "outcome");
        QTEST(game->history.isAssisted(), "assisted");
    }

    void anotherPlayersUnfinishedGameStaysTheirs() {
        QCOMPARE(read(withEvents("").insert(1, R"("player":"Ann",)"))->origin, Origin::Imported);
    }

    void aRecipeThatCannotBeUsedIsPassedOver() {
        QCOMPARE(read(withEvents("").insert(1, R"("recipe":{"columns":31,"rows":3},)"))->recipe,
                 (Recipe{{}, {3, 3}}));
    }

    void readsAsEditorsSaveIt() {
        const QByteArray clean = withEvents(R"([0,"push",7])");
        const QString spread =
            QString::fromUtf8(QJsonDocument::fromJson(clean).toJson()).replace("\n", "  \r\n");
        std::vector<QByteArray> saved{"\xEF\xBB\xBF" + clean, "\n\n" + clean + "\n\n", spread.toUtf8()};
        for (const auto encoding : {QStringEncoder::Utf16LE, QStringEncoder::Utf16BE})
            for (const auto flag : {QStringEncoder::Flag::Default, QStringEncoder::Flag::WriteBom})
                saved.emplace_back(QStringEncoder(encoding, flag)(spread));
        for (const QByteArray& bytes : saved) {
            const auto document = readDocument(allRules(), bytes);
            QVERIFY2(document, bytes.left(20).toHex());
            QCOMPARE(document->played->history.standing(), (std::vector<Move>{{0, 7}}));
        }
    }

    void refusesWithPlaceAndReason_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("reason");
        const auto row = [](const QByteArray& file, const char* reason) {
            QTest::newRow(reason) << file << reason;
        };
        row(" \n", "empty");
        row("Dear diary", "not a Puzzlebox");
        row("{\n\"game\":\n slide}", "line 3");
        row("{\"a\":" + QByteArray(100'000, '['), "nested");
        row(R"({"game":"chess"})", "no game “chess”");
        row("{}\n{}\n", "more than one");
        row(withEvents("", "2"), "newer Puzzlebox");
        row(withEvents("", "\"one\""), "“version”");
        row(withEvents(R"([0,"push",7],[5,"push",0])"),
            "Event 2 is wrong. The rules do not allow “push” on cell 0");
        row(withEvents(R"([0,"push",8],[5,"push",7])"),
            "Event 2 is wrong. The rules do not allow “push” on cell 7");
        row(withEvents(R"([0,"undo"])"), "Event 1 is wrong. There is no move to undo");
        row(withEvents(R"([9,"push",7],[8,"undo"])"), "earlier");
        row(withEvents(R"([0,"jump",7])"), "no move called “jump”");
        row(withEvents(R"([0,"push",7.5])"), "names no cell");
        row(withEvents(R"([-1,"push",7])"), "time in milliseconds");
        row(withEvents(R"([0,"pointer","wheel",1,1])"), "pointer event");
    }

    void refusesWithPlaceAndReason() {
        QFETCH(QByteArray, file);
        QFETCH(QString, reason);
        const auto game = read(file);
        QVERIFY(!game);
        QVERIFY2(game.error().message.contains(reason), qPrintable(game.error().message));
    }

    void aDamagedByteIsRefusedOrHarmless() {
        for (const Rulebook* rules : allRules()) {
            Random random(testSeed(7));
            Playthrough game = seeded(*rules, 7);
            playAtRandom(game, random, 20);
            const QByteArray whole = *writeSavedGame(game, game.ms);
            for (int trial = 0; trial < 400; ++trial) {
                const int place = random.below(static_cast<int>(whole.size()) - 2);
                QVERIFY(!read(whole.left(place)));
                QByteArray damaged = whole;
                damaged[place] = "0199-*.\"A"[random.below(9)];
                const auto copy = read(damaged);
                QVERIFY(copy ? read(*writeSavedGame(*copy, copy->ms))->history.events() ==
                                   copy->history.events()
                             : !copy.error().message.isEmpty());
            }
        }
    }

    void aFilePastTheLimitIsRefused() {
        const QTemporaryDir folder;
        QFile huge(folder.filePath("huge"));
        QVERIFY(huge.open(QIODevice::WriteOnly) && huge.resize(largestFileBytes + 1));
        QVERIFY(readFile(huge.fileName()).error().message.contains("64 MB"));
        QVERIFY(readFile(folder.path()).error().message.contains("folder"));
        QVERIFY(!writeFile(folder.filePath("missing/game"), "x"));
    }

    void aFileAtTheLimitIsAllowed() { QVERIFY(checkFileSize(64 << 20) && !checkFileSize((64 << 20) + 1)); }

    void csvRunsNoFormula() {
        QCOMPARE(csvLine({"won", "1.500", ""}), "won,1.500,\r\n");
        QCOMPARE(csvLine({"=1+1", "+a", "-a", "@a", " =a"}), "'=1+1,'+a,'-a,'@a,' =a\r\n");
        QCOMPARE(csvLine({"a,\"b\"", "a;=b", "a\n=b"}), "\"a,\"\"b\"\"\",\"a;=b\",\"a\n=b\"\r\n");
    }
};

TEST_CLASS(SavedGameTest)

} // namespace saved_game_test

#include "saved_game_test.moc"
