#pragma once

#include "gamecore/play/game.h"

namespace puzzlebox {

/// An open device of OpenAL Soft, which is loaded with the first. There is one at a time, and any call may
/// block.
class Mixer {
public:
    enum class Output : std::uint8_t { Device, Buffer };

    /// Null, without a word, where there is no such device.
    static std::unique_ptr<Mixer> open(Output output);
    ~Mixer();

    void play(Cue cue);
    /// A paused device uses no CPU.
    void pause();
    /// False if the device has been unplugged.
    bool resume();
    /// The next samples of a Buffer.
    std::vector<std::int16_t> render(int count);

private:
    struct Parts;

    explicit Mixer(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> parts_;
};

} // namespace puzzlebox
