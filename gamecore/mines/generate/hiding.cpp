#include "gamecore/mines/generate/hiding.h"

#include "gamecore/base/text.h"
#include "gamecore/mines/model/field.h"

namespace puzzlebox::mines {

Result<Puzzle> hideFriends(Spec spec, Random& random, const Job& job) {
    // On a tiny board some starts have no deal at all, so each gets only a short try.
    const bool isTiny = spec.size.cells() <= 50;
    const std::int64_t budget = isTiny ? 100'000 : dealBudget;
    const std::optional<int> chosenStart = spec.start;
    Error failure{
        MinesText::tr("This board has too few hiding places. Make it larger, or hide more friends.")};
    for (int tries = 0; tries < 200 && !job.cancelled(); ++tries) {
        // In the order of an ordinary deal, so that a seed gives the same layout with friends as with mines.
        Random dealing(random.next());
        spec.start = chosenStart ? *chosenStart : random.below(spec.size.cells());
        Result<Layout> layout = dealLayout(spec, dealing, job, budget);
        if (!layout) {
            failure = layout.error();
            if (isTiny)
                continue;
            break;
        }
        Field field(*layout);
        field.open(*spec.start);
        if (field.status() == Status::Playing)
            return Puzzle{
                .layout = *layout, .given = positionAfterOpening(*layout, *spec.start), .hider = spec.hider};
    }
    return failure;
}

} // namespace puzzlebox::mines
