#include "gamecore/mines/formats/screenshot/reading.h"

namespace puzzlebox::mines::screenshot {
namespace {

/// Grounds nearer than this are the same but for noise.
constexpr float sameGround = 12;

/// By cell, how far its ground is from that of `samples`, of which a few may be wrong. A skin may be shaded,
/// so it is enough to be like those nearby.
std::vector<float> distancesFrom(const std::vector<int>& samples, Size size, std::span<const Tile> tiles) {
    constexpr size_t mostSamples = 36;
    constexpr float unlike = 1000;
    std::vector<bool> isSample(size.cells());
    for (const int cell : samples)
        isSample[cell] = true;
    std::vector<float> distances;
    const auto takeRank = [&](size_t rank) {
        std::ranges::nth_element(distances, distances.begin() + rank);
        const float found = distances.empty() ? unlike : distances[rank];
        distances.clear();
        return found;
    };
    std::vector<float> nearest(size.cells());
    const size_t count = std::min(samples.size(), mostSamples);
    for (int cell = 0; cell < size.cells(); ++cell) {
        const auto measure = [&](int other) {
            distances.push_back(tiles[cell].ground.distanceTo(tiles[other].ground));
        };
        for (size_t index = 0; index < count; ++index)
            measure(samples[index * samples.size() / count]);
        nearest[cell] = takeRank(count / 6);
        size.forEachAround(cell, [&](int other) {
            if (isSample[other])
                measure(other);
        });
        nearest[cell] = std::min(nearest[cell], takeRank(distances.size() / 2));
    }
    return nearest;
}

/// Plain cells that touch. A blank cell opens all around it, so they are all blank or all covered.
struct Region {
    std::vector<int> cells;
    std::vector<int> border; ///< Those beside a clear symbol.
    bool mustBeCovered = false;
};

class Reader {
public:
    Reader(Size size, std::span<const Tile> tiles, std::vector<Kind> kinds)
        : size_(size), tiles_(tiles), reading_{Position(size, 0), std::move(kinds)}, kindAt_(size.cells()) {
        for (const Kind& kind : reading_.kinds)
            for (const int cell : kind.cells)
                kindAt_[cell] = &kind;
    }

    Reading read() && {
        findRegions();
        measureGrounds(true);
        for (Kind& kind : reading_.kinds)
            weighGround(kind);
        measureGrounds(false);
        for (const Kind& kind : reading_.kinds)
            reading_.show(kind);
        for (const Region& region : regions_)
            settle(region);
        doubtStrangeCells();
        return std::move(reading_);
    }

private:
    bool isNumber(int cell) const { return kindAt_[cell] != nullptr && kindAt_[cell]->isNumber(); }

    bool isClear(int cell) const { return kindAt_[cell] != nullptr && kindAt_[cell]->isClear(); }

    void findRegions() {
        std::vector<bool> isTaken(size_.cells());
        for (int first = 0; first < size_.cells(); ++first) {
            Region region;
            bool isBorder = false;
            const auto join = [&](int cell) {
                isBorder = isBorder || isClear(cell);
                if (kindAt_[cell] == nullptr && !isTaken[cell]) {
                    isTaken[cell] = true;
                    region.cells.push_back(cell);
                }
            };
            join(first);
            for (size_t next = 0; next < region.cells.size(); ++next) {
                isBorder = false;
                size_.forEachAround(region.cells[next], join);
                if (isBorder)
                    region.border.push_back(region.cells[next]);
            }
            if (!region.cells.empty())
                regions_.push_back(std::move(region));
        }
    }

    /// Makes the region blank, unless that leaves a mark beside it, or a number short of places for mines.
    bool tryBlank(const Region& region, std::vector<bool>& isBlank) const {
        const auto objects = [&](int cell) {
            int places = 0;
            size_.forEachAround(cell, [&](int other) { places += !isNumber(other) && !isBlank[other]; });
            return isNumber(cell) ? kindAt_[cell]->symbol > places : kindAt_[cell]->symbol != Cross;
        };
        setBlank(region, isBlank, true);
        int touches = 0;
        int objections = 0;
        for (const int cell : region.border)
            size_.forEachAround(cell, [&](int other) {
                touches += isClear(other);
                if (isClear(other) && objects(other))
                    objections += isNumber(other) ? 1 : 2;
            });
        // One number that is misread must not cover a whole opening.
        const bool fits = 4 * objections <= touches;
        setBlank(region, isBlank, fits);
        return fits;
    }

