#pragma once

#include "widgets/board/game_view.h"
#include "widgets/slide/slide_actions.h"

#include <QMimeData>

namespace puzzlebox::slide {

class SlideCoach;
class ParFinder;
class SlideBoardView;
class StagesCard;

class SlideView final : public GameView {
    Q_OBJECT

public:
    explicit SlideView(const ViewContext& context);

    /// Choosing a picture is left to whoever keeps the photos.
    const SlideActions& ownActions() const { return actions_; }
    void take(const QMimeData& data) override;
    bool showsTenths() const override { return true; }
    void setAverages(const std::vector<Average>& averages) override;
    void showTimeSpent(const std::vector<TimeSpent>& spent) override;
    /// Asks for a new game with that picture or, if it is empty, with a different one each game.
    void startWith(const QString& picture);

signals:
    /// The data lasts only as long as the signal.
    void photoOffered(const QMimeData& data);
    void averagesChanged();

private:
    ResultText resultText() const override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    bool showsNumbers() const;
    void countCoachedSteps();
    void addAverages(ResultText& text) const;
    void addAveragesCard();
    void connectActions();
    void addPictureCard(const ViewContext& context);
    void addCheckCard();
    void addCoachCard();

    SlideBoardView& board_;
    SlideCoach* coach_;
    SlideActions actions_;
    ParFinder* par_ = nullptr;     ///< Null in a replay.
    StagesCard* stages_ = nullptr; ///< Only in a replay.
    std::vector<Average> averages_;
    int coachedSteps_ = 0; ///< The steps that the coach made.
    int countedSteps_ = 0;
};

} // namespace puzzlebox::slide
