#include "widgets/sound/sounds.h"

#include "widgets/controls/actions.h"
#include "widgets/sound/speaker.h"

namespace puzzlebox {
namespace {

// Small sounds any closer than this, as from a quick drag, would run into a buzz.
constexpr int leastSoundGapMs = 70;
// The device is opened ahead of the first move, but not while the window is still coming up.
constexpr int soundWarmUpMs = 400;

} // namespace

QAction* makeSoundAction(Preferences& preferences, Switch setting, QObject* owner) {
    QAction* action = preferences.action(setting, Sounds::tr("S&ound"), owner);
    const auto show = [action](bool on) {
        setIconName(action, on ? "sound-on" : "sound-off");
        action->setToolTip(on ? Sounds::tr("Turn sound off") : Sounds::tr("Turn sound on"));
    };
    show(action->isChecked());
    QObject::connect(action, &QAction::toggled, action, show);
    QObject::connect(action, &QAction::triggered, action, [](bool on) {
        if (on)
            Speaker::shared().play(Cue::Flag);
    });
    return action;
}

Sounds::Sounds(const Session& session, const Preferences& preferences, Switch setting, QObject* parent,
               Clock clock)
    : QObject(parent), preferences_(preferences), setting_(setting), clock_(std::move(clock)) {
    eventEnded_.setSingleShot(true);
    connect(&eventEnded_, &QTimer::timeout, this, &Sounds::sound);
    connect(&session, &Session::changed, this, [this](const Change& change) { play(change.cue); });
    connect(&session, &Session::bumped, this, [this] { play(Cue::Bump); });
    if (preferences.isOn(setting))
        eventEnded_.start(soundWarmUpMs);
}

void Sounds::play(Cue cue) {
    if (cue == Cue::None || !preferences_.isOn(setting_))
        return;
    due_ = std::max(due_, cue);
    eventEnded_.start(0);
}

void Sounds::sound() {
    const Cue cue = std::exchange(due_, Cue::None);
    if (cue <= Cue::Tile && clock_() < quietUntilMs_)
        return;
    Speaker::shared().play(cue);
    if (cue != Cue::None) {
        quietUntilMs_ = clock_() + leastSoundGapMs;
        emit played(cue);
    }
}

} // namespace puzzlebox
