#pragma once

#include "widgets/parts/card.h"

namespace puzzlebox {

class Coach;
class Label;
class Session;

/// The coach's words, and the buttons for more help. It shows itself while there is something to say.
class CoachCard final : public Card {
    Q_OBJECT

public:
    CoachCard(const Session& session, Coach& coach);

private:
    void showAdvice();

    const Session& session_;
    const Coach& coach_;
    Label* step_;
    Label* reason_;
    QAction* teach_;
    QAction* solve_;
};

} // namespace puzzlebox
