#pragma once

#include "app/players/progress.h"
#include "widgets/controls/card.h"

class QGridLayout;

namespace puzzlebox {

class Label;

/// Where the time went: what costs the player most, and a bar for each part. It hides while it has none.
class PartsCard final : public Card {
    Q_OBJECT

public:
    /// `drills` has a button here for as long as it is visible.
    explicit PartsCard(QAction* drills);

    /// `trainer` may be null.
    void setProgress(const Trainer* trainer, const Progress& progress);

signals:
    void practiceRequested(const puzzlebox::Recipe& recipe);

private:
    void fillTable(const Trainer& trainer, const Progress& progress);

    Label* sentence_;
    QAction* practise_;
    QWidget* practiseButton_;
    QGridLayout* table_;
    std::optional<Recipe> practice_;
};

} // namespace puzzlebox
