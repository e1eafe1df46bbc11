#pragma once

#include "app/players/roster.h"

#include <QDialog>

namespace puzzlebox {

/// Asks who is playing. It deletes itself.
class WhoPlaysDialog : public QDialog {
    Q_OBJECT

public:
    /// For the child mode it also asks how old they are, if nobody has said.
    WhoPlaysDialog(Store& store, PlayerId current, bool isForChild, QWidget* parent);

signals:
    void chosen(puzzlebox::PlayerId player);

private:
    void pick(PlayerId player);
    void finish(PlayerId player);

    Store& store_;
    std::vector<Profile> toAsk_; ///< One who is added meanwhile has been asked already.
};

} // namespace puzzlebox
