#include "gamecore/slide/coach/slide_trainer.h"

#include "gamecore/slide/coach/par.h"
#include "gamecore/slide/coach/splits.h"
#include "gamecore/slide/game/slide_game.h"

namespace puzzlebox::slide {

std::vector<Choice> SlideTrainer::parts() const {
    return stageNames();
}

Summary SlideTrainer::summarise(const History& history, const Job& job) const {
    Summary summary;
    if (const Splits splits = splitsOf(history, history.lastMs()); splits.stages.size() > 1)
        for (const Split& split : splits.stages)
            summary.parts.push_back({split.name.key, split.ms});
    Budget budget(parNodes, job);
    const Par par = parOf(history.game().as<SlideGame>().start(), solver_, budget);
    summary.figures["par"] = parAfter(par, history.score(history.lastMs())).steps;
    return summary;
}

} // namespace puzzlebox::slide
