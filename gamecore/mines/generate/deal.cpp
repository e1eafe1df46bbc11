#include "gamecore/mines/generate/deal.h"

#include "gamecore/base/text.h"
#include "gamecore/mines/generate/repair.h"
#include "gamecore/mines/generate/trial.h"

namespace puzzlebox::mines {
namespace {

/// Boards of one technique are rarer, and get longer.
constexpr int patienceForTechnique = 50;
/// Repair that has stopped getting further starts again from a new layout.
constexpr int repairsWithoutGain = 60;
/// What setting up a play costs, whatever the board's size.
constexpr int workPerPlay = 20;

/// Draws layouts evenly from those that keep the start clear.
class Deck {
public:
    Deck(const Spec& spec, Random& random) : size_(spec.size), mines_(spec.mines), random_(random) {
        const Point start = size_.pointOf(spec.start.value());
        const int reach = spec.deal == Deal::Classic ? 0 : 1;
        cells_.reserve(size_.cells());
        for (int y = 0; y < size_.rows; ++y)
            for (int x = 0; x < size_.columns; ++x)
                if (std::abs(x - start.x) > reach || std::abs(y - start.y) > reach)
                    cells_.push_back(size_.cellAt({x, y}));
    }

    Layout draw() {
        const int count = static_cast<int>(cells_.size());
        for (int drawn = 0; drawn < mines_; ++drawn)
            std::swap(cells_[drawn], cells_[drawn + random_.below(count - drawn)]);
        return {size_, lastMines()};
    }

    std::span<const int> lastMines() const { return std::span(cells_).first(mines_); }

private:
    Size size_;
    int mines_;
    Random& random_;
    std::vector<int> cells_;
};

/// Whether a mine could swap with the safe cell beside it and change no number. Such a coin toss spoils
/// most unfair boards, and finding it costs far less than playing up to it.
bool hasCoinToss(const Layout& layout, std::span<const int> mines) {
    const Size size = layout.size();
    const auto tells = [&](Point at) { return size.contains(at) && !layout.isMine(size.cellAt(at)); };
    return std::ranges::any_of(mines, [&](int cell) {
        const Point mine = size.pointOf(cell);
        return std::ranges::any_of(std::array<Point, 4>{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}}, [&](Point way) {
            const Point across{way.y, way.x};
            const auto lineTells = [&](Point at) {
                return tells(at) || tells(at + across) || tells(at - across);
            };
            return !lineTells(mine - way) && tells(mine + way) && !lineTells(mine + way + way);
        });
    });
}

bool isTwoAcross(Size size) {
    return std::min(size.columns, size.rows) == 2;
}

class FairDealer {
public:
    FairDealer(const Spec& spec, Random& random, const Job& job, std::int64_t budget)
        : spec_(spec), random_(random), job_(job), budget_(budget), deck_(spec, random),
          trial_(spec.size, spec.mines) {}

    std::optional<Layout> drawAgain() {
        const std::int64_t draws =
            cellsDrawnBeforeRepair * (spec_.technique ? patienceForTechnique : 1) / spec_.size.cells();
        for (std::int64_t drawn = 0; drawn < draws && mayGoOn(); ++drawn) {
            Layout layout = deck_.draw();
            if (!hasCoinToss(layout, deck_.lastMines()) && suits(play(layout)))
                return layout;
        }
        return std::nullopt;
    }

    std::optional<Layout> drawAndRepair() {
        Layout layout = deck_.draw();
        int fewestUnknown = spec_.size.cells();
        for (int patience = repairsWithoutGain; patience > 0 && mayGoOn(); --patience) {
            if (const auto hardest = play(layout))
                return suits(hardest) ? std::optional(layout) : std::nullopt;
            if (trial_.knowledge().unknownCount() < fewestUnknown) {
                fewestUnknown = trial_.knowledge().unknownCount();
                patience = repairsWithoutGain;
            }
            layout = repaired(layout, trial_.knowledge(), *spec_.start, random_);
        }
        return std::nullopt;
    }

    bool mayGoOn() {
        dealt_ += workPerPlay + spec_.size.cells() / 2;
        const std::int64_t spent = dealt_ + trial_.work();
        job_.report(std::min(1.0, static_cast<double>(spent) / static_cast<double>(budget_)));
        return spent < budget_ && !job_.cancelled();
    }

private:
    std::optional<Technique> play(const Layout& layout) {
        return trial_.play(layout, *spec_.start, spec_.technique.value_or(Technique::Count));
    }

    bool suits(std::optional<Technique> hardest) const {
        return hardest && (!spec_.technique || hardest == spec_.technique);
    }

    const Spec& spec_;
    Random& random_;
    const Job& job_;
    std::int64_t budget_;
    Deck deck_;
    Trial trial_;
    std::int64_t dealt_ = 0;
};

} // namespace

int roomForMines(Size size, int start, Deal deal) {
    int room = size.cells() - 1;
    if (deal != Deal::Classic)
        size.forEachAround(start, [&](int) { --room; });
    return room;
}

bool hasLoneMine(Size size, int mines) {
    return isTwoAcross(size) && mines % 2 == 1;
}

int reliableMines(Size size) {
    // The larger the board, the more places must come right at once.
    const int percent = size.cells() <= 2500 ? 45 : (size.cells() <= 10'000 ? 38 : 30);
    return size.cells() * percent / 100;
}

Result<Layout> dealLayout(const Spec& spec, Random& random, const Job& job, std::int64_t budget) {
    if (spec.mines > roomForMines(spec.size, spec.start.value(), spec.deal))
        return Error{spec.deal == Deal::Classic
                         ? MinesText::tr("There are too many mines to leave the first cell safe.")
                         : MinesText::tr("There are too many mines for the first click to open an area. "
                                         "Try fewer mines, or the Classic deal.")};
    if (spec.deal != Deal::NoGuess)
        return Deck(spec, random).draw();
    if (hasLoneMine(spec.size, spec.mines))
        return Error{
            MinesText::tr("On a board two cells across, an odd number of mines always needs a guess. "
                          "Try an even number, or the Safe opening deal.")};
    // Its mines then stand in walls, which one number shows and only the count sees past.
    if (isTwoAcross(spec.size) && (spec.technique == Technique::Pair || spec.technique == Technique::Chain))
        return Error{MinesText::tr("A board two cells across never needs this technique. Try a wider one.")};

    FairDealer dealer(spec, random, job, budget);
    std::optional<Layout> layout = dealer.drawAgain();
    while (!layout && dealer.mayGoOn())
        layout = dealer.drawAndRepair();
    if (layout)
        return *std::move(layout);
    if (job.cancelled())
        return cancellation();
    return Error{spec.technique
                     ? MinesText::tr("No board of this size that needs just this technique was found. "
                                     "Try another technique, or another number of mines.")
                     : MinesText::tr("No board this dense that needs no guessing was found. "
                                     "Try fewer mines, or the Safe opening deal.")};
}

} // namespace puzzlebox::mines
