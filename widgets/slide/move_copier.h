#pragma once

#include "gamecore/play/session.h"
#include "widgets/slide/slide_actions.h"

namespace puzzlebox::slide {

class ParFinder;

/// Makes the actions work that put a scramble or a solution on the clipboard.
class MoveCopier final : public QObject {
    Q_OBJECT

public:
    MoveCopier(Session& session, ParFinder& par, const SlideActions& actions, QWidget* view);

private:
    enum class Wish : std::uint8_t { Nothing, Solution, Scramble };

    /// The best solution may have to be found first. Any later copy or board drops the wish.
    void wish(Wish wish);
    void grantWish();
    void copy(const QString& text);

    Session& session_;
    ParFinder& par_;
    QWidget* view_;
    Wish wish_ = Wish::Nothing;
};

} // namespace puzzlebox::slide
