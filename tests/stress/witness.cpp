#include "tests/stress/witness.h"

#include "app/editor/editor_page.h"
#include "app/records/drill_page.h"
#include "gamecore/maze/generate/maze_recipe.h"
#include "tests/stress/whereabouts.h"
#include "tests/support/autoplayer.h"
#include "tests/support/open_window.h"

#include <QProgressBar>
#include <QThread>
#include <iostream>

namespace puzzlebox::testing {

Witness::Witness(Application& application)
    : application_(application), beforeWrite_(std::make_shared<Store::Write>([this](Database&) {
          if (const Frame frame = frameNow(false); frame.values != last_.values)
              print(frame);
      })) {
    application.player().store().restOn(beforeWrite_);
    qApp->installEventFilter(this);
}

void Witness::stopAt(const QString& area, int lines) {
    stopArea_ = area;
    linesLeft_ = lines;
}

void Witness::expectNewWindow() {
    changesPlayer_ = true;
    print(frameNow(false));
}

bool Witness::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::Paint || application_.isRestoring())
        return false;
    Frame frame = frameNow(true);
    frame.counts = counts;
    readBoard(frame);
    readTraining(frame);
    changesPlayer_ = false;
    if (frame.toLine() != last_.toLine())
        print(frame);
    return false;
}

Frame Witness::frameNow(bool isShown) const {
    const Player& player = application_.player();
    const QString id = QString::number(player.id());
    const bool isBetweenWindows = changesPlayer_ || application_.isRestoring();
    Frame frame{isShown, isBetweenWindows ? area::players : areaOf(application_), player.id()};
    frame.values["last player"] = id;
    frame.values["settings " + id] =
        settingsText(isShown ? application_.preferences().values() : player.settings());
    if (frame.area == area::editor) {
        const Workspace& workspace = application_.window().workspace();
        frame.values["draft " + id + ' ' + workspace.module().rules().key()] =
            fingerprintOf(workspace.editor()->drafting().sheet().draft->toJson());
    }
    return frame;
}

void Witness::readBoard(Frame& frame) const {
    auto* board = shownIn<BoardView>(ownWindow(application_));
    if (board == nullptr || !storedGameOn(*board) || !sessionOf(*board).history().hasStarted())
        return;
    const Session& session = sessionOf(*board);
    const History& history = session.history();
    frame.game = *storedGameOn(*board);
    frame.fingerprint = fingerprintOf(history);
    frame.events = static_cast<int>(history.events().size());
    while (!history.events()[frame.events - 1].changesBoard())
        --frame.events;
    if (history.game().status() != Status::Won)
        return;
    if (application_.childWindow() != nullptr)
        frame.counts["sticker " + QString::number(frame.game)] = 1;
    else if (const int level = maze::journeyLevelOf(session.recipe()); level > 0)
        frame.counts["journey " + QString::number(level)] = 1;
}

void Witness::readTraining(Frame& frame) {
    auto* drill = shownIn<DrillPage>(ownWindow(application_));
    const bool isAnswered =
        drill != nullptr && !wordsOn(*drill).contains(drill->session().rules().trainer()->drills()->task());
    answers_ += !std::exchange(sawAnswer_, isAnswered) && isAnswered ? 1 : 0;
    if (drill != nullptr)
        frame.counts["drills"] = answers_;
    if (const auto* work = shownIn<Notice>(ownWindow(application_));
        work != nullptr && frame.area == area::imports)
        if (const auto* bar = shownIn<QProgressBar>(*work))
            frame.counts["imports"] = qRound(1.0 * replaysOffered * bar->value() / bar->maximum());
}

void Witness::print(const Frame& frame) {
    last_ = frame;
    std::cout << frame.toLine().constData() << '\n' << std::flush;
    if (frame.area == stopArea_ && --linesLeft_ == 0)
        QThread::sleep(30);
}

} // namespace puzzlebox::testing
