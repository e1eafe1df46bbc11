#include "widgets/sound/synthesis.h"

#include <array>
#include <cmath>
#include <numbers>

namespace puzzlebox {
namespace {

/// Semitones above middle C. They are all of one pentatonic scale, so any two sounds go together.
enum Pitch : std::int8_t {
    G3 = -5,
    A3 = -3,
    C4 = 0,
    D4 = 2,
    E4 = 4,
    G4 = 7,
    A4 = 9,
    C5 = 12,
    D5 = 14,
    E5 = 16,
    G5 = 19,
    A5 = 21,
    C6 = 24,
    E6 = 28,
    G6 = 31
};

struct Overtone {
    double multiple;
    double strength;
};

/// Each overtone dies away faster than the one below it, as on a struck bar.
using Timbre = std::array<Overtone, 3>;
constexpr Timbre woodTimbre{{{1, 1}, {2, 0.25}, {4, 0.3}}};
constexpr Timbre bellTimbre{{{1, 1}, {2, 0.3}, {3, 0.12}}};
constexpr Timbre roundTimbre{{{1, 1}, {2, 0.4}, {3, 0.2}}};

struct Tone {
    int atMs;
    Pitch pitch;
    int ms;
    double loudness;
    Timbre timbre = woodTimbre;
    int slide = 0; ///< It begins this many semitones away, and glides to its pitch.
};

/// What is heard most often is shortest and softest. Good news rises, and bad news falls.
std::vector<Tone> tonesOf(Cue cue) {
    switch (cue) {
    case Cue::None: break;
    case Cue::Bump: return {{0, G3, 130, 0.2, roundTimbre, 5}};
    case Cue::Undo: return {{0, E4, 110, 0.12, bellTimbre, 5}};
    case Cue::Step: return {{0, G4, 70, 0.1}};
    case Cue::Tile: return {{0, D4, 100, 0.16, woodTimbre, -2}};
    case Cue::Unflag: return {{0, G5, 60, 0.08}, {45, D5, 90, 0.1}};
    case Cue::Flag: return {{0, D5, 60, 0.11}, {45, G5, 110, 0.14}};
    case Cue::Open: return {{0, C5, 80, 0.13, bellTimbre, -3}};
    case Cue::Flood:
        return {{0, C5, 140, 0.12},
                {40, D5, 140, 0.12},
                {80, E5, 140, 0.11},
                {120, G5, 160, 0.1},
                {160, A5, 240, 0.09}};
    case Cue::Door: return {{0, C4, 90, 0.18}, {80, G4, 300, 0.18, roundTimbre, -7}};
    case Cue::Key:
        return {{0, A5, 120, 0.13, bellTimbre},
                {60, E5, 120, 0.12, bellTimbre},
                {120, A5, 300, 0.15, bellTimbre}};
    case Cue::Star:
        return {
            {0, C6, 200, 0.12, bellTimbre}, {70, E6, 250, 0.11, bellTimbre}, {140, G6, 380, 0.1, bellTimbre}};
    case Cue::Caught: return {{0, A4, 160, 0.2, roundTimbre, 3}, {140, D4, 300, 0.2, roundTimbre, 7}};
    case Cue::Loss:
        return {{0, E4, 300, 0.18, roundTimbre},
                {170, C4, 300, 0.18, roundTimbre},
                {340, A3, 560, 0.2, roundTimbre}};
    case Cue::Win:
        return {{0, C5, 260, 0.17},
                {100, E5, 260, 0.17},
                {200, G5, 260, 0.17},
                {300, A5, 200, 0.14},
                {430, C6, 750, 0.15, bellTimbre},
                {430, E5, 750, 0.09, bellTimbre},
                {430, G4, 750, 0.07},
                {430, C4, 750, 0.08}};
    }
    return {};
}

void addTone(std::vector<double>& wave, const Tone& tone) {
    constexpr double middleC = 261.626;
    constexpr double attackSeconds = 0.004; // Any quicker would click.
    const int first = tone.atMs * samplesPerSecond / 1000;
    const int count = tone.ms * samplesPerSecond / 1000;
    wave.resize(std::max(wave.size(), static_cast<size_t>(first) + count));
    double phase = 0;
    for (int index = 0; index < count; ++index) {
        const double gone = static_cast<double>(index) / count;
        const double semitones = static_cast<double>(tone.pitch) + tone.slide * std::exp(-9 * gone);
        phase += 2 * std::numbers::pi * middleC * std::exp2(semitones / 12) / samplesPerSecond;
        double sample = 0;
        for (const auto [multiple, strength] : tone.timbre)
            sample += strength * std::sin(multiple * phase) * std::exp(-2.5 * multiple * gone);
        const double attack = std::min(1.0, index / (attackSeconds * samplesPerSecond));
        wave[first + index] += tone.loudness * attack * (1 - gone) * sample;
    }
}

} // namespace

std::vector<std::int16_t> synthesise(Cue cue) {
    std::vector<double> wave;
    for (const Tone& tone : tonesOf(cue))
        addTone(wave, tone);
    std::vector<std::int16_t> samples(wave.size());
    std::ranges::transform(wave, samples.begin(),
                           [](double level) { return static_cast<std::int16_t>(level * INT16_MAX); });
    return samples;
}

} // namespace puzzlebox
