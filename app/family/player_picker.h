#pragma once

#include "app/players/roster.h"

#include <QScrollArea>

namespace puzzlebox {

/// Everyone's picture and name, and a button that adds a player.
class PlayerPicker : public QScrollArea {
    Q_OBJECT

public:
    /// `current` is marked, if it is anyone's id.
    PlayerPicker(Store& store, PlayerId current, QWidget* parent = nullptr);

    QSize sizeHint() const override;

signals:
    /// One was clicked, or has just been added.
    void picked(puzzlebox::PlayerId player);

private:
    void refill();
    void addPlayer();

    Store& store_;
    PlayerId current_;
};

} // namespace puzzlebox
