#include "gamecore/edit/drafting.h"
#include "gamecore/maze/edit/maze_appraisal.h"
#include "gamecore/maze/edit/maze_draft.h"
#include "gamecore/maze/model/geometry.h"
#include "gamecore/mines/edit/mines_drafts.h"
#include "gamecore/slide/edit/slide_draft.h"
#include "tests/support/core/maze_samples.h"
#include "tests/support/core/mines_oracle.h"
#include "tests/support/core/sample_games.h"
#include "tests/support/core/slide_oracle.h"
#include "tests/support/core/test_class.h"

#include <QLineF>

namespace drafts_test {

using namespace puzzlebox;
using namespace puzzlebox::testing;
using maze::MazeDraft;
using Tone = Appraisal::Tone;

namespace {

const maze::Maze& mazeOf(const DraftPtr& draft) {
    return *static_cast<const MazeDraft&>(*draft).maze();
}

DraftPtr afterTask(const DraftPtr& draft, const QString& task, std::uint64_t seed = 1) {
    Random random(seed);
    return *draft->after(task, random, {});
}

DraftPtr draftOn(const maze::Maze& maze) {
    return std::make_shared<const MazeDraft>(maze);
}

DraftPtr blank(maze::Shape shape, Size size = {6, 5}) {
    return afterTask(draftOn(built({.shape = shape, .size = size}, 1)), Draft::clearTask);
}

Stroke through(const DraftPtr& draft, const std::vector<int>& cells) {
    Stroke stroke;
    for (const int cell : cells)
        stroke.push_back(draft->centreOf(cell));
    return stroke;
}

/// A tap or a short scribble, anywhere in or just outside a board of that extent.
Stroke anyStroke(QSizeF extent, Random& random) {
    const auto upTo = [&](double most) { return random.below(qRound(100 * most)) / 100.0; };
    Stroke stroke{{upTo(extent.width() + 1) - 0.5, upTo(extent.height() + 1) - 0.5}};
    for (int more = random.below(4); more > 0; --more)
        stroke.push_back(stroke.back() + QPointF(upTo(8) - 4, upTo(8) - 4));
    return stroke;
}

const mines::MinesAppraisal& minesOf(const AppraisalPtr& appraisal) {
    return dynamic_cast<const mines::MinesAppraisal&>(*appraisal);
}

} // namespace

class DraftsTest : public QObject {
    Q_OBJECT

private slots:
    void everyWallOfEveryShapeCanBeTappedDrawnAndRubbedOut() {
        for (const maze::Shape shape : everyShape) {
            const DraftPtr floor = blank(shape);
            const maze::Lattice& lattice = mazeOf(floor).lattice;
            for (int cell = 0; cell < lattice.cells(); ++cell)
                maze::forEachSide(mazeOf(floor).inner[cell], [&](int side) {
                    maze::Maze expected = mazeOf(floor);
                    expected.wallUp(cell, side);
                    const QPointF between =
                        (floor->centreOf(cell) + floor->centreOf(lattice.neighbour(cell, side))) / 2;
                    const QLineF border = borderOf(lattice, lattice.placeOf(cell), side);
                    const DraftPtr tapped = floor->with(MazeDraft::Wall, {between});
                    const DraftPtr drawn = floor->with(MazeDraft::Wall, {border.p1(), border.p2()});
                    QVERIFY(tapped && mazeOf(tapped).open == expected.open);
                    QVERIFY(drawn && mazeOf(drawn).open == expected.open);
                    QVERIFY(mazeOf(tapped->with(MazeDraft::Wall, {between})).open == expected.inner);
                    QVERIFY(mazeOf(tapped->with(MazeDraft::Rubber, {between})).open == expected.inner);
                });
        }
    }

    void aShakyLineIsOneWallAndCutsTheWay() {
        const DraftPtr floor = blank(maze::Shape::Square);
        const DraftPtr cut =
            floor->with(MazeDraft::Wall, {{0, 2.2}, {1.4, 1.7}, {3, 2.3}, {4.6, 1.65}, {6.2, 2.1}});
        QCOMPARE(passageCount(mazeOf(cut)), passageCount(mazeOf(floor)) - 6);
        QCOMPARE(floor->appraise({})->tone, Tone::Good);
        const AppraisalPtr found = cut->appraise({});
        QCOMPARE(found->tone, Tone::Bad);
        QCOMPARE(std::ranges::count(dynamic_cast<const maze::MazeAppraisal&>(*found).reached, true), 12);
        // Rubbing across it takes one wall, and not those that end near by.
        QCOMPARE(passageCount(mazeOf(cut->with(MazeDraft::Rubber, {{2.5, 0.5}, {2.6, 3.5}}))),
                 passageCount(mazeOf(cut)) + 1);
    }

