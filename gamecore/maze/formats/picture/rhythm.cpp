// Wound round a circle of the right pitch, the edges where walls begin all point one way, and those where
// they end another. The two angles tell where the walls lie and how thick they are, to a fraction of a pixel.
#include "gamecore/maze/formats/picture/rhythm.h"

#include <complex>
#include <map>
#include <numbers>

namespace puzzlebox::maze::scan {
namespace {

constexpr double leastAgreement = 0.33;
constexpr size_t mostPeaks = 5;
constexpr size_t mostPairs = 4;
constexpr double mostOblong = 1.7;
constexpr double fullTurn = 2 * std::numbers::pi;

/// The edges of one side of the walls, counted by their place, and wound ever tighter.
class Winding {
public:
    Winding(const Drawing& drawing, int axis, int side, double frequency, double step) {
        const double fineness = std::min(2.0, std::exp2(std::ceil(std::log2(32 / drawing.edges.spacing))));
        std::map<double, int> counts;
        for (const QPointF edge : drawing.edges.places[axis][side])
            ++counts[std::round(along(drawing.slant.flatOf(edge), axis) * fineness) / fineness];
        for (const auto& [place, count] : counts)
            hands_.emplace_back(std::polar<double>(count, fullTurn * place * frequency),
                                std::polar(1.0, fullTurn * place * step));
    }

    /// The sum at this frequency. The next call is a step higher.
    std::complex<double> next() {
        std::complex<double> sum;
        for (auto& [hand, turn] : hands_) {
            sum += hand;
            hand *= turn;
        }
        return sum;
    }

private:
    std::vector<std::pair<std::complex<double>, std::complex<double>>> hands_;
};

void placeWalls(Rhythm& rhythm, const Drawing& drawing, int axis) {
    const double pitch = rhythm.pitch;
    const double rough = drawing.edges.thickness;
    const auto placeOf = [&](int side) {
        return std::arg(Winding(drawing, axis, side, 1 / pitch, 0).next()) / fullTurn * pitch;
    };
    rhythm.first = placeOf(0);
    const double lag = std::remainder(placeOf(1) - rhythm.first, pitch);
    if (std::abs(lag) < 0.25 * pitch && rough > 0.7 * pitch && drawing.edges.spacing > 1.5 * pitch) {
        rhythm.first += lag / 2;
        rhythm.thickness = pitch;
    } else if (rough < pitch / 3 && std::abs(lag) < pitch / 3) {
        rhythm.thickness = std::max(lag, rough / 2);
    } else {
        rhythm.thickness = lag > 0 ? lag : lag + pitch;
    }
}

/// Edges that keep a rhythm also keep one twice as quick, so the slower has the advantage.
double meritOf(const Rhythm& rhythm) {
    return rhythm.agreement * std::pow(rhythm.pitch, 0.15);
}

struct Peak {
    double frequency;
    double agreement; ///< 1 if every edge keeps the rhythm.
};

std::vector<Peak> peaksAlong(const Drawing& drawing, int axis, double length) {
    const double step = 1 / (8 * length);
    const double lowest = std::max(1.5 / length, 0.2 / drawing.edges.spacing);
    double highest = std::min(1.0, 4.5 / drawing.edges.spacing) + 2 * step;
    const auto& [begins, ends] = drawing.edges.places[axis];
    const auto count = static_cast<double>(begins.size() + ends.size() + 1);
    std::array windings{Winding(drawing, axis, 0, lowest, step), Winding(drawing, axis, 1, lowest, step)};
    std::vector<Peak> peaks;
    double before = 1;
    double here = 1;
    for (int index = 0; lowest + index * step < highest; ++index) {
        const double after = (std::abs(windings[0].next()) + std::abs(windings[1].next())) / count;
        if (here > before && here >= after && here > leastAgreement) {
            const double shift = (after - before) / (2 * (2 * here - before - after));
            peaks.push_back({std::min(1.0, lowest + (index - 1 + shift) * step), here});
            if (here > 0.95 && peaks.back().frequency * length > 12)
                highest = 0;
        }
        before = std::exchange(here, after);
    }
    return peaks;
}

std::vector<Rhythm> rhythmsAlong(const Drawing& drawing, int axis) {
    const double length = along(drawing.box.bottomRight() - drawing.box.topLeft(), axis);
    const std::vector<Peak> peaks = peaksAlong(drawing, axis, length);
    std::vector<Rhythm> rhythms;
    for (const Peak& peak : peaks) {
        double agreement = peak.agreement;
        bool isEcho = false;
        for (const Peak& other : peaks) {
            const double apart = std::abs(other.frequency - peak.frequency);
            isEcho = isEcho || (apart < std::max(2.5 / length, 0.3 * other.frequency) &&
                                other.agreement > 1.08 * peak.agreement);
            // A route down the middle of the corridors weakens the true rhythm, but keeps one twice as quick.
            if (other.agreement > 0.7 && std::abs(other.frequency - 2 * peak.frequency) * length < 0.3)
                agreement = std::max(agreement, other.agreement);
        }
        if (!isEcho || agreement > peak.agreement)
            rhythms.push_back({.pitch = 1 / peak.frequency, .agreement = agreement});
    }
    std::ranges::stable_sort(rhythms, std::greater(), meritOf);
    rhythms.resize(std::min(rhythms.size(), mostPeaks));
    std::erase_if(rhythms, [least = rhythms.empty() ? 0 : 0.6 * meritOf(rhythms.front())](
                               const Rhythm& rhythm) { return meritOf(rhythm) < least; });
    for (Rhythm& rhythm : rhythms)
        placeWalls(rhythm, drawing, axis);
    return rhythms;
}

} // namespace

std::vector<std::array<Rhythm, 2>> rhythmsOf(const Drawing& drawing) {
    using Pair = std::array<Rhythm, 2>;
    const auto oblong = [](const Pair& pair) {
        return std::max(pair[0].pitch / pair[1].pitch, pair[1].pitch / pair[0].pitch);
    };
    std::vector<Pair> pairs;
    const std::vector<Rhythm> downs = rhythmsAlong(drawing, 1);
    for (const Rhythm& across : rhythmsAlong(drawing, 0))
        for (const Rhythm& down : downs)
            if (across.isOfSquares() == down.isOfSquares() && oblong({across, down}) < mostOblong)
                pairs.push_back({across, down});
    std::ranges::stable_sort(pairs, std::greater(), [&](const Pair& pair) {
        return meritOf(pair[0]) * meritOf(pair[1]) / oblong(pair);
    });
    pairs.resize(std::min(pairs.size(), mostPairs));
    // Small cells may be drawn in hairlines that smoothing has made to look thick.
    const auto isSmall = [](const Rhythm& rhythm) {
        return !rhythm.isOfSquares() && rhythm.pitch > 2.9 && rhythm.pitch < 9;
    };
    if (const auto small = std::ranges::find_if(
            pairs, [&](const Pair& pair) { return isSmall(pair[0]) && isSmall(pair[1]); });
        small != pairs.end()) {
        Pair fine = *small;
        for (Rhythm& rhythm : fine)
            rhythm = {rhythm.pitch, rhythm.first + (rhythm.thickness - 1) / 2, 1, rhythm.agreement, true};
        pairs.insert(small + 1, fine);
    }
    return pairs;
}

} // namespace puzzlebox::maze::scan
