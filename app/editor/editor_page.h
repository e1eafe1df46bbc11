#pragma once

#include "app/editor/draft_keeper.h"
#include "app/pages/page.h"
#include "gamecore/play/playthrough.h"

namespace puzzlebox {

class DraftView;
class Label;
class TopBar;

/// The editor, for any game: its board, the tools, and what the rules make of the draft.
class EditorPage final : public Page {
    Q_OBJECT

public:
    EditorPage(const GameModule& module, std::unique_ptr<DraftKeeper> keeper, Preferences& preferences);
    ~EditorPage() override;

    DraftKeeper& keeper() const { return *keeper_; }
    Drafting& drafting() const { return keeper_->drafting(); }
    DraftView& view() const { return *view_; }
    PageMenus menus() const override { return menus_; }

    /// The draft as a game that nobody has played, or why it is none.
    Result<Playthrough> board() const;

signals:
    void playRequested();
    void blankRequested(const puzzlebox::Recipe& recipe);
    void closed();

private:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void makeActions();
    void layOut();
    void askForBlank();
    void refresh();

    const GameModule& module_;
    std::unique_ptr<DraftKeeper> keeper_;
    Preferences& preferences_;
    DraftView* view_;
    TopBar* bar_ = nullptr;
    QWidget* panel_ = nullptr;
    Label* note_ = nullptr;
    PageMenus menus_;
    QAction* play_ = nullptr;
    QAction* close_ = nullptr;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    QList<QAction*> tasks_;
};

} // namespace puzzlebox
