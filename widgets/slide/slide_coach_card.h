#pragma once

#include "widgets/controls/card.h"

namespace puzzlebox {
class Label;
class Session;
} // namespace puzzlebox

namespace puzzlebox::slide {

class SlideCoach;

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

} // namespace puzzlebox::slide
