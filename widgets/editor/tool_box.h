#pragma once

#include "gamecore/edit/draft.h"
#include "widgets/controls/card.h"

class QGridLayout;
class QToolButton;

namespace puzzlebox {

class DraftView;
class Label;

/// A picture button for each of a draft's tools, and how the chosen one is used.
class ToolBox : public Card {
public:
    explicit ToolBox(DraftView& view);

private:
    void showTools();

    DraftView& view_;
    QGridLayout* grid_;
    Label* advice_;
    std::vector<Tool> tools_;
    QList<QToolButton*> buttons_;
};

} // namespace puzzlebox
