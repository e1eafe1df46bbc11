#pragma once

#include "widgets/parts/card.h"

namespace puzzlebox {

class SlideCoach;
class Label;
class Session;

/// The coach's words, and the buttons for more help. It shows itself while there is something to say.
class SlideCoachCard final : public Card {
    Q_OBJECT

public:
    SlideCoachCard(const Session& session, SlideCoach& coach);

private:
    void showAdvice();

    const Session& session_;
    const SlideCoach& coach_;
    Label* step_;
    Label* reason_;
    QAction* teach_;
    QAction* solve_;
};

} // namespace puzzlebox
