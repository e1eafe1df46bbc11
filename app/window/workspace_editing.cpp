// The ways into the editor and out of it.
#include "app/window/workspace.h"

#include "app/editor/editor_page.h"

namespace puzzlebox {

EditorPage* Workspace::editor() const {
    return qobject_cast<EditorPage*>(page());
}

Result<Playthrough> Workspace::board() const {
    if (!showsBoard())
        return Error{tr("No board is on screen.")};
    return showsGame() ? game_->session().snapshot() : editor()->board();
}

void Workspace::edit(const GameModule& module, const Worksheet& sheet) {
    // Any game that is under way could be copied into the editor, which would then solve it.
    if (games_.contains(&module) && games_[&module]->session().history().hasStarted())
        games_[&module]->session().helped(Help::Hint);
    editorOf(module, sheet)->keeper().open(sheet);
    showGame(module);
}

// A board that came from the editor leads back to its draft.
void Workspace::editOwn(GamePage& page) {
    page.session().helped(Help::Hint);
    const Worksheet board{page.module().draftOf(page.session().game())};
    DraftKeeper& keeper = editorOf(page.module(), board)->keeper();
    edit(page.module(), keeper.holds(*board.draft) ? keeper.drafting().sheet() : board);
}

void Workspace::editBlank(const GameModule& module, const Recipe& recipe) {
    stopFetching();
    fetch(
        tr("Making the board…"),
        loaderOf([&module, recipe](const Job& job) { return module.begin(recipe, {}, job); }),
        [this, &module](const StoredGame& sample) {
            Random unused(0);
            edit(module,
                 {*module.draftOf(sample.playthrough.history.game())->after(Draft::clearTask, unused, {})});
        },
        [this, &module](const Error& error) {
            showGame(module);
            tell(error);
        });
}

/// Null if there is nothing to edit: no `first`, and nothing in the store.
EditorPage* Workspace::editorOf(const GameModule& module, const Worksheet& first) {
    if (editors_.contains(&module))
        return editors_[&module];
    auto keeper = DraftKeeper::load(module, player_, first);
    if (!keeper)
        return nullptr;
    auto* page = new EditorPage(module, std::move(keeper), preferences_);
    connect(&page->drafting(), &Drafting::edited, this, &Workspace::playedOn);
    connect(page, &EditorPage::blankRequested, this,
            [this, &module](const Recipe& recipe) { editBlank(module, recipe); });
    connect(page, &EditorPage::playRequested, this, [=, this] {
        if (auto game = page->board())
            open(*std::move(game));
    });
    connect(page, &EditorPage::closed, this, [this, &module] {
        leaveEditor(module);
        showGame(module);
    });
    add(editors_[&module] = page);
    return page;
}

// Only the first showing of a game asks the store, so that another window's editor does not open here later.
EditorPage* Workspace::openEditorOf(const GameModule& module) {
    const bool wasLeftOpen = !games_.contains(&module) && Drafts(player_).isOpen(module.rules().key());
    EditorPage* page = wasLeftOpen || editors_.contains(&module) ? editorOf(module, {}) : nullptr;
    return page != nullptr && page->keeper().isOpen() ? page : nullptr;
}

void Workspace::leaveEditor(const GameModule& module) {
    if (editors_.contains(&module))
        editors_[&module]->keeper().close();
    else if (Drafts drafts(player_); !games_.contains(&module) && drafts.isOpen(module.rules().key()))
        drafts.close(module.rules().key());
}

} // namespace puzzlebox
