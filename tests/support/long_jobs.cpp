#include "tests/support/long_jobs.h"

#include "app/child/album_screen.h"
#include "app/child/play_screen.h"
#include "app/dialogs/custom_dialog.h"
#include "app/family/restore_progress.h"
#include "app/games/catalog.h"
#include "app/pictures/photo.h"
#include "app/players/backup.h"
#include "app/records/drill_page.h"
#include "app/records/replay_page.h"
#include "gamecore/files/safe_write.h"
#include "gamecore/slide/solver/method.h"
#include "tests/support/autoplayer.h"
#include "tests/support/core/sample_games.h"
#include "tests/support/lost_games.h"
#include "tests/support/open_window.h"
#include "widgets/slide/slide_view.h"
#include "widgets/slide/stages_card.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QPrintDialog>
#include <QPushButton>
#include <QSpinBox>

namespace puzzlebox::testing {
namespace {

/// The ways to set each long job going in a window.
class JobStarter {
public:
    JobStarter(OpenWindow& app, int percent) : app_(app), percent_(percent) {}

    void makeMaze() { app_.page().start(large(maze::rules())); }
    void makeFirstBoard() {
        const auto make = [recipe = large(maze::rules())](const Job& job) {
            return begin(maze::rules(), recipe, 1, job);
        };
        app_.window.workspace().open(catalog().front(), make, [](const Error&) {});
    }
    void hintInMaze() { open(largeMaze()).press(Qt::Key_H); }
    void solveMaze() { open(largeMaze()).press(Qt::Key_H, Qt::ControlModifier); }
    void watchBuilding() { watch(maze::MazeShow::Kind::Building); }
    void watchSolving() { watch(maze::MazeShow::Kind::Solving); }

    void openMazeFile() {
        const QString path = pathOf("maze.puzzlebox");
        if (!writeFile(path, *writeSavedGame(largeMaze(), 0)))
            qFatal("The maze could not be written.");
        app_.drop(path);
    }

    void winMaze() {
        Session& session = open(largeMaze()).session();
        std::vector<Move> moves;
        for (const int cell : maze::shortestRoute(session.gameAs<maze::MazeGame>().maze()))
            moves.push_back({maze::MazeGame::Step, cell});
        session.play(moves);
    }

    void exportMaze() {
        open(largeMaze()).press(Qt::Key_E, Qt::ControlModifier);
        shown<QComboBox>().setCurrentText("PNG picture");
        app_.click("Save…");
        answer(pathOf("maze.png"));
    }

    void zoomScene() {
        Recipe recipe = maze::rules().levels().back().recipe;
        recipe.options["scene"] = "any";
        const OpenWindow& app = open(*begin(*rulebooks().front(), recipe, 1));
        app.board().repaint();
        app.board().zoom(2);
        app.board().repaint();
    }

    void copyPicture() { open(largeMaze()).press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier); }

    void showShapes() { open(seeded(maze::rules(), 1)).choose("Kind of Maze…"); }

    void previewMaze() {
        (new CustomDialog(app_.page().module(), large(maze::rules()), app_.preferences, &app_.window))
            ->open();
    }

    void editMaze() { open(largeMaze()).press(Qt::Key_F5); }
    void finishMaze() {
        editMaze();
        app_.choose("Finish it for me");
    }

    void deal() {
        open(*begin(mines::rules(), large(mines::rules()))).session().play(moveOf(mines::Action::Open, 0));
    }
    void hintInMines() { open(halfSwept()).press(Qt::Key_H); }
    void showOdds() { open(halfSwept()).press(Qt::Key_O); }
    void reviewMines() { open(halfSwept()).window.workspace().watch(app_.page().session().snapshot()); }

    void hitMine() {
        Session& session = open(halfSwept()).session();
        int cell = 0;
        while (!session.gameAs<mines::MinesGame>().field().layout().isMine(cell))
            ++cell;
        session.play(moveOf(mines::Action::Open, cell));
    }

