#include "app/games/catalog.h"
#include "gamecore/maze/game/maze_game.h"
#include "gamecore/maze/solver/route.h"
#include "gamecore/mines/model/field.h"
#include "tests/bench/measure.h"
#include "tests/support/core/sample_games.h"
#include "tests/support/open_window.h"

#include <QLabel>
#include <QScreen>
#include <QTemporaryDir>

// Times the whole window, store included, from an input event until all that it changed has been painted.
// The unit is one copy of a ready picture into a 1920x1080 window. An argument picks the boards whose names
// hold it.
using namespace puzzlebox;
using namespace puzzlebox::bench;
using namespace puzzlebox::testing;

namespace {

template <typename Input>
double frameAfter(Input&& input) {
    return millisecondsOf([&] {
        input();
        QCoreApplication::sendPostedEvents();
        QCoreApplication::sendPostedEvents();
    });
}

void sendKey(const OpenWindow& app, int key) {
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
        QKeyEvent event(type, key, {});
        QApplication::sendEvent(&app.board(), &event);
    }
}

void sendButton(const OpenWindow& app, QEvent::Type type, Qt::MouseButton button, QPointF at) {
    QMouseEvent event(type, at, app.board().mapToGlobal(at), button,
                      type == QEvent::MouseButtonPress ? button : Qt::NoButton, {});
    QApplication::sendEvent(&app.board(), &event);
}

/// A random arrow, or in Minesweeper a random click. Returns the time to its frame.
double playOnce(const OpenWindow& app, Random& random) {
    if (&app.session().rules() != &mines::rules())
        return frameAfter([&] { sendKey(app, Qt::Key_Left + random.below(4)); });
    const Viewport& viewport = app.board().viewport();
    const QRect shown = (viewport.boardRect() & viewport.frame()).toRect();
    const QPoint at = shown.topLeft() + QPoint(random.below(shown.width()), random.below(shown.height()));
    const Qt::MouseButton button = random.below(4) == 0 ? Qt::RightButton : Qt::LeftButton;
    const double press = frameAfter([&] { sendButton(app, QEvent::MouseButtonPress, button, at); });
    return std::max(press, frameAfter([&] { sendButton(app, QEvent::MouseButtonRelease, button, at); }));
}

/// Times the least that any whole frame can cost. The machine's pace drifts, so each figure gets its own.
class CopyTimer {
public:
    CopyTimer() {
        QImage picture(1920, 1080, QImage::Format_RGB32);
        picture.fill(Qt::gray);
        window_.setPixmap(QPixmap::fromImage(picture));
        window_.setAttribute(Qt::WA_OpaquePaintEvent);
        window_.setWindowFlag(Qt::WindowDoesNotAcceptFocus);
        window_.resize(picture.size());
        window_.show();
    }

    void reportAtMost(const std::string& what, double ms, double mostCopies) {
        std::vector<double> copies(31);
        for (double& copy : copies) {
            QTest::qWait(5);
            copy = frameAfter([&] { window_.update(); });
        }
        const double unit = percentile(copies, 50);
        bench::reportAtMost(what + QString::asprintf(" (%.2f / %.2f ms)", ms, unit).toStdString(), ms / unit,
                            "copies", mostCopies);
    }

private:
    QLabel window_;
};

std::string nameOf(const Rulebook& rules, const Recipe& recipe) {
    const QStringList words{rules.key(), recipe.level.isEmpty() ? sizeKey(recipe.size) : recipe.level};
    return (words + recipe.options.keys() << recipe.text("shape")).join(' ').trimmed().toStdString();
}

bool isPicked(const Rulebook& rules, const Recipe& recipe) {
    return QString::fromStdString(nameOf(rules, recipe)).contains(QCoreApplication::arguments().value(1));
}

void show(const OpenWindow& app, const Rulebook& rules, const Recipe& recipe) {
    app.window.workspace().open(*begin(rules, recipe));
    QTest::qWait(60);
}

void measureInput(const OpenWindow& app, const Rulebook& rules, const Recipe& recipe, CopyTimer& copy) {
    if (!isPicked(rules, recipe))
        return;
    constexpr size_t moves = 500;
    Random random(1);
    std::vector<double> times;
    show(app, rules, recipe);
    while (times.size() < moves) {
        const int before = app.session().history().steps();
        const double time = playOnce(app, random);
        if (app.session().history().steps() != before)
            times.push_back(time);
        // Play goes on past a mine, so that ends are as rare here as in real games.
        if (app.session().game().status() != Status::Playing)
            app.session().undo();
        if (app.session().history().steps() >= 100)
            show(app, rules, recipe);
        QCoreApplication::processEvents();
    }
    copy.reportAtMost("input to frame, 99th percentile: " + nameOf(rules, recipe), percentile(times, 99), 3);
}

