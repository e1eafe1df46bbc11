#include "gamecore/mines/formats/screenshot/lattice.h"

#include "gamecore/mines/formats/screenshot/colour.h"

#include <numeric>

namespace puzzlebox::mines::screenshot {
namespace {

/// A picture's brightness, either way round, so that what is written for columns serves for rows.
struct Lights {
    const std::uint8_t* values;
    int length;
    int breadth;
    int step;
    int sideStep;

    int at(int along, int aside) const { return values[along * step + aside * sideStep]; }
    Lights turned() const { return {values, breadth, length, sideStep, step}; }
};

/// A stretch of a line with no edge in it, such as the face of a cell.
struct Calm {
    float centre;
    int length;
    float pitch = 0; ///< From its like before it, if there is one.
};

/// Two calm stretches of one length, side by side. Their distance may be the pitch of a board.
struct Vote {
    float centre; ///< Of the first.
    float pitch;
    float weight;
};

void addVotes(std::vector<Calm>& calms, std::vector<Vote>& votes) {
    for (auto calm = calms.begin(); calm != calms.end(); ++calm) {
        const float farthest = std::min<float>(1.8F * (calm->length + 2), largestCell);
        for (auto next = calm + 1; next != calms.end() && next->centre - calm->centre <= farthest; ++next) {
            const float pitch = next->centre - calm->centre;
            if (pitch < smallestCell - 1 || std::abs(next->length - calm->length) > 1 + calm->length / 10)
                continue;
            const bool keepsTime = std::abs(pitch - calm->pitch) <= 1;
            votes.push_back({calm->centre, pitch, keepsTime ? 5.0F : 1.0F});
            next->pitch = pitch;
            break;
        }
    }
}

std::vector<Vote> votesAlong(const Lights& lights) {
    constexpr int band = 3;
    constexpr int mostBands = 400;
    std::vector<Vote> votes;
    std::vector<int> sums(lights.length);
    std::vector<Calm> calms;
    for (int aside = 0; aside + band <= lights.breadth; aside += std::max(band, lights.breadth / mostBands)) {
        for (int at = 0; at < lights.length; ++at)
            sums[at] = lights.at(at, aside) + lights.at(at, aside + 1) + lights.at(at, aside + 2);
        // The faintest lines of a clean picture are weaker than the noise of another.
        for (const int edge : {3 * band, 9 * band, 24 * band}) {
            calms.clear();
            for (int at = 1, from = 1; at + 1 < lights.length; ++at) {
                if (std::abs(sums[at + 1] - sums[at - 1]) <= edge)
                    continue;
                if (at - from >= 4)
                    calms.push_back({0.5F * (from + at), at - from});
                from = at + 1;
            }
            addVotes(calms, votes);
        }
    }
    return votes;
}

double slackOf(double pitch) {
    return std::max(1.0, 0.04 * pitch);
}

/// For each whole pitch, the weight of the votes near it.
std::vector<double> tallyOf(const std::vector<Vote>& votes) {
    std::vector<double> tally(largestCell + 1);
    for (const Vote& vote : votes) {
        const double reach = slackOf(vote.pitch) + 0.5;
        for (int pitch = std::ceil(vote.pitch - reach);
             pitch <= std::min<double>(vote.pitch + reach, largestCell); ++pitch)
            tally[pitch] += vote.weight * (1 - std::abs(pitch - vote.pitch) / (reach + 0.5));
    }
    return tally;
}

/// The pitches across and down that both directions vote for.
std::vector<Point> likelyPitches(std::vector<double> across, const std::vector<double>& down) {
    constexpr size_t most = 4;
    std::vector<Point> pitches;
    double first = 0;
    while (pitches.size() < most) {
        Point best;
        double weight = 0;
        for (int x = smallestCell; x <= largestCell; ++x)
            for (int y = std::max(smallestCell, x - x / 8); y <= std::min(largestCell, x + x / 8); ++y)
                if (across[x] * down[y] > weight)
                    std::tie(best, weight) = std::pair(Point{x, y}, across[x] * down[y]);
        first = std::max(first, weight);
        if (weight <= first / 400)
            break;
        pitches.push_back(best);
        const int reach = 1 + best.x / 8;
        std::fill(across.begin() + best.x - reach, across.begin() + std::min(best.x + reach, largestCell) + 1,
                  0);
    }
    return pitches;
}

/// Where the votes for one pitch put the middles of cells.
class Middles {
public:
    Middles(const std::vector<Vote>& votes, double pitch, int length) : weights_(2 * length + 1) {
        double total = 0;
        for (const Vote& vote : votes) {
            if (std::abs(vote.pitch - pitch) > slackOf(pitch) + 0.5)
                continue;
            weights_[std::lround(2 * vote.centre)] += vote.weight;
            weights_[std::lround(2 * (vote.centre + vote.pitch))] += vote.weight;
            pitch_ += vote.weight * vote.pitch;
            total += vote.weight;
        }
        pitch_ = total > 0 ? pitch_ / total : pitch;
    }

