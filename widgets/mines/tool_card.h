#pragma once

#include "widgets/controls/card.h"

namespace puzzlebox::mines {

/// The switch between digging and flagging, for players with one button.
class ToolCard : public Card {
    Q_OBJECT

public:
    /// `flagMode` is checked while a left click flags.
    explicit ToolCard(QAction* flagMode);
};

} // namespace puzzlebox::mines
