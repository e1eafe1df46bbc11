#pragma once

#include "app/players/roster.h"

#include <QDialog>

namespace puzzlebox {

/// The way into the child mode: which child, and how old if nobody has said. It deletes itself.
class WhoPlaysDialog : public QDialog {
    Q_OBJECT

public:
    WhoPlaysDialog(Store& store, QWidget* parent);

signals:
    void chosen(puzzlebox::PlayerId player);

private:
    void pick(PlayerId player);
    void finish(PlayerId player);

    Store& store_;
    std::vector<Profile> known_; ///< One who is added meanwhile has been asked already.
};

} // namespace puzzlebox
