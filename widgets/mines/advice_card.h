#pragma once

#include "widgets/controls/card.h"

class QBoxLayout;
class QToolButton;

namespace puzzlebox {
class Drawing;
class Label;
} // namespace puzzlebox

namespace puzzlebox::mines {

/// A hint, a lesson or a verdict, in words.
struct Advice {
    QString icon;
    QString title;
    QString body;
    QString conclusion;
    QList<QAction*> actions; ///< The first is the main one.
    bool closable = false;
};

class AdviceCard : public Card {
    Q_OBJECT

public:
    AdviceCard();

    void setAdvice(const Advice& advice);
    /// Upright beside a board; otherwise wide and low, with the buttons at its end.
    void setUpright(bool upright);

signals:
    void dismissed();

private:
    QList<QAction*> actions_;
    QBoxLayout* layout_;
    QBoxLayout* words_;
    QBoxLayout* buttons_;
    Drawing* icon_;
    Label* title_;
    Label* body_;
    Label* conclusion_;
    QToolButton* close_;
};

} // namespace puzzlebox::mines
