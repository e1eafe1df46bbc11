#pragma once

#include "app/editor/readings.h"

#include <QDialog>

namespace puzzlebox {

/// Shows each way to read a file as its board, for the player to choose.
class ReadingChooser final : public QDialog {
    Q_OBJECT

public:
    /// Each reading must have a draft.
    ReadingChooser(const Readings& readings, const Preferences& preferences, QWidget* parent);

signals:
    void chosen(int index);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void choose(int index);

    QList<QObject*> boards_;
};

} // namespace puzzlebox