    void showProgress() { app_.window.workspace().showProgress(); }

    void importFolder() {
        Random random(1);
        writeLostReplays(pathOf("replays"), percent_ / 2, random);
        importReplays(app_.window.workspace(), pathOf("replays"));
    }

    void answerDrill() {
        Random random(1);
        giveDrills(app_.player, 1, random);
        showDrills(app_.window.workspace());
        Autoplayer(1).play(*shown<DrillPage>().findChild<BoardView*>());
    }

    void windReplay() {
        Playthrough game = *begin(slide::rules(), {{}, {6, 6}}, 1);
        Random random(1);
        playAtRandom(game, random, 1000 * percent_);
        app_.window.workspace().watch(std::move(game));
        Replay& replay = static_cast<ReplayPage*>(app_.window.workspace().page())->replay();
        replay.seek(replay.length());
    }

    void repairStore() { app_.store.repair(); }

    void backUpEveryone() {
        app_.choose("Back Up…");
        answer(pathOf("everyone"));
    }

    /// As the application does it, but with the window left open.
    void restoreEveryone() {
        std::ignore = backUp(app_.store.folder(), {}, pathOf("everyone"));
        auto* progress = new RestoreProgress;
        progress->setParent(&app_.window, Qt::Dialog);
        progress->start(app_.store.folder(), pathOf("everyone"), [](const auto&) {});
    }

    void showTiles() { open(*begin(slide::rules(), large(slide::rules()), 1)); }
    void hintInSlide() { open(*begin(slide::rules(), large(slide::rules()), 1)).press(Qt::Key_H); }
    void teachSlide() { open(*begin(slide::rules(), large(slide::rules()), 1)).press(Qt::Key_T); }
    void winLargeSlide() { winSlide(large(slide::rules()).size); }
    /// Its par needs the pattern tables, which are built unless an earlier job finished them.
    void winFifteen() { winSlide({4, 4}); }

    /// The review waits for the tables that the par is building.
    void reviewSlide() {
        winSlide({3, 5});
        QTest::qWait(100);
        app_.window.workspace().watch(app_.page().session().snapshot());
    }

    void showBestWay() {
        winSlide({3, 3});
        app_.window.workspace().watch(app_.page().session().snapshot());
        shown<slide::StagesCard>().findChildren<QAction*>().back()->trigger();
    }

    void editSlide() { open(*begin(slide::rules(), large(slide::rules()), 1)).press(Qt::Key_F5); }
    void showGallery() { slideView().ownActions().gallery->trigger(); }

    void readPhoto() {
        QImage photo(80 * percent_, 60 * percent_, QImage::Format_RGB32);
        photo.fill(Qt::darkCyan);
        photo.save(pathOf("photo.jpg"));
        slideView().take(*asDropped(pathOf("photo.jpg")));
    }

    void keepPhoto() {
        readPhoto();
        shown<QDialog>().accept();
    }

    void makeBook() {
        app_.press(Qt::Key_B, Qt::ControlModifier);
        shown<QDialog>().findChild<QSpinBox*>("count")->setValue(2 * percent_);
    }

    void saveBook() {
        makeBook();
        shown<QDialog>().findChild<QPushButton*>("save")->click();
        answer(pathOf("book.pdf"));
    }

    /// The child's window is the main one's child here, so that it goes with it.
    ChildWindow& showChildWindow() {
        auto* child = new ChildWindow(app_.player, app_.preferences);
        child->setParent(&app_.window, Qt::Window);
        child->show();
        return *child;
    }

    void showChildsPictures() { showChildWindow(); }
    void makeChildsBoard() { showChildWindow().showGame(*catalog().front()); }

    void hintToChild() {
        showChildWindow().showGame(moduleOf(slide::rules()));
        shown<PlayScreen>().showHow(true);
    }

    void printMaze() {
        open(seeded(maze::rules(), 1)).press(Qt::Key_P, Qt::ControlModifier);
        printToFile();
    }

