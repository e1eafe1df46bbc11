#pragma once

#include "app/games/module/game_module.h"
#include "app/players/drafts.h"
#include "gamecore/edit/drafting.h"

namespace puzzlebox {

/// One game's work in the editor, kept in step with the store. A board that is put in the editor loses no
/// drawing: the last one that was worked on is an Undo away, also after a restart.
class DraftKeeper : public QObject {
public:
    /// Goes on with what the store holds. Null if that is nothing, and there is no `first`.
    static std::unique_ptr<DraftKeeper> load(const GameModule& module, Player& player,
                                             const Worksheet& first = {});
    DraftKeeper(const GameModule& module, Player& player, const Worksheet& oldest);

    Drafting& drafting() { return drafting_; }
    bool isOpen() const { return isOpen_; }
    /// Whether the board is as it came, with a drawing behind it.
    bool coversDrawing() const { return isUntouched() && drafting_.canUndo(); }

    void open(const Worksheet& sheet);
    /// Whether the draft is that board, with perhaps more that a puzzle leaves out, such as a drawn route.
    bool holds(const Draft& board) const;
    void close();

private:
    bool isUntouched() const { return drafting_.sheet().draft == begun_; }
    void save();

    QString game_;
    Drafts drafts_;
    Drafting drafting_;
    DraftPtr begun_; ///< The board last put in the editor.
    QJsonObject earlier_;
    bool isOpen_ = false;
};

} // namespace puzzlebox
