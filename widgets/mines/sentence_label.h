#pragma once

#include "widgets/controls/label.h"

namespace puzzlebox::mines {

/// An explanation's sentence, with each of its signs drawn as the mark that is on the board.
class SentenceLabel : public Label {
public:
    explicit SentenceLabel(Tone tone = Tone::Body);

    /// Hides the label while there is none.
    void setSentence(const QString& sentence);

private:
    void changeEvent(QEvent* event) override;
    QString pictureOf(QChar sign) const;

    QString sentence_;
};

} // namespace puzzlebox::mines
