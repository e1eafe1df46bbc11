#pragma once

#include "gamecore/base/worker.h"
#include "gamecore/play/playthrough.h"

#include <QDialog>

class QCheckBox;
class QComboBox;

namespace puzzlebox {

class Label;
class Preferences;

/// Asks for a format and then for a file, and stays to say why if the export fails.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(Playthrough game, Preferences& preferences, QWidget* parent);

    void exportTo(const QString& path);

signals:
    void solutionShown();

private:
    void askForPath();

    std::shared_ptr<const Playthrough> game_;
    Preferences& preferences_;
    QComboBox* format_;
    QCheckBox* solution_;
    Label* problem_;
    QPushButton* export_ = nullptr;
    Worker writer_{"export"};
};

} // namespace puzzlebox
