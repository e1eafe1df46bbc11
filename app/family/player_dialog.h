#pragma once

#include "app/players/roster.h"

#include <QDialog>

class QComboBox;

class QLineEdit;

namespace puzzlebox {

class Label;

/// A player's name, age and picture. It adds a profile that has no id, changes any other, and deletes itself.
class PlayerDialog : public QDialog {
    Q_OBJECT

public:
    PlayerDialog(Store& store, Profile profile, QWidget* parent);

    void accept() override;

signals:
    void saved(puzzlebox::PlayerId player);

private:
    QLayout* makePictures();

    Roster roster_;
    Profile profile_;

    QLineEdit* name_;
    QComboBox* age_;
    Label* problem_;
};

} // namespace puzzlebox
