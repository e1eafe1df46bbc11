#pragma once

#include <QPointer>
#include <QTimer>

class QWidget;

namespace puzzlebox {

class ChildScreen;
class Hand;
class Preferences;

/// Brings the hand for a task that the child has never done, and after a long pause.
class Guide : public QObject {
    Q_OBJECT

public:
    static constexpr int firstTimeMs = 1400; ///< Time enough to look, and for a win's confetti to fall.
    static constexpr int longPauseMs = 15'000;

    Guide(QWidget& window, Preferences& preferences);

    /// The screen that is shown from now on.
    void watch(ChildScreen& screen);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool isNew() const;
    void waitAnew();

    QWidget& window_;
    Preferences& preferences_;
    Hand* hand_;
    QPointer<ChildScreen> screen_;
    QTimer pause_{this};
};

} // namespace puzzlebox
