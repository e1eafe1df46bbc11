#pragma once

#include "widgets/parts/card.h"

namespace puzzlebox {

class Coach;
class Drawing;
class Label;
class Meter;
class Session;

/// What the board's deal promises, and how far the player has come. With the odds on, what they mean.
class StatusCard : public Card {
    Q_OBJECT

public:
    StatusCard(const Session& session, const Coach& coach);

private:
    void refresh();

    const Session& session_;
    const Coach& coach_;
    Drawing* icon_;
    Label* title_;
    Label* note_;
    Meter* meter_;
};

} // namespace puzzlebox
