#pragma once

#include "app/window/application.h"
#include "tests/stress/dice.h"

#include <QDir>

class QFileDialog;

namespace puzzlebox::testing {

/// What the monkey does on purpose, since chance alone would seldom get it there.
class Errands {
public:
    /// It keeps the files that it opens and saves in `folder`.
    Errands(const QString& folder, Dice& dice);

    /// Leads from the main window into the next part of the app, and so to each in turn.
    void runNext(Application& application);
    void chooseCommand(const MainWindow& window);
    /// Large boards are slow under the sanitizers and rarely won, so play keeps coming back to small ones.
    void startSmallBoard(GamePage& page);
    /// Goes ahead with whatever a dialog about players or a backup asks.
    void agree(QWidget& dialog);
    /// Random input could rename or delete any file, so a file dialog only ever gets a name.
    void answer(QFileDialog& dialog);

    /// One that matches, if any does.
    QString anyFile(const QStringList& patterns = {});

private:
    QString replays() const { return files_.filePath("replays"); }

    QDir files_;
    Dice& dice_;
    int errandsRun_ = 0;
    int playersCommandsRun_ = 0;
    int namesGiven_ = 0;
};

} // namespace puzzlebox::testing