    static void setBlank(const Region& region, std::vector<bool>& isBlank, bool blank) {
        for (const int cell : region.cells)
            isBlank[cell] = blank;
    }

    void findCoveredRegions() {
        std::vector<bool> isBlank(size_.cells());
        for (Region& region : regions_) {
            region.mustBeCovered = !tryBlank(region, isBlank);
            setBlank(region, isBlank, false);
        }
        // Either side of a row of numbers could hold their mines. The one that looks more open gives way.
        std::ranges::stable_sort(regions_, {},
                                 [&](const Region& region) { return meanOf(fromOpen_, region.border); });
        for (Region& region : regions_)
            region.mustBeCovered = region.mustBeCovered || !tryBlank(region, isBlank);
    }

    /// A flag hides much of its cell, so it is a poorer sample than a plain one.
    void measureGrounds(bool withFlags) {
        std::vector<int> covered;
        std::vector<int> flags;
        std::vector<int> open;
        for (int cell = 0; cell < size_.cells(); ++cell)
            if (isClear(cell) && (isNumber(cell) || kindAt_[cell]->symbol == Flag))
                (isNumber(cell) ? open : flags).push_back(cell);
        fromOpen_ = distancesFrom(open, size_, tiles_);
        findCoveredRegions();
        for (const Region& region : regions_) {
            // A message over the board can join an opening to covered cells.
            const float least = meanOf(fromOpen_, region.border) / 3;
            if (region.mustBeCovered)
                std::ranges::copy_if(region.border, std::back_inserter(covered),
                                     [&](int cell) { return fromOpen_[cell] >= least; });
        }
        if (withFlags || covered.size() < 2)
            covered.insert(covered.end(), flags.begin(), flags.end());
        fromCovered_ = distancesFrom(covered, size_, tiles_);
    }

    static float meanOf(const std::vector<float>& values, const std::vector<int>& cells) {
        float sum = 0;
        for (const int cell : cells)
            sum += values[cell];
        return sum / std::max<size_t>(cells.size(), 1);
    }

    /// A flag may have any shape, but it stands on a covered cell, and a number never does.
    void weighGround(Kind& kind) {
        const float covered = meanOf(fromCovered_, kind.cells);
        const float open = meanOf(fromOpen_, kind.cells);
        const Symbol mark = kind.likeliest(Flag, Question);
        const Symbol number = kind.likeliest(One, Eight);
        const float lead = kind.likenesses[number] - kind.likenesses[mark];
        const bool looksCovered = covered < 0.6F * open && covered < 3 * sameGround;
        const bool looksOpen = open < 0.6F * covered;
        if (looksCovered && lead < 0.08F)
            kind.symbol = mark;
        else if (looksOpen && mark != Mine && mark != Cross && lead > -0.05F)
            kind.symbol = number;
        const bool isRedFlag = !kind.isNumber() && kind.symbol != Cross && looksCovered && kind.isRed();
        const bool hasExploded = !kind.isNumber() && kind.look.ground.face.red > 50 && kind.cells.size() == 1;
        if (isRedFlag || hasExploded)
            kind.symbol = hasExploded ? Mine : Flag;
        else if (!kind.isClear() || isUnsure(kind, lead, looksCovered))
            reading_.doubt(kind);
    }

    /// `lead` is that of the likeliest number over the likeliest mark.
    static bool isUnsure(const Kind& kind, float lead, bool looksCovered) {
        if (kind.isNumber())
            return kind.likeness() < 0.9F && kind.likenesses[Mine] > kind.likeness() - 0.03F;
        // Many lost games show their mines on open cells, and a small digit blurs into one.
        const float mostLead = !looksCovered && kind.cells.size() <= 2 ? -0.025F : 0;
        return lead > mostLead || (kind.symbol == Flag && !looksCovered && kind.likeness() < 0.88F);
    }

    struct Verdict {
        bool isCovered;
        bool isToss; ///< The looks leave it open, or speak against it.
    };