    /// The best, and the best of another phase: the gaps between digits keep the same time as the cells.
    std::vector<Ruler> rulers() const {
        std::vector<double> strengths(weights_.size() / 2);
        for (size_t at = 0; at < strengths.size(); ++at)
            for (const int cell : {-1, 0, 1})
                strengths[at] += std::sqrt(near(at + cell * pitch_, 0.06).first);
        const auto strongest = [&] { return std::ranges::max_element(strengths); };
        const double most = *strongest();
        std::vector<Ruler> found{through(strongest() - strengths.begin())};
        for (const double centre : found[0].centres)
            for (int at = std::max(0.0, centre - 0.3 * pitch_);
                 at < std::min<double>(strengths.size(), centre + 0.3 * pitch_); ++at)
                strengths[at] = 0;
        if (*strongest() > 0.4 * most)
            found.push_back(through(strongest() - strengths.begin()));
        return found;
    }

private:
    /// The weight within `reach` cells of a place, and how far off its middle is.
    std::pair<double, double> near(double place, double reach) const {
        const double pixels = std::max(1.0, reach * pitch_);
        double weight = 0;
        double moment = 0;
        const double last = std::min<double>(weights_.size() - 1, 2 * (place + pixels));
        for (int half = std::max(0.0, std::ceil(2 * (place - pixels))); half <= last; ++half) {
            weight += weights_[half];
            moment += weights_[half] * (half / 2.0 - place);
        }
        return {weight, weight > 0 ? moment / weight : 0};
    }

    /// Steps both ways from one cell to the picture's ends, and keeps in time with the votes on the way.
    Ruler through(double start) const {
        constexpr int mostSteps = 130;
        const auto [fullWeight, offset] = near(start, 0.12);
        Ruler ruler{{start + offset}, pitch_};
        const double length = weights_.size() / 2.0;
        for (const double step : {-pitch_, pitch_}) {
            double centre = start + offset;
            for (int steps = 0; steps < mostSteps; ++steps) {
                const auto [weight, off] = near(centre + step, 0.12);
                centre += step + off * weight / (weight + 0.05 * fullWeight + 1);
                if (centre < 0.35 * pitch_ || centre > length - 0.35 * pitch_)
                    break;
                ruler.centres.push_back(centre);
            }
        }
        std::ranges::sort(ruler.centres);
        return ruler;
    }

