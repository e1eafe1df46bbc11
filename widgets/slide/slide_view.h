#pragma once

#include "widgets/board/game_view.h"

namespace puzzlebox {
class Meter;
}

namespace puzzlebox::slide {

class SlideCoach;
class ParFinder;
class PictureChooser;
class SlideBoardView;

class SlideView final : public GameView {
    Q_OBJECT

public:
    explicit SlideView(const ViewContext& context);

    QStringList instructions() const override;
    void take(const QMimeData& data) override;

private:
    ResultText resultText() const override;
    bool eventFilter(QObject* watched, QEvent* event) override;

    SlideBoardView& tiles() const;
    QList<QAction*> makeHelpers();
    QList<QAction*> makePictureChoices();
    QList<QAction*> makeLooks();
    void addPictureCard(const ViewContext& context);
    void addCheckCard();
    void check();
    void startWith(const QString& picture);

    SlideCoach* coach_;
    PictureChooser* chooser_;
    ParFinder* par_ = nullptr; ///< Null in a replay.
    Card* checkCard_ = nullptr;
    Label* verdict_ = nullptr;
    Meter* meter_ = nullptr;
};

} // namespace puzzlebox::slide