    void aFinishedMazeHasTheDrawnRouteAsItsOnlyWay() {
        for (const std::uint64_t seed : testSeeds(8))
            for (const maze::Shape shape : everyShape) {
                const maze::Maze model = built({.shape = shape, .size = {8, 6}}, seed);
                const maze::Route route = shortestRoute(model);
                const DraftPtr floor = afterTask(draftOn(model), Draft::clearTask);
                DraftPtr draft = floor->with(MazeDraft::Path, through(floor, route));
                for (const int press : {1, 2}) {
                    const DraftPtr before = std::exchange(draft, afterTask(draft, "finish", seed + press));
                    QVERIFY(isPerfect(mazeOf(draft)) && mazeOf(draft).open != mazeOf(before).open);
                    QCOMPARE(shortestRoute(mazeOf(draft)), route);
                }
            }
    }

    void finishingKeepsTheWallsThatWereDrawn() {
        const DraftPtr walled =
            blank(maze::Shape::Square)->with(MazeDraft::Wall, {{0, 2}, {5, 2}, {5, 4}, {1, 4}});
        for (const std::uint64_t seed : testSeeds(10)) {
            const DraftPtr done = afterTask(walled, "finish", seed);
            QVERIFY(isPerfect(mazeOf(done)));
            for (int cell = 0; cell < 30; ++cell)
                QCOMPARE(mazeOf(done).open[cell] & ~mazeOf(walled).open[cell], 0);
        }
    }

    void thingsArePlacedMovedAndJudged() {
        DraftPtr draft = draftOn(straightMaze());
        const auto use = [&](int tool, const std::vector<int>& cells) {
            const DraftPtr next = draft->with(tool, through(draft, cells));
            draft = next ? next : draft;
            return next != nullptr;
        };
        QVERIFY(use(MazeDraft::Key, {3}));
        QCOMPARE(mazeOf(draft).locks.front().door, 6);
        QCOMPARE(draft->appraise({})->tone, Tone::Good);
        QVERIFY(!use(MazeDraft::Star, {3}) && !use(MazeDraft::Goal, {0}) && !use(MazeDraft::Rubber, {7}));
        QVERIFY(use(MazeDraft::Door, {1}));
        QVERIFY(draft->appraise({})->text.contains("key cannot be reached"));
        QVERIFY(use(MazeDraft::Star, {1, 4}) && mazeOf(draft).locks.front().door == 4);
        QVERIFY(use(MazeDraft::Goal, {5}) && use(MazeDraft::Star, {7}));
        QCOMPARE(draft->appraise({})->tone, Tone::Doubtful);
        QVERIFY(use(MazeDraft::Rubber, {4}) && mazeOf(draft).locks.empty());
    }

    void aWindingPathIsRubbedOutAndDrawnAgain() {
        for (const std::uint64_t seed : testSeeds(3)) {
            const DraftPtr whole = draftOn(built(windingSpec(1), seed));
            const maze::Route way = shortestRoute(mazeOf(whole));
            const std::vector<QPointF>& places = mazeOf(whole).lattice.network().places;
            const Stroke gap{places[way[way.size() / 2]], places[way[way.size() / 2 + 1]]};
            const DraftPtr cut = whole->with(MazeDraft::Rubber, {(gap[0] + gap[1]) / 2});
            QCOMPARE(cut->appraise({})->tone, Tone::Bad);
            QCOMPARE(cut->with(MazeDraft::Path, gap)->appraise({})->tone, Tone::Good);
            const DraftPtr bare = afterTask(whole, Draft::clearTask);
            QCOMPARE(bare->appraise({})->tone, Tone::Bad);
            QCOMPARE(bare->with(MazeDraft::Path, through(whole, way))->appraise({})->tone, Tone::Good);
        }
    }

