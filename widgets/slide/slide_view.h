#pragma once

#include "widgets/board/game_view.h"

namespace puzzlebox {

class Meter;

class SlideView final : public GameView {
    Q_OBJECT

public:
    explicit SlideView(const ViewContext& context);

    QStringList instructions() const override;

private:
    Outcome outcome() const override;

    QAction* makePictureMenu();
    void addPictureCard(QAction* pictures);
    void addCheckCard();
    void check();

    Card* checkCard_ = nullptr;
    Label* verdict_ = nullptr;
    Meter* meter_ = nullptr;
};

} // namespace puzzlebox
