#pragma once

#include "gamecore/play/session.h"
#include "widgets/controls/preferences.h"

#include <QTimer>

namespace puzzlebox {

/// Until the player chooses, sound is on only for a child.
constexpr Switch soundSetting(bool forChild) {
    return {"sound/on", forChild};
}

/// The mute: checked while sound is on, with an icon that says which.
QAction* makeSoundAction(Preferences& preferences, Switch setting, QObject* owner);

/// Sounds what happens in a session, while the setting is on.
class Sounds : public QObject {
    Q_OBJECT

public:
    Sounds(const Session& session, const Preferences& preferences, Switch setting, QObject* parent,
           Clock clock = steadyMilliseconds);

    /// Of all that one event brings, only the weightiest is heard.
    void play(Cue cue);

signals:
    void played(puzzlebox::Cue cue);

private:
    void sound();

    const Preferences& preferences_;
    Switch setting_;
    Clock clock_;
    QTimer eventEnded_;
    Cue due_ = Cue::None;
    std::int64_t quietUntilMs_ = 0;
};

} // namespace puzzlebox
