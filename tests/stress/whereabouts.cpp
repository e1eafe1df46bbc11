#include "tests/stress/whereabouts.h"

#include "app/child/play_screen.h"
#include "app/family/player_dialog.h"
#include "app/family/players_dialogs.h"
#include "app/family/who_plays_dialog.h"
#include "app/records/drill_page.h"
#include "app/records/progress_page.h"
#include "widgets/controls/notice.h"

#include <QApplication>
#include <QFileDialog>

namespace puzzlebox::testing {
namespace {

QString areaOfPage(const Workspace& workspace) {
    if (auto* progress = qobject_cast<ProgressPage*>(workspace.page()))
        return shownIn<Notice>(*progress) != nullptr ? area::imports : area::progress;
    if (qobject_cast<DrillPage*>(workspace.page()) != nullptr)
        return area::drills;
    if (workspace.editor() != nullptr)
        return area::editor;
    return workspace.reviewed() != nullptr ? area::reviews : area::games;
}

QString areaOfDialog(QWidget* dialog) {
    const auto* files = qobject_cast<QFileDialog*>(dialog);
    if (around<RestoreDialog>(dialog) || (files && files->selectedNameFilter().contains(backupSuffix)))
        return area::backups;
    if (around<PlayerDialog>(dialog) || around<RosterDialog>(dialog) || around<WhoPlaysDialog>(dialog))
        return area::players;
    const bool isOfProgress = qobject_cast<ProgressPage*>(dialog->parent()) != nullptr;
    return isOfProgress && dialog->windowType() == Qt::Dialog ? area::imports : area::others;
}

} // namespace

QWidget& ownWindow(const Application& application) {
    QWidget* child = application.childWindow();
    return child != nullptr ? *child : application.window();
}

QWidget* frontWindow(const Application& application) {
    for (QWidget* above : {QApplication::activePopupWidget(), QApplication::activeModalWidget()})
        if (above != nullptr)
            return above;
    QWidget* own = &ownWindow(application);
    for (QWidget* window : QApplication::topLevelWidgets())
        if (window->isVisible() && window != own && window->windowType() != Qt::ToolTip)
            return window;
    return own->isVisible() ? own : nullptr;
}

QString areaOf(const Application& application) {
    if (application.childWindow() != nullptr)
        return area::child;
    QWidget* front = frontWindow(application);
    return front == nullptr || front == &application.window() ? areaOfPage(application.window().workspace())
                                                              : areaOfDialog(front);
}

std::optional<GameId> storedGameOn(BoardView& board) {
    if (auto* page = around<GamePage>(&board))
        return page->recorder().entry().id;
    const auto* screen = around<PlayScreen>(&board);
    return screen != nullptr ? std::optional(screen->gameId()) : std::nullopt;
}

} // namespace puzzlebox::testing
