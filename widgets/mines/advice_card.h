#pragma once

#include "widgets/controls/card.h"

class QBoxLayout;
class QToolButton;

namespace puzzlebox {
class Drawing;
class Label;
class Pager;
} // namespace puzzlebox

namespace puzzlebox::mines {

class SentenceLabel;

/// A hint, a lesson or a verdict, in words.
struct Advice {
    QString icon;
    QString title;
    QString body; ///< It may hold Signs, and so may the note.
    QString conclusion;
    QList<QAction*> actions; ///< The first is the main one.
    bool closable = false;
    QString note;
    int page = 0; ///< Of a walk-through.
    int pages = 1;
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
    void turned(int pages);

private:
    QList<QAction*> actions_;
    QBoxLayout* layout_;
    QBoxLayout* words_;
    QBoxLayout* buttons_;
    Drawing* icon_;
    Label* title_;
    SentenceLabel* body_;
    Label* conclusion_;
    SentenceLabel* note_;
    QToolButton* close_;
    QBoxLayout* heading_;
    Pager* pager_;
};

} // namespace puzzlebox::mines
