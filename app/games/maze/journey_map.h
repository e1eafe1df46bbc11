#pragma once

#include "gamecore/maze/game/journey_progress.h"

#include <QDialog>

namespace puzzlebox {
class Preferences;
}

namespace puzzlebox::maze {

/// The Journey as a road through its lands. Any level that has been reached can be chosen.
class JourneyMap : public QDialog {
    Q_OBJECT

public:
    JourneyMap(const JourneyProgress& progress, Preferences& preferences, QWidget* parent);

signals:
    void levelChosen(int level);
};

} // namespace puzzlebox::maze