    void aWindingPathMayBeginOnBareGroundAndEndOnTheGoal() {
        const DraftPtr whole = draftOn(built(windingSpec(1), 1));
        const DraftPtr bare = afterTask(whole, Draft::clearTask);
        Stroke way = through(whole, shortestRoute(mazeOf(whole)));
        const auto half = way.begin() + std::ssize(way) / 2;
        const DraftPtr begun =
            bare->with(MazeDraft::Path, {std::make_reverse_iterator(half + 1), way.rend()});
        QVERIFY(begun && cellAt(mazeOf(begun).lattice, *(half - 1)));
        QCOMPARE(begun->with(MazeDraft::Path, {half - 1, way.end()})->appraise({})->tone, Tone::Good);

        const maze::Network network{.extent = {30, 10},
                                    .places = {{2, 5}, {4, 5}, {25, 5}, {25, 8}},
                                    .links = {{0, 1}, {2, 3}},
                                    .traveller = {1, 4, 2, 2},
                                    .goal = {22, 2, 6, 6}};
        maze::Maze apart{maze::Lattice(network)};
        apart.open = apart.inner;
        apart.goals = {2};
        QCOMPARE(draftOn(apart)->with(MazeDraft::Path, {{4, 5}, {22.5, 5}})->appraise({})->tone, Tone::Good);
    }

    void whateverIsScribbledIsKeptAndWhatIsPlayedLoads() {
        using Reader = Result<DraftPtr> (*)(const QJsonObject&);
        std::vector<std::tuple<DraftPtr, QSizeF, Reader>> drafts;
        maze::Spec winding = windingSpec(1);
        winding.bridges = winding.keys = winding.stars = 1;
        std::vector<maze::Maze> mazes{built(winding, testSeed())};
        for (const maze::Shape shape : everyShape)
            mazes.push_back(furnished(shape, testSeed()));
        drafts.reserve(mazes.size());
        for (const maze::Maze& maze : mazes)
            drafts.emplace_back(draftOn(maze), extentOf(maze.lattice), MazeDraft::fromJson);
        drafts.emplace_back(mines::draftOf(smallMinefield().history.game().as<mines::MinesGame>()),
                            QSizeF(5, 3), mines::draftFromJson);
        drafts.emplace_back(std::make_shared<const slide::SlideDraft>(slide::Board({3, 2}), "numbers"),
                            QSizeF(3, 2), slide::SlideDraft::fromJson);
        Random random(testSeed());
        for (auto& [draft, extent, read] : drafts)
            for (int edit = 0; edit < 150; ++edit) {
                const std::vector<Tool> tools = draft->tools();
                if (edit % 25 == 24) {
                    const auto next = draft->after(draft->tasks()[edit % 50 == 49 ? 1 : 0].key, random, {});
                    draft = next ? *next : draft;
                } else if (const DraftPtr next =
                               draft->with(tools[random.below(static_cast<int>(tools.size()))].id,
                                           anyStroke(extent, random))) {
                    draft = next;
                }
                const auto again = read(draft->toJson());
                QCOMPARE(problemOf(again), "");
                QCOMPARE((*again)->toJson(), draft->toJson());
                const AppraisalPtr found = draft->appraise({});
                QVERIFY(found->game || found->tone == Tone::Bad);
                if (found->game)
                    QCOMPARE(problemOf(readSavedGame(allRules(), found->game->puzzle())), "");
            }
    }

    void aPositionHasTheOddsOfEveryLayoutOrItsConflictsLit() {
        Random random(testSeed());
        int conflicting = 0;
        for (int round = 0; round < 150; ++round) {
            const DraftPtr given =
                std::make_shared<const mines::PositionDraft>(oracle::smallPosition(random));
            const DraftPtr typed =
                given->with(random.below(4), {given->centreOf(random.below(given->size().cells()))});
            const DraftPtr draft = typed ? typed : given;
            const mines::Position& position = static_cast<const mines::PositionDraft&>(*draft).position();
            const oracle::Listing all(position, oracle::openCells(position), {}, true);
            const AppraisalPtr appraisal = draft->appraise({});
            const mines::MinesAppraisal& found = minesOf(appraisal);
            QCOMPARE(found.chances.empty(), all.layouts.empty());
            for (const int cell : all.layouts.empty() ? oracle::Cells() : all.cells)
                QVERIFY(std::abs(found.chances[cell] - all.chance(cell)) < 1e-9);
            QCOMPARE(!found.conflicts.empty(),
                     oracle::Listing(position, oracle::openCells(position), {}, false).layouts.empty());
            if (!found.conflicts.empty()) {
                ++conflicting;
                QVERIFY(oracle::Listing(position, found.conflicts, {}, false).layouts.empty());
            }
        }
        QVERIFY(conflicting > 10);
    }

