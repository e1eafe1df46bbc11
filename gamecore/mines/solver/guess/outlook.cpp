#include "gamecore/mines/solver/guess/outlook.h"

#include "gamecore/mines/solver/overlap.h"

namespace puzzlebox::mines {

Outlook::Outlook(Reasoner known)
    : known_(std::move(known)), census_(known_.size()), inSea_(known_.size().cells(), 1), supposed_(known_),
      supposedCensus_(known_.size()) {
    takeCensus(known_, census_);
    chances_.assign(known_.size().cells(), census_.sea().chance);
    for (int box = 0; box < std::ssize(census_.frontier().boxes()); ++box)
        census_.frontier().forEachCell(box, [&](int cell) {
            unknown_.push_back(cell);
            chances_[cell] = census_.box(box).chance;
            inSea_[cell] = 0;
        });
    for (int cell = 0; cell < known_.size().cells(); ++cell)
        if (known_.isUnknown(cell) && inSea(cell))
            unknown_.push_back(cell);
    effort_ = census_.effort();
}

bool Outlook::exhausted() const {
    constexpr std::int64_t effortPerGuess = 3'000'000;
    return effort_ + census_.effort() > effortPerGuess;
}

bool Outlook::countSupposed() {
    effort_ += census_.effort() + known_.size().cells() / 64;
    supposed_.applySingles();
    if (supposed_.conflict())
        return false;
    supposedCensus_.sweep(supposed_.clues());
    return supposedCensus_.count(supposed_.unknownCount(), supposed_.minesLeft()) == Census::Outcome::Counted;
}

double Outlook::chanceOf(std::span<const int> mines, std::span<const int> safe) {
    supposed_ = known_;
    for (const int cell : mines)
        supposed_.decide(cell, true);
    for (const int cell : safe)
        supposed_.decide(cell, false);
    return countSupposed() ? supposedCensus_.layouts().over(census_.layouts()) : 0;
}

Outlook::Sequel Outlook::after(int cell, int number) {
    supposed_ = known_;
    supposed_.open(cell, number);
    if (!countSupposed())
        return {};
    Census& census = supposedCensus_;
    census.shareOut();
    applyCensus(supposed_, census);

    Sequel sequel{census.layouts().over(census_.layouts())};
    while (const auto safe = supposed_.takeSafe())
        sequel.freeCells += tellsNothing(supposed_, *safe) ? 0 : 1;
    if (sequel.freeCells > 0 || supposed_.unknownCount() == 0)
        return sequel;

    std::array<double, 2> safest{};
    const auto offer = [&](double safety) {
        safest[1] = std::max(safest[1], std::min(safest[0], safety));
        safest[0] = std::max(safest[0], safety);
    };
    if (census.seaSize() > 0 && !census.sea().possible.certain())
        safest.fill(1 - census.sea().chance);
    double safestOfAll = 0;
    for (int box = 0; box < std::ssize(census.frontier().boxes()); ++box) {
        const double safety = 1 - census.box(box).chance;
        if (safety > safest[1] && !census.box(box).possible.certain()) {
            safestOfAll = std::max(safestOfAll, safety);
            census.frontier().forEachCell(box, [&](int next) {
                if (!tellsNothing(supposed_, next))
                    offer(safety);
            });
        }
    }
    if (safest[0] == 0)
        offer(safestOfAll);
    // A second good cell is worth something, since the safest may lead nowhere.
    constexpr double secondShare = 0.2;
    sequel.safety = safest[1] == 0 ? safest[0] : (1 - secondShare) * safest[0] + secondShare * safest[1];
    return sequel;
}

bool tellsNothing(const Reasoner& known, int cell) {
    const Size size = known.size();
    const int itself = known.isUnknown(cell) ? 1 : 0;
    Around open = known.unknownAround(cell);
    for (int place = 0; place < nearPlaces && open != 0; ++place) {
        const int other = cell + stepToPlace(place, size.columns);
        if (!size.contains(other) || known.fact(other) != Reasoner::Fact::Open)
            continue;
        const Around shared = seenFromCentre[place][known.unknownAround(other)];
        const bool beside = std::abs(place % 5 - 2) <= 1 && std::abs(place / 5 - 2) <= 1;
        if ((shared & ~open) == 0 &&
            countOf[shared] + (beside ? itself : 0) == countOf[known.unknownAround(other)])
            open &= ~shared;
    }
    return open == 0;
}

} // namespace puzzlebox::mines
