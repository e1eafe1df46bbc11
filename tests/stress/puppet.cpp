#include "tests/stress/puppet.h"

#include "app/child/album_screen.h"
#include "app/child/play_screen.h"
#include "app/editor/editor_page.h"
#include "app/players/backup.h"
#include "app/players/roster.h"
#include "gamecore/maze/generate/maze_recipe.h"
#include "tests/stress/dice.h"
#include "tests/stress/whereabouts.h"
#include "tests/stress/witness.h"
#include "tests/support/autoplayer.h"
#include "tests/support/core/sample_games.h"
#include "tests/support/lost_games.h"
#include "tests/support/platform_remarks.h"
#include "widgets/editor/draft_view.h"
#include "widgets/maze/maze_actions.h"

#include <iostream>

namespace puzzlebox::testing {
namespace {

QStringList wordsIn(const QByteArray& json) {
    return QJsonDocument::fromJson(json).toVariant().toStringList();
}

class Puppet {
public:
    Puppet(const QString& dataDir, const QString& player, int seed)
        : application_(dataDir, "en", {.player = player}), dice_(seed), player_(seed) {
        settle();
    }

    /// An area, a number of steps to take there and a game or a folder; or else a deed and what it needs.
    QString obey(const QStringList& order) {
        static const QMap<QString, void (Puppet::*)(const QString&)> steps{
            {area::games, &Puppet::play},     {area::child, &Puppet::playAsChild},
            {area::editor, &Puppet::edit},    {area::drills, &Puppet::drill},
            {area::imports, &Puppet::import}, {area::players, &Puppet::changePlayer}};
        if (!steps.contains(order[0]))
            return perform(order[0], order.value(1), order.value(2));
        const QDeadlineTimer orphaned(120'000);
        for (int left = order[1].toInt(); left > 0 && !orphaned.hasExpired(); --left) {
            (this->*steps[order[0]])(order.value(2));
            settle();
        }
        return {};
    }

private:
    QString perform(const QString& deed, const QString& first, const QString& second) {
        Store& store = application_.player().store();
        Profile named = findNamed(Roster(store).all(), first).value_or(Profile());
        named.name = second;
        if (deed == "rename" || deed == "remove")
            return problemOf(deed == "rename" ? Roster(store).change(named) : Roster(store).remove(named.id));
        if (deed == "back up")
            return problemOf(backUp(store.folder(), {}, first));
        if (deed == "restore")
            emit window().restoreRequested(first);
        else if (deed == "set")
            application_.preferences().set(first, second);
        else if (deed == "journey")
            winJourneyLevel(first.toInt());
        else if (deed == "stop at")
            witness_.stopAt(first, second.toInt());
        else
            return "There is no such order.";
        settle();
        return {};
    }

    /// Lets the frame be painted, and waits for a window or a board that is on its way, or for the store.
    void settle() {
        QCoreApplication::processEvents();
        const auto isReady = [this] {
            if (application_.isRestoring() || application_.player().store().problem())
                return false;
            const ChildWindow* child = application_.childWindow();
            frontWindow(application_)->activateWindow();
            return frontWindow(application_)->isActiveWindow() &&
                   !(child != nullptr ? child->isWaiting() : application_.window().workspace().isWaiting());
        };
        if (!QTest::qWaitFor(isReady, 60'000))
            qFatal("The window did not get ready.");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    MainWindow& window() {
        if (ChildWindow* child = application_.childWindow()) {
            emit child->left();
            settle();
        }
        return application_.window();
    }

    static const GameModule& moduleNamed(const QString& game) {
        return moduleOf(**rulebookNamed(rulebooks(), game));
    }

    Workspace& show(const QString& game) {
        Workspace& workspace = window().workspace();
        if (&workspace.module() != &moduleNamed(game)) {
            workspace.showGame(moduleNamed(game));
            settle();
        }
        return workspace;
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(ownWindow(application_).windowHandle(), key, modifiers);
    }

    bool move() {
        const auto* board = shownIn<BoardView>(ownWindow(application_));
        return board != nullptr && player_.play(*board);
    }

    /// Games are resumed, undone, won and begun.
    void play(const QString& game) {
        show(game);
        if (dice_.oneIn(6))
            press(Qt::Key_Z, Qt::ControlModifier);
        else if (!move())
            press(Qt::Key_F2);
    }

    void winJourneyLevel(int level) {
        show("maze").open(*begin(maze::rules(), maze::journeyRecipe(level, false, false)));
        for (settle(); move();)
            settle();
    }

    /// Enter leads from a win to the album, sticks the sticker and goes on.
    void playAsChild(const QString& game) {
        ChildWindow* child = application_.childWindow();
        if (child == nullptr) {
            emit window().childModeRequested(application_.player().id());
        } else if (child->puzzle() == nullptr || &child->puzzle()->module() != &moduleNamed(game)) {
            child->showGame(moduleNamed(game));
        } else if (!move()) {
            if (shownIn<AlbumScreen>(*child) != nullptr)
                witness_.counts = {{"placed " + QString::number(child->puzzle()->gameId()), 1}};
            press(Qt::Key_Return);
        }
    }

    void edit(const QString& game) {
        const EditorPage* editor = show(game).editor();
        if (editor == nullptr) {
            emit show(game).game().editRequested();
        } else if (dice_.oneIn(6)) {
            press(Qt::Key_Z, Qt::ControlModifier);
        } else {
            DraftView& view = editor->view();
            view.chooseTool(dice_.oneOf(editor->drafting().draft()->tools()));
            const auto anyPlace = [&] { return view.mapTo(&window(), dice_.pointIn(view.cardRect())); };
            QTest::mousePress(window().windowHandle(), Qt::LeftButton, {}, anyPlace());
            const QPoint end = anyPlace();
            QTest::mouseMove(window().windowHandle(), end);
            QTest::mouseRelease(window().windowHandle(), Qt::LeftButton, {}, end);
        }
    }

    void drill(const QString& /*game*/) {
        if (areaOf(application_) != area::drills)
            showDrills(window().workspace());
        else if (witness_.sawAnswer())
            press(Qt::Key_Return);
        else if (dice_.oneIn(3) || !move())
            press(Qt::Key_H);
    }

    /// Each time for a new player, to whom the replays are all new.
    void import(const QString& folder) {
        if (areaOf(application_) == area::imports && frontWindow(application_) == &window())
            return QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        Roster roster(application_.player().store());
        application_.switchTo(*roster.add({.name = freeName(roster.all(), {})}));
        settle();
        witness_.replaysOffered = static_cast<int>(QDir(folder).entryList(QDir::Files).size());
        importReplays(window().workspace(), folder);
    }

    /// Each leaves a move and a setting behind.
    void changePlayer(const QString& game) {
        play(game);
        application_.preferences().set(maze::characterSetting.key, dice_.oneOf({"bee", "cat", "rocket"}));
        settle();
        std::vector<Profile> others = Roster(application_.player().store()).all();
        std::erase_if(others, [this](const Profile& one) { return one.id == application_.player().id(); });
        witness_.expectNewWindow();
        if (dice_.oneIn(4))
            emit window().childModeRequested(dice_.oneOf(others).id);
        else
            application_.switchTo(dice_.oneOf(others).id);
    }

    Application application_;
    Witness witness_{application_};
    Dice dice_;
    Autoplayer player_;
};

} // namespace

void becomePuppetIfAsked() {
    const QStringList role = wordsIn(qgetenv(puppetVariable));
    if (role.isEmpty())
        return;
    dropPlatformRemarks();
    {
        Puppet puppet(role[0], role[1], role[2].toInt());
        for (std::string line; std::getline(std::cin, line);) {
            const QString refusal = puppet.obey(wordsIn(line.c_str()));
            std::cout << '=' << refusal.toStdString() << '\n' << std::flush;
        }
    }
    std::_Exit(0);
}

} // namespace puzzlebox::testing