    std::vector<double> weights_; ///< By half pixels.
    double pitch_ = 0;
};

/// Whether a straight edge runs along `length` pixels of a cell's side. The picture's own end counts as one.
bool hasEdge(const Lights& lights, double place, double pitch, double middle, double length) {
    constexpr int faintest = 3;
    const int first = std::lround(place - 0.17 * pitch) - 1;
    const int last = std::lround(place + 0.17 * pitch);
    if (first < 1 || last + 1 >= lights.length)
        return true;
    std::array<int, 9> lines{};
    for (int line = 0; line < 9; ++line)
        lines[line] = std::clamp<int>(middle + (line - 4) * length / 8, 0, lights.breadth - 1);
    for (int at = first; at <= last; ++at) {
        std::array<int, 3> thirds{};
        int unrest = 0;
        for (int line = 0; line < 9; ++line) {
            const int rise = lights.at(at + 1, lines[line]) - lights.at(at - 1, lines[line]);
            thirds[line / 3] += rise;
            unrest += std::abs(rise);
        }
        const auto [least, most] = std::ranges::minmax(thirds);
        if (std::max(least, -most) >= 3 * faintest &&
            10 * std::abs(thirds[0] + thirds[1] + thirds[2]) >= 9 * unrest)
            return true;
    }
    return false;
}

/// Whether the lines between cells `first` to `last` go on past the last whole row, to an end of the picture.
bool runsOff(const Lights& lights, const Ruler& along, int first, int last, const Ruler& aside,
             bool atStart) {
    const double sliver =
        (atStart ? aside.centres.front() : lights.breadth - aside.centres.back()) - aside.pitch / 2;
    const double length = sliver - 0.15 * aside.pitch;
    if (length < std::max(3.0, 0.15 * aside.pitch))
        return false;
    int lines = 0;
    for (int cell = first; cell < last; ++cell)
        lines += hasEdge(lights, along.centres[cell] + along.pitch / 2, along.pitch,
                         atStart ? length / 2 : lights.breadth - length / 2, 0.8 * length);
    return 3 * lines > 2 * (last - first);
}

/// Calls `found(cell along, cell aside)` for the cell on each side of each edge.
template <typename Found>
void findEdges(const Lights& lights, const Ruler& along, const Ruler& aside, Found found) {
    for (int row = 0; row < aside.count(); ++row) {
        for (int line = 0; line <= along.count(); ++line) {
            const double place = line < along.count() ? along.centres[line] - along.pitch / 2
                                                      : along.centres.back() + along.pitch / 2;
            if (hasEdge(lights, place, along.pitch, aside.centres[row], 0.6 * aside.pitch))
                for (int cell = std::max(0, line - 1); cell <= std::min(line, along.count() - 1); ++cell)
                    found(cell, row);
        }
    }
}

/// The rectangle in which cells with edges most outweigh those without, and by how much.
std::pair<QRect, int> mostEdged(Size size, const std::vector<int>& sides) {
    constexpr std::array worth{-2, -2, -2, 1, 4};
    std::pair<QRect, int> best;
    for (int top = 0; top < size.rows; ++top) {
        std::vector<int> columns(size.columns);
        for (int bottom = top; bottom < size.rows; ++bottom) {
            for (int right = 0, left = 0, sum = 0; right < size.columns; ++right) {
                if (sum <= 0)
                    std::tie(left, sum) = std::pair(right, 0);
                sum += columns[right] += worth[sides[size.cellAt({right, bottom})]];
                if (sum > best.second)
                    best = {QRect(QPoint(left, top), QPoint(right, bottom)), sum};
            }
        }
    }
    return best;
}

std::pair<Lattice, int> latticeOf(const Lights& lights, const Ruler& across, const Ruler& down) {
    Lattice lattice{across, down, {}};
    const Size size = lattice.size();
    std::vector<int> sides(size.cells());
    findEdges(lights, across, down, [&](int x, int y) { ++sides[size.cellAt({x, y})]; });
    findEdges(lights.turned(), down, across, [&](int y, int x) { ++sides[size.cellAt({x, y})]; });
    const auto [board, worth] = mostEdged(size, sides);
    lattice.board = board;
    lattice.sides = std::move(sides);
    for (const bool atStart : {true, false}) {
        if (atStart ? board.top() == 0 : board.bottom() == size.rows - 1)
            lattice.isCut |= runsOff(lights, across, board.left(), board.right(), down, atStart);
        if (atStart ? board.left() == 0 : board.right() == size.columns - 1)
            lattice.isCut |= runsOff(lights.turned(), down, board.top(), board.bottom(), across, atStart);
    }
    return {lattice, worth};
}

} // namespace

std::vector<Lattice> latticesIn(const Bitmap& picture) {
    constexpr int leastWorth = 24;
    constexpr size_t most = 3;
    const auto [width, height] = picture.size;
    if (std::min(width, height) < 3 * smallestCell)
        return {};
    std::vector<std::uint8_t> values(picture.pixels.size());
    std::ranges::transform(picture.pixels, values.begin(),
                           [](std::uint32_t pixel) { return Colour::lightOf(pixel); });
    const Lights lights{values.data(), width, height, 1, width};
    const std::vector<Vote> across = votesAlong(lights);
    const std::vector<Vote> down = votesAlong(lights.turned());

    std::vector<std::pair<Lattice, int>> found;
    for (const Point pitch : likelyPitches(tallyOf(across), tallyOf(down))) {
        const std::vector<Ruler> columns = Middles(across, pitch.x, width).rulers();
        for (const Ruler& rows : Middles(down, pitch.y, height).rulers())
            for (const Ruler& column : columns)
                found.push_back(latticeOf(lights, column, rows));
    }
    std::ranges::stable_sort(found, std::greater(), &std::pair<Lattice, int>::second);
    std::vector<Lattice> lattices;
    for (auto& [lattice, worth] : found)
        if (lattices.size() < most && worth >= std::max(leastWorth, found.front().second / 5))
            lattices.push_back(std::move(lattice));
    return lattices;
}

} // namespace puzzlebox::mines::screenshot