    void printAlbum() {
        emit showChildWindow().findChild<AlbumScreen*>() -> printRequested();
        printToFile();
    }

    /// The store is synced some seconds after any write, and the window has made one by opening.
    void leaveStore() {}

private:
    Recipe large(const Rulebook& rules) const {
        const int side = std::max(5, rules.largestSide() * percent_ / 100);
        return {{}, {side, side}};
    }

    Playthrough largeMaze() const { return *begin(maze::rules(), large(maze::rules()), 1); }

    /// Safe cells opened all over the board leave the solver a long frontier.
    Playthrough halfSwept() const {
        Recipe recipe = large(mines::rules());
        recipe.options = {{"deal", "classic"}, {"mines", recipe.size.cells() / 4}};
        Playthrough game = *begin(mines::rules(), recipe, 1);
        const mines::Layout& layout = game.history.game().as<mines::MinesGame>().field().layout();
        Random random(1);
        for (int click = 0; click < std::min(recipe.size.cells() / 8, 15 * percent_); ++click)
            if (const int cell = random.below(recipe.size.cells()); !layout.isMine(cell))
                game.history.append({Event::Kind::Move, 0, moveOf(mines::Action::Open, cell)});
        return game;
    }

    OpenWindow& open(Playthrough game) {
        app_.window.workspace().open(std::move(game));
        return app_;
    }

    void watch(maze::MazeShow::Kind kind) {
        static_cast<maze::MazeBoardView&>(open(largeMaze()).board()).watch(kind);
    }

    void winSlide(Size size) {
        Session& session = open(*begin(slide::rules(), {{}, size}, 1)).session();
        std::vector<Move> moves;
        for (const slide::Advice& step : slide::taughtMethod(session.gameAs<slide::SlideGame>().board()))
            moves.push_back(slide::pushOf(step.cell));
        session.play(moves);
    }

    slide::SlideView& slideView() {
        app_.window.workspace().showGame(moduleOf(slide::rules()));
        return *app_.page().findChild<slide::SlideView*>();
    }

