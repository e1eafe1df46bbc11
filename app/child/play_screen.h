#pragma once

#include "app/child/child_screen.h"
#include "app/games/module/game_module.h"
#include "app/players/recorder.h"
#include "widgets/child/child_board.h"

namespace puzzlebox {

class BigButton;

/// One puzzle, stored move by move, with a hint and a way on beside it. Once it is won, its sticker is there
/// too.
class PlayScreen final : public ChildScreen {
    Q_OBJECT

public:
    PlayScreen(StoredGame game, Player& player, Preferences& preferences, QWidget* parent);

    const GameModule& module() const { return module_; }
    Session& session() { return session_; }
    GameId gameId() const { return recorder_.entry().id; }
    bool isWon() const { return session_.game().status() == Status::Won; }
    /// At how many places the child needed to be shown the way.
    int hints() const { return hints_; }

    QString task() const override;
    void showHow(bool isStuck) override;
    /// `isWaiting` while it is on no page.
    void showSticker(const QString& art, bool isWaiting);

signals:
    /// It comes before the win is shown.
    void won();
    void anotherRequested();

private:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void showState();

    const GameModule& module_;
    Session session_;
    Recorder recorder_;
    std::unique_ptr<ChildBoard> board_; ///< After the session, so that it goes first.
    BigButton* hint_;
    BigButton* another_;
    BigButton* sticker_;
    BigButton* onward_;
    BigButton* home_;
    int hints_;
    int stepsAtHint_ = -1;
    bool stickerWaits_ = false;
};

} // namespace puzzlebox
