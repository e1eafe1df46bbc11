#pragma once

#include "app/players/roster.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLineEdit;

namespace puzzlebox {

class Label;

/// A player's name and picture. It adds a profile that has no id, changes any other, and deletes itself.
class PlayerDialog : public QDialog {
    Q_OBJECT

public:
    PlayerDialog(Store& store, Profile profile, QWidget* parent);

    /// Otherwise only an age that is known is shown.
    void askAge();
    void accept() override;

signals:
    void saved(puzzlebox::PlayerId player);

private:
    QLayout* makePictures();

    Roster roster_;
    Profile profile_;
    QFormLayout* form_;
    QLineEdit* name_;
    QComboBox* age_;
    Label* problem_;
};

} // namespace puzzlebox
