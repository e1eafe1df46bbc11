#include "gamecore/mines/game/mines_game.h"
#include "tests/support/core/sample_games.h"
#include "tests/support/core/test_class.h"
#include "tests/support/shown_maze.h"
#include "widgets/controls/actions.h"
#include "widgets/sound/sounds.h"
#include "widgets/sound/speaker.h"
#include "widgets/sound/synthesis.h"

#include <QSemaphore>
#include <complex>
#include <numbers>
#include <set>

namespace sound_test {

using namespace puzzlebox;
using namespace puzzlebox::testing;

namespace {

using Samples = std::vector<std::int16_t>;
using Cues = std::vector<Cue>;

int peakOf(std::span<const std::int16_t> samples) {
    return std::abs(std::ranges::max(samples, {}, [](int sample) { return std::abs(sample); }));
}

/// The strongest note in a tenth of a second, in semitones above middle C.
int noteAt(const Samples& samples, int ms) {
    const auto strength = [&](int note) {
        const double turn = 2 * std::numbers::pi * 440 * std::exp2((note - 9) / 12.0) / samplesPerSecond;
        std::complex<double> sum;
        for (int index = 0; index < samplesPerSecond / 10; ++index)
            sum += std::polar(1.0, turn * index) *
                   static_cast<double>(samples[ms * samplesPerSecond / 1000 + index]);
        return std::abs(sum);
    };
    std::vector<double> strengths;
    for (int note = -12; note <= 36; ++note)
        strengths.push_back(strength(note));
    return static_cast<int>(std::ranges::max_element(strengths) - strengths.begin()) - 12;
}

/// Hears a session, by a clock that leaves a second between events.
struct Listener {
    Listener(const Session& session, const Preferences& preferences, bool isChild = true)
        : sounds(session, preferences, soundSetting(isChild), nullptr, [this] { return ms; }) {
        QObject::connect(&sounds, &Sounds::played, [this](Cue cue) { heard.push_back(cue); });
    }

    void listen(int gapMs = 1000) {
        QCoreApplication::processEvents();
        ms += gapMs;
    }

    void press(const ShownMaze& shown, std::initializer_list<Qt::Key> keys) {
        for (const Qt::Key key : keys) {
            shown.press({key});
            listen();
        }
    }

    std::int64_t ms = 0;
    Cues heard;
    Sounds sounds;
};

} // namespace

class SoundTest : public QObject {
    Q_OBJECT

private slots:
    void everyCueIsShortSoftAndItsOwn() {
        const auto mixer = Mixer::open(Mixer::Output::Buffer);
        QVERIFY(mixer);
        std::set<Samples> sounds;
        for (int cue = 1; cue <= static_cast<int>(Cue::Win); ++cue) {
            mixer->play(static_cast<Cue>(cue));
            const int peak = peakOf(mixer->render(samplesPerSecond * 5 / 4));
            QVERIFY2(peak > 1500 && peak < INT16_MAX / 2, qPrintable(QString("%1: %2").arg(cue).arg(peak)));
            QVERIFY(peakOf(mixer->render(samplesPerSecond / 4)) <= 2); // The mixer's dither.
            const Samples made = synthesise(static_cast<Cue>(cue));
            QVERIFY(made.front() == 0 && std::abs(made.back()) <= 2);
            QVERIFY(sounds.insert(made).second);
        }
    }

    void aCheerRisesAndALossFalls() {
        const auto mixer = Mixer::open(Mixer::Output::Buffer);
        const auto notes = [&](Cue cue, int gapMs) {
            mixer->play(cue);
            const Samples heard = mixer->render(2 * samplesPerSecond);
            return QList{noteAt(heard, 0), noteAt(heard, gapMs), noteAt(heard, 2 * gapMs)};
        };
        QCOMPARE(notes(Cue::Win, 100), (QList{12, 16, 19}));
        QCOMPARE(notes(Cue::Loss, 170), (QList{4, 0, -3}));
        QCOMPARE(notes(Cue::Step, 0).front(), 7);
        QCOMPARE(notes(Cue::Step, 0).front(), 9);
    }

    void aMazeSoundsEachThingOnce() {
        maze::Maze row = straightMaze();
        row.stars = {2};
        row.locks = {{3, 5}};
        const ShownMaze shown(row);
        Listener listener(shown.session, shown.preferences);
        using enum Qt::Key;
        listener.press(shown, {Key_Up, Key_Right, Key_Right, Key_Left, Key_Right, Key_Right, Key_Right,
                               Key_Right, Key_Right, Key_Right});
        using enum Cue;
        QCOMPARE(listener.heard, (Cues{Bump, Step, Star, Step, Step, Cue::Key, Step, Door, Step, Win}));
    }

    void beingCaughtIsHeard() {
        maze::Maze row = straightMaze();
        row.patrols = {{2, 2, 2, 2, 2, 2}};
        const ShownMaze shown(row);
        Listener listener(shown.session, shown.preferences);
        listener.press(shown, {Qt::Key_Right, Qt::Key_Right});
        QCOMPARE(listener.heard, (Cues{Cue::Step, Cue::Caught}));
    }

    void oneEventMakesOneSoundAndQuickStepsDoNotBuzz() {
        maze::Maze row = straightMaze();
        row.stars = {2, 6};
        ShownMaze shown(row);
        Listener listener(shown.session, shown.preferences);
        const auto step = [](int cell) { return Move{maze::MazeGame::Step, cell}; };
        shown.session.play(std::vector{step(1), step(2), step(3)});
        shown.session.play(step(4));
        listener.listen(10);
        for (const int cell : {5, 6}) {
            shown.session.play(step(cell));
            listener.listen(10);
        }
        QCOMPARE(listener.heard, (Cues{Cue::Star, Cue::Star}));
    }

    void minesAndTilesHaveTheirSounds() {
        const Preferences preferences;
        Session session(smallMinefield());
        Listener listener(session, preferences);
        const auto play = [&](Move move) {
            session.play(move);
            listener.listen();
        };
        using mines::Action;
        for (const Move move : {moveOf(Action::Open, 0), moveOf(Action::Open, 0), moveOf(Action::Open, 3),
                                moveOf(Action::Flag, 2), moveOf(Action::Unmark, 2), moveOf(Action::Open, 2)})
            play(move);
        session.helped(Help::Solution);
        listener.listen();
        session.undo();
        listener.listen();
        session.load(nearlySolvedSlide());
        play({0, 7});
        play({0, 8});
        using enum Cue;
        QCOMPARE(listener.heard, (Cues{Flood, Open, Flag, Unflag, Loss, Undo, Tile, Win}));
    }

    void anAdultHearsNothingUntilTheyChoose() {
        ShownMaze shown(straightMaze());
        Listener listener(shown.session, shown.preferences, false);
        QAction* mute = makeSoundAction(shown.preferences, soundSetting(false), &shown.view);
        for (const char* icon : {"sound-off", "sound-on", "sound-off"}) {
            QCOMPARE(iconName(mute), icon);
            listener.press(shown, {Qt::Key_Right});
            mute->trigger();
        }
        QCOMPARE(listener.heard, Cues{Cue::Step});
    }

    void aDeviceThatIsSlowOrMissingHoldsNobodyUp() {
        QSemaphore opening;
        QSemaphore mayFail;
        Speaker speaker([&] {
            opening.release();
            mayFail.acquire();
            return nullptr;
        });
        speaker.play(Cue::Step);
        opening.acquire();
        speaker.play(Cue::Win);
        mayFail.release();
    }
};

TEST_CLASS(SoundTest)

} // namespace sound_test

#include "sound_test.moc"
