#pragma once

#include "gamecore/play/remark.h"

#include <QWidget>

namespace puzzlebox {

/// Sums up a review, and is the key to its timeline: a button for each kind of remark that the game has.
class RemarksBar final : public QWidget {
    Q_OBJECT

public:
    RemarksBar();

    void setRemarks(const std::vector<Remark>& remarks);

signals:
    void kindChosen(puzzlebox::Remark::Kind kind);

private:
    static QString countText(Remark::Kind kind, int count);
};

} // namespace puzzlebox
