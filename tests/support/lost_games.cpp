#include "tests/support/lost_games.h"

#include "app/records/progress_page.h"
#include "gamecore/files/document.h"
#include "gamecore/files/safe_write.h"
#include "gamecore/mines/mines_rules.h"
#include "tests/support/core/mines_learner.h"

#include <QTest>

namespace puzzlebox::testing {
namespace {

Playthrough lostGame(Random& random) {
    const Learner gambler{.weak = mines::Pattern::Single, .gambles = true, .weakMs = 300};
    while (true)
        if (Playthrough game = gambler.play("beginner", random); game.history.game().status() == Status::Lost)
            return game;
}

ProgressPage& progressIn(Workspace& workspace) {
    workspace.showProgress();
    return *static_cast<ProgressPage*>(workspace.page());
}

} // namespace

void writeLostReplays(const QString& folder, int count, Random& random) {
    QVERIFY(QDir().mkpath(folder));
    for (int number = 0; number < count; ++number)
        QVERIFY(writeFile(folder + QStringLiteral("/%1.rawvf").arg(number),
                          *writeForeign(lostGame(random), "rawvf")));
}

void giveDrills(Player& player, int count, Random& random) {
    for (int number = 0; number < count; ++number) {
        const Playthrough game = lostGame(random);
        GameEntry entry{.started = 1'700'000'000'000 + random.below(1'000'000'000)};
        QVERIFY(player.save("mines", game, game.ms, entry, true));
        player.leave(entry.id);
        Training(player).keep(entry.id, game.rules->trainer()->summarise(game.history, {}));
    }
}

void showDrills(Workspace& workspace) {
    emit progressIn(workspace).drillsRequested(&mines::rules());
}

void importReplays(Workspace& workspace, const QString& folder) {
    progressIn(workspace).import(folder);
}

} // namespace puzzlebox::testing
