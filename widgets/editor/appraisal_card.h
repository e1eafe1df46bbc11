#pragma once

#include "widgets/controls/card.h"
#include "widgets/paint/theme.h"

namespace puzzlebox {

class DraftView;
class Drawing;
class Label;

/// What the rules make of the draft, in words, with the game's own controls. While a reading waits to be
/// accepted, it says instead how to check that.
class AppraisalCard : public Card {
    Q_OBJECT

public:
    explicit AppraisalCard(DraftView& view);

private:
    void refresh();
    void say(const QString& icon, QColor Theme::* tint, const QString& title, const QString& text);

    DraftView& view_;
    Drawing* icon_;
    Label* title_;
    Label* text_;
    Label* plea_;
    QWidget* showPicture_;
    QWidget* nextDoubt_;
};

} // namespace puzzlebox
