#pragma once

#include "widgets/controls/card.h"

class QProgressBar;

namespace puzzlebox {
class Drawing;
class Label;
class Session;
} // namespace puzzlebox

namespace puzzlebox::mines {

class MinesCoach;

/// What the board's deal promises, and how far the player has come. With the odds on, what they mean.
class StatusCard : public Card {
    Q_OBJECT

public:
    StatusCard(const Session& session, const MinesCoach& coach);

private:
    void refresh();

    const Session& session_;
    const MinesCoach& coach_;
    Drawing* icon_;
    Label* title_;
    Label* note_;
    QProgressBar* progress_;
};

} // namespace puzzlebox::mines
