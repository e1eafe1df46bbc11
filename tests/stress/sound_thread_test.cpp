#include "tests/support/core/test_class.h"
#include "widgets/sound/speaker.h"

#include <atomic>

namespace sound_thread_test {

using namespace puzzlebox;
using namespace puzzlebox::testing;

// The device is OpenAL Soft's null one, which mixes on a thread of its own as a real one does.
class SoundThreadTest : public QObject {
    Q_OBJECT

private slots:
    void itCanBeEndedWhileItOpensOrPlays() {
        Random random(testSeed());
        for (int round = 0; round < 12; ++round) {
            std::atomic<bool> opened = false; // Relaxed, so that it hides no race.
            Speaker speaker([&] {
                auto mixer = Mixer::open(Mixer::Output::Device);
                opened.store(mixer != nullptr, std::memory_order_relaxed);
                return mixer;
            });
            speaker.play(Cue::None);
            if (round % 3 > 0)
                QVERIFY(QTest::qWaitFor([&] { return opened.load(std::memory_order_relaxed); }, 60'000));
            for (int cue = 0; cue < 3 * round; ++cue) {
                speaker.play(static_cast<Cue>(random.below(static_cast<int>(Cue::Win) + 1)));
                std::this_thread::sleep_for(std::chrono::microseconds(random.below(1000)));
            }
        }
    }
};

TEST_CLASS(SoundThreadTest)

} // namespace sound_thread_test

#include "sound_thread_test.moc"
