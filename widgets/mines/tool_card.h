#pragma once

#include "widgets/controls/card.h"

namespace puzzlebox::mines {

/// The switch between digging and flagging, for players with one button.
class ToolCard : public Card {
    Q_OBJECT

public:
    ToolCard();

    /// Checked while a left click flags.
    QAction* flagMode() const { return flagMode_; }

private:
    QAction* flagMode_;
};

} // namespace puzzlebox::mines