    Verdict verdictOn(const Region& region) const {
        if (region.mustBeCovered) {
            const auto looksOpen = [&](int cell) { return fromOpen_[cell] < sameGround / 2; };
            return {true, 2 * std::ranges::count_if(region.border, looksOpen) > std::ssize(region.border)};
        }
        const float covered = meanOf(fromCovered_, region.border);
        const float open = meanOf(fromOpen_, region.border);
        // Numbers seldom have no use for a long border of covered cells, so it must look the part.
        if (region.border.size() > 3)
            return {covered < 0.4F * open, covered < 0.8F * open && covered > 0.4F * open - 3};
        // Where each number has a ground of its own, a blank cell is like neither them nor the covered ones.
        const bool isNear = covered < 1.5F * open + 1 && open < 1.5F * covered + 1;
        return {covered < (covered < 1.5F * sameGround ? 1 : 0.7F) * open,
                isNear && covered < std::max(open, 2 * sameGround)};
    }

    void settle(const Region& region) {
        const auto [isCovered, isToss] = verdictOn(region);
        const auto& own = isCovered ? fromCovered_ : fromOpen_;
        const auto& other = isCovered ? fromOpen_ : fromCovered_;
        const bool isMixed = std::ranges::any_of(region.cells, [&](int cell) {
            return other[cell] < sameGround && own[cell] > 2 * other[cell] + sameGround / 2;
        });
        for (const int cell : region.cells) {
            if (!isCovered)
                reading_.position.open(cell, 0);
            if (isToss || (isMixed && own[cell] > other[cell] / 2))
                reading_.doubts.insert(cell);
        }
    }

    /// Finds what lies over the board. A skin may shade from one corner to another, so a cell is strange only
    /// if no small steps lead to it from a usual one. One alone is the cell under the pointer.
    void doubtStrangeCells() {
        std::vector<bool> isStrange(size_.cells());
        std::vector<int> usual;
        for (int cell = 0; cell < size_.cells(); ++cell) {
            isStrange[cell] = kindAt_[cell] == nullptr && !reading_.position.isOpen(cell) &&
                              fromCovered_[cell] > 2 * sameGround;
            if (!isStrange[cell])
                usual.push_back(cell);
        }
        for (size_t next = 0; next < usual.size(); ++next) {
            const Ground& ground = tiles_[usual[next]].ground;
            size_.forEachAround(usual[next], [&](int cell) {
                if (isStrange[cell] && ground.distanceTo(tiles_[cell].ground) < sameGround) {
                    isStrange[cell] = false;
                    usual.push_back(cell);
                }
            });
        }
        // What a program draws for a cell comes again and again. A message over the board does not.
        for (const Kind& kind : reading_.kinds)
            if (kind.cells.size() <= 3 && reading_.doubts.contains(kind.cells[0]))
                for (const int cell : kind.cells)
                    isStrange[cell] = true;
        for (int cell = 0; cell < size_.cells(); ++cell)
            if (isStrange[cell])
                doubtBetween(size_.pointOf(cell), isStrange);
    }

    void doubtBetween(Point from, const std::vector<bool>& isStrange) {
        const QRect board(0, 0, size_.columns, size_.rows);
        QRect between;
        for (int near = 0; near < 11 * 5; ++near) {
            const Point to = from + Point{near % 11 - 5, near / 11 - 2};
            if (to != from && size_.contains(to) && isStrange[size_.cellAt(to)])
                between |= QRect(from.x - 1, from.y - 1, 3, 3) | QRect(to.x - 1, to.y - 1, 3, 3);
        }
        between &= board;
        for (int y = between.top(); y <= between.bottom(); ++y)
            for (int x = between.left(); x <= between.right(); ++x)
                reading_.doubts.insert(size_.cellAt({x, y}));
    }

    Size size_;
    std::span<const Tile> tiles_;
    Reading reading_;
    std::vector<const Kind*> kindAt_;
    std::vector<Region> regions_;
    std::vector<float> fromCovered_; ///< By cell: how far its ground is from those that are surely covered.
    std::vector<float> fromOpen_;
};

} // namespace

void Reading::show(const Kind& kind) {
    for (const int cell : kind.cells) {
        if (kind.isNumber())
            position.open(cell, kind.symbol);
        else if (kind.symbol == Flag || kind.symbol == Cross)
            position.flag(cell);
        else
            position.cover(cell);
    }
}

Reading readingOf(Size size, std::span<const Tile> tiles, std::vector<Kind> kinds) {
    return Reader(size, tiles, std::move(kinds)).read();
}

} // namespace puzzlebox::mines::screenshot