    void aLayoutNeedsAGuessWhenReasoningCannotFinishIt() {
        Random random(testSeed());
        std::set<Tone> seen;
        for (int round = 0; round < 60; ++round) {
            const mines::Layout layout = oracle::randomLayout({5, 4}, 3, random);
            const int start = random.below(20);
            if (layout.isMine(start))
                continue;
            const Tone tone = mines::LayoutDraft(layout, start).appraise({})->tone;
            QCOMPARE(tone, oracle::hardestStep(layout, start) ? Tone::Good : Tone::Doubtful);
            seen.insert(tone);
        }
        QCOMPARE(seen.size(), 2U);
    }

    void aFairLayoutThatStartsOnANumberStillLoads() {
        const AppraisalPtr found =
            mines::LayoutDraft(mines::Layout({2, 2}, std::array{1, 2, 3}), 0).appraise({});
        QCOMPARE(found->tone, Tone::Good);
        QCOMPARE(problemOf(readSavedGame(allRules(), found->game->puzzle())), "");
    }

    void aGameInPlayGivesNoMineAway() {
        Playthrough game = smallMinefield();
        game.history.append({Event::Kind::Move, 0, moveOf(mines::Action::Open, 0)});
        const QJsonObject seen = mines::draftOf(game.history.game().as<mines::MinesGame>())->toJson();
        QVERIFY(seen.contains("position") && !seen.contains("layout"));
        game.history.append({Event::Kind::Move, 0, moveOf(mines::Action::Open, 2)});
        QCOMPARE(game.history.game().status(), Status::Lost);
        QCOMPARE(mines::draftOf(game.history.game().as<mines::MinesGame>())->toJson(), seen);
    }

    void swappedTilesAreSolvableWhenSlidingReachesThem() {
        const auto distances = allDistances({3, 2});
        DraftPtr draft = std::make_shared<const slide::SlideDraft>(slide::Board({3, 2}), "numbers");
        Random random(testSeed());
        for (int swap = 0; swap < 60; ++swap) {
            const int cell = random.below(6);
            draft = draft->with(0, through(draft, {cell, (cell + 1 + random.below(5)) % 6}));
            const bool isReached =
                distances.contains(static_cast<const slide::SlideDraft&>(*draft).board().tiles());
            QCOMPARE(draft->appraise({})->game != nullptr, isReached);
            QVERIFY(afterTask(draft, draft->tasks().front().key)->appraise({})->game);
        }
    }

    void aStrokeIsOneUndoAndSettlesTheDoubtsItTouches() {
        const DraftPtr floor = blank(maze::Shape::Square);
        Drafting drafting({floor, "picture", {{1.5, 2}, {4, 0.5}}});
        drafting.preview(MazeDraft::Wall, {{0, 2}, {2, 2}});
        QVERIFY(drafting.draft() != floor && !drafting.canUndo());
        drafting.draw(MazeDraft::Wall, {{0, 2}, {6, 2}});
        QCOMPARE(drafting.finishedAppraisal().tone, Tone::Bad);
        QCOMPARE(drafting.sheet().doubts, (std::vector<QPointF>{{4, 0.5}}));
        drafting.draw(MazeDraft::Wall, {{0, 2}, {1, 2}});
        drafting.undo();
        QVERIFY(drafting.draft() == floor && drafting.sheet().doubts.size() == 2 && !drafting.canUndo());
        QCOMPARE(drafting.finishedAppraisal().tone, Tone::Good);
        drafting.redo();
        drafting.acceptReading();
        QVERIFY(!drafting.sheet().awaitsCheck() && drafting.sheet().doubts.empty() &&
                drafting.draft() != floor);
    }
};

TEST_CLASS(DraftsTest)

} // namespace drafts_test

#include "drafts_test.moc"