/// The slowest kind of frame at any zoom: the first at a new zoom, a whole repaint, a pan or a move.
void measureFrames(const OpenWindow& app, const Rulebook& rules, const Recipe& recipe, CopyTimer& copy) {
    if (!isPicked(rules, recipe))
        return;
    show(app, rules, recipe);
    // The hardest case for a maze is a trail nearly all the way.
    if (const auto* walk = dynamic_cast<const maze::MazeGame*>(&app.session().game())) {
        const maze::Route route = maze::shortestRoute(walk->maze());
        std::vector<Move> moves;
        for (const int cell : std::span(route).subspan(1, route.size() * 9 / 10 - 1))
            moves.push_back({maze::MazeGame::Step, cell});
        app.session().play(moves);
        QTest::qWait(500);
    }
    Random random(1);
    BoardView& board = app.board();
    std::map<std::pair<int, std::string>, std::vector<double>> times;
    for (int sweep = 0; sweep < 3; ++sweep) {
        times[{0, "zoom"}].push_back(frameAfter([&] { board.showWholeBoard(); }));
        for (int zoom = 1; zoom <= 10; ++zoom) {
            QTest::qWait(40);
            times[{zoom, "repaint"}].push_back(frameAfter([&] { app.window.workspace().update(); }));
            QWheelEvent wheel({}, {}, {}, QPoint(-240, -240), {}, {}, Qt::NoScrollPhase, false);
            times[{zoom, "pan"}].push_back(frameAfter([&] { QApplication::sendEvent(&board, &wheel); }));
            times[{zoom, "move"}].push_back(playOnce(app, random));
            if (app.session().game().status() != Status::Playing)
                app.session().undo();
            QTest::qWait(5);
            times[{zoom, "zoom"}].push_back(frameAfter([&] { board.zoom(1.6); }));
        }
    }
    const auto slowest =
        std::ranges::max_element(times, {}, [](const auto& kind) { return percentile(kind.second, 50); });
    const auto [zoom, kind] = slowest->first;
    copy.reportAtMost("slowest frame: " + nameOf(rules, recipe) + ", " + kind + " at zoom " +
                          std::to_string(zoom),
                      percentile(slowest->second, 50), 7);
}

/// A small board, a middling one, and the largest of each kind.
std::vector<Recipe> boardsOf(const Rulebook& rules) {
    std::vector<Recipe> boards;
    for (const int side : {4, std::min(100, rules.largestSide() / 3), rules.largestSide()})
        boards.push_back({{}, {side, side}});
    if (rules.key() != "maze")
        return boards;
    for (const char* shape : {"hex", "triangle", "circle"})
        boards.push_back({{}, boards[2].size, {{"shape", shape}}});
    boards.push_back(rules.levels().back().recipe);
    boards.back().options["scene"] = "any";
    return boards;
}

void measureFlood() {
    const std::array corner{500 * 500 - 1};
    std::vector<double> times;
    for (int run = 0; run < 21; ++run) {
        mines::Field field(mines::Layout({500, 500}, corner));
        times.push_back(millisecondsOf([&] { field.open(0); }));
    }
    reportAtMost("flood of an empty 500x500 board", percentile(times, 50), "ms", 5);
}

class PaintCounter : public QObject {
public:
    int paints = 0;

private:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        paints += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }
};

void measureIdle(const OpenWindow& app, const Rulebook& rules) {
    show(app, rules, moduleOf(rules).defaultRecipe());
    for (Random random(1); !app.session().history().hasStarted();)
        playOnce(app, random);
    QTest::qWait(600);
    PaintCounter counter;
    app.page().view().installEventFilter(&counter);
    app.board().installEventFilter(&counter);
    QTest::qWait(2500);
    reportAtMost("repaints of an idle board in 2.5 s: " + rules.key().toStdString(), counter.paints, "", 0);
}

} // namespace

int main(int argc, char** argv) {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QTemporaryDir folder;
    OpenWindow app(folder.path());
    measureFlood();
    CopyTimer copy;
    app.window.resize(1100, 720);
    for (const Rulebook* rules : rulebooks()) {
        for (Level level : rules->levels()) {
            measureInput(app, *rules, level.recipe, copy);
            if (rules->key() != "maze")
                continue;
            level.recipe.options["scene"] = "any";
            measureInput(app, *rules, level.recipe, copy);
            level.recipe.options["fog"] = "on";
            measureInput(app, *rules, level.recipe, copy);
        }
        if (argc == 1)
            measureIdle(app, *rules);
    }
    app.window.resize(1920, 1080);
    for (const Rulebook* rules : rulebooks())
        for (const Recipe& recipe : boardsOf(*rules))
            measureFrames(app, *rules, recipe, copy);
}
