#pragma once

#include <QDialog>

namespace puzzlebox {

class Preferences;

/// Every preference, the app's own and then each game's. A change applies at once.
class SettingsDialog final : public QDialog {
    Q_OBJECT

public:
    /// It deletes itself when it closes.
    SettingsDialog(Preferences& preferences, QWidget* parent);
};

} // namespace puzzlebox