    template <typename Widget>
    Widget& shown() const {
        if (!QTest::qWaitFor([this] { return app_.window.findChild<Widget*>() != nullptr; }, 240'000))
            qFatal("No %s was shown.", Widget::staticMetaObject.className());
        return *app_.window.findChild<Widget*>();
    }

    void answer(const QString& path) const {
        auto& dialog = shown<QFileDialog>();
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog&>(dialog).accept();
    }

    /// From a PrivateHome no printer can be found, so the dialog offers only a file.
    void printToFile() const {
        auto& dialog = shown<QPrintDialog>();
        dialog.findChild<QLineEdit*>("filename")->setText(pathOf("printed.pdf"));
        dialog.accept();
    }

    QString pathOf(const QString& name) const { return app_.store.folder().file(name); }

    OpenWindow& app_;
    int percent_;
};

template <void (JobStarter::*Start)()>
void startJob(OpenWindow& app, int percent) {
    (JobStarter(app, percent).*Start)();
}

} // namespace

void closeDialogs() {
    while (QWidget* dialog = QApplication::activeModalWidget())
        dialog->close();
}

void switchToNextGame(const OpenWindow& app) {
    closeDialogs();
    app.window.workspace().showGame(
        *catalog()[(std::ranges::find(catalog(), &app.page().module()) - catalog().begin() + 1) %
                   catalog().size()]);
}

const std::vector<LongJob> longJobs{
    {"making a board", "new board", startJob<&JobStarter::makeMaze>},
    {"making a first board", "awaited game", startJob<&JobStarter::makeFirstBoard>},
    {"winding a replay", "replay position", startJob<&JobStarter::windReplay>},
    {"repairing the store", "salvage", startJob<&JobStarter::repairStore>},
    {"backing up", "backup", startJob<&JobStarter::backUpEveryone>},
    {"restoring", "restore", startJob<&JobStarter::restoreEveryone>},
    {"reading a file", "opened file", startJob<&JobStarter::openMazeFile>},
    {"checking a file's maze", "maze check", startJob<&JobStarter::openMazeFile>},
    {"a maze hint", "maze hint", startJob<&JobStarter::hintInMaze>},
    {"a maze's solution", "maze solution", startJob<&JobStarter::solveMaze>},
    {"the show of building", "maze show", startJob<&JobStarter::watchBuilding>},
    {"the show of solving", "maze show", startJob<&JobStarter::watchSolving>},
    {"a maze's fewest steps", "fewest steps", startJob<&JobStarter::winMaze>},
    {"a zoomed scene", "still layer", startJob<&JobStarter::zoomScene>},
    {"an export", "export", startJob<&JobStarter::exportMaze>},
    {"copying a picture", "copied picture", startJob<&JobStarter::copyPicture>},
    {"the shapes' pictures", "maze thumbnail", startJob<&JobStarter::showShapes>},
    {"the editor's preview", "board preview", startJob<&JobStarter::previewMaze>},
    {"appraising a draft", "appraisal", startJob<&JobStarter::editMaze>},
    {"finishing a drawn maze", "editor's task", startJob<&JobStarter::finishMaze>},
    {"a deal", "deal", startJob<&JobStarter::deal>},
    {"a mines hint", "mines hint", startJob<&JobStarter::hintInMines>},
    {"the odds", "odds", startJob<&JobStarter::showOdds>},
    {"a loss's verdict", "verdict", startJob<&JobStarter::hitMine>},
    {"a mines review", "review", startJob<&JobStarter::reviewMines>},
    {"a game's summary", "summary", startJob<&JobStarter::hitMine>},
    {"the trends", "progress", startJob<&JobStarter::showProgress>},
    {"an import", "import", startJob<&JobStarter::importFolder>, 2},
    {"judging a drill", "drill answer", startJob<&JobStarter::answerDrill>},
    {"cutting a draft's tiles", "draft's tiles", startJob<&JobStarter::editSlide>},
    {"cutting tiles", "tiles", startJob<&JobStarter::showTiles>},
    {"the whole picture", "whole picture", startJob<&JobStarter::showTiles>},
    {"a slide hint", "slide plan", startJob<&JobStarter::hintInSlide>},
    {"a slide lesson", "slide plan", startJob<&JobStarter::teachSlide>},
    {"a large par", "par", startJob<&JobStarter::winLargeSlide>},
    {"the pattern tables", "par", startJob<&JobStarter::winFifteen>},
    {"the averages", "averages", startJob<&JobStarter::winFifteen>},
    {"a slide review", "review", startJob<&JobStarter::reviewSlide>},
    {"a review's best way", "best way", startJob<&JobStarter::showBestWay>},
    {"the gallery", "thumbnail", startJob<&JobStarter::showGallery>},
    {"reading a photo", "photo", startJob<&JobStarter::readPhoto>},
    {"keeping a photo", "photo", startJob<&JobStarter::keepPhoto>, 1},
    {"making a book", "book", startJob<&JobStarter::makeBook>},
    {"the book's preview", "book preview", startJob<&JobStarter::makeBook>},
    {"saving a book", "book delivery", startJob<&JobStarter::saveBook>},
    {"a child's pictures", "child's picture", startJob<&JobStarter::showChildsPictures>},
    {"making a child's board", "child's board", startJob<&JobStarter::makeChildsBoard>},
    {"a child's slide hint", "child's slide plan", startJob<&JobStarter::hintToChild>},
#ifdef Q_OS_LINUX // Elsewhere the dialog is the system's.
    {"printing a board", "printout", startJob<&JobStarter::printMaze>},
    {"printing the album", "album printout", startJob<&JobStarter::printAlbum>},
#endif
    {"syncing the store", "store sync", startJob<&JobStarter::leaveStore>}};

} // namespace puzzlebox::testing
