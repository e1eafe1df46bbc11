#include "app/window/menus.h"

#include "app/dialogs/help.h"
#include "app/dialogs/settings_dialog.h"
#include "app/window/file_actions.h"
#include "app/window/paper_actions.h"
#include "app/window/workspace.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/preferences.h"

#include <QActionGroup>

namespace puzzlebox {
namespace {

void fill(QMenu* menu, const std::vector<QList<QAction*>>& groups) {
    menu->clear();
    for (const QList<QAction*>& group : groups) {
        if (!group.isEmpty() && !menu->isEmpty())
            menu->addSeparator();
        menu->addActions(group);
    }
    menu->setEnabled(!menu->isEmpty());
}

} // namespace

Menus::Menus(Workspace& workspace, FileActions& files, Preferences& preferences, const QString& storePath)
    : workspace_(workspace), files_(files), paper_(new PaperActions(workspace, preferences)),
      game_(addMenu(tr("&Game"))), level_(addMenu(tr("&Level"))), edit_(addMenu(tr("&Edit"))),
      copy_(new QMenu(tr("&Copy"), this)), view_(addMenu(tr("&View"))), help_(addMenu(tr("&Help"))),
      quit_(makeAction(this, tr("&Quit"), {}, Qt::CTRL | Qt::Key_Q, [this] { window()->close(); })) {
    addPageSwitches();
    childMode_ = makeAction(this, tr("Chil&d Mode"), "child", Qt::CTRL | Qt::Key_K);
    childMode_->setIconText(tr("Child"));
    settings_ = makeAction(this, tr("&Settings…"), {}, Qt::CTRL | Qt::Key_Comma,
                           [this, &preferences] { (new SettingsDialog(preferences, window()))->open(); });
    looks_ = {makeAction(this, tr("&Full Screen"), {}, Qt::Key_F11, [this] { toggleFullScreen(); })};
    helps_ = {makeAction(this, tr("How to &Play"), {}, Qt::Key_F1,
                         [=, this, &preferences] {
                             const Game* shown =
                                 workspace_.showsGame() ? &workspace_.game().session().game() : nullptr;
                             showHelp(*this, workspace_.module(), shown, preferences, storePath);
                         }),
              makeAction(this, tr("&About Puzzlebox"), {}, {}, [this] { showAbout(*window()); })};
    connect(&workspace, &Workspace::pageShown, this, &Menus::refill);
}

QAction* Menus::book() const {
    return paper_->book();
}

void Menus::addPageSwitches() {
    for (const GameModule* module : catalog()) {
        const QKeySequence shortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + games_.size()));
        games_ << makeAction(this, module->rules().title(), module->rules().key(), shortcut,
                             [this, module] { workspace_.showGame(*module); });
        games_.back()->setIconText(module->shortTitle());
    }
    progress_ =
        makeAction(this, tr("Pro&gress"), "records", Qt::Key_F4, [this] { workspace_.showProgress(); });
    auto* group = new QActionGroup(this);
    for (QAction* action : games_ + QList{progress_})
        group->addAction(action)->setCheckable(true);
    pages_ = new QMenu(tr("&Go To"), this);
    pages_->addActions(group->actions());
}

void Menus::refill() {
    const PageMenus page = workspace_.page()->menus();
    fill(game_, {page.game, QList{files_.open()} + paper_->gameMenu(), {quit_}});
    fill(level_, {page.level});
    fill(copy_, {page.copy, files_.copyMenu()});
    fill(edit_, {page.edit, {copy_->menuAction(), files_.paste()}, {settings_}});
    fill(view_, {{pages_->menuAction(), childMode_}, page.view + looks_});
    fill(help_, {page.help, helps_});
    if (workspace_.showsBoard() || workspace_.isWaiting())
        games_[std::ranges::find(catalog(), &workspace_.module()) - catalog().begin()]->setChecked(true);
}

void Menus::toggleFullScreen() {
    window()->setWindowState(window()->windowState() ^ Qt::WindowFullScreen);
}

} // namespace puzzlebox
