#include "gamecore/mines/coach/proof_json.h"

#include "gamecore/base/text.h"
#include "gamecore/mines/coach/clue_search.h"
#include "gamecore/mines/coach/explanation.h"
#include "gamecore/mines/model/position_json.h"

#include <QJsonObject>

namespace puzzlebox::mines {
namespace {

/// Trying each step costs a pass over the board, so a count that leans on a huge one is left as it is.
constexpr size_t mostCellsToTry = 5'000'000;

/// The steps with their numbers read afresh, if each still follows from those before it.
std::optional<std::vector<Deduction>> retraced(std::vector<Deduction> steps, const Position& position) {
    Reasoner known(position);
    const Job job;
    ClueSearch search(known, job);
    for (Deduction& step : steps) {
        for (Clue& clue : step.clues)
            clue = known.clueAt(clue.cell);
        step.minesLeft = known.minesLeft();
        std::erase_if(step.mined, [&](int cell) { return !known.isUnknown(cell); });
        const std::vector<int>& claimed = step.mine ? step.mined : step.safe;
        const bool plain = step.mine && step.pattern == Pattern::Single;
        if (claimed.empty() ||
            (!plain && search.settledBy(step.clues, step.pattern == Pattern::Count, claimed) != claimed))
            return std::nullopt;
        if (step.mine)
            step.cell = step.mined.front();
        if (techniqueOf(step.pattern) == Technique::Pair)
            step.pattern = patternOf(step.clues.front(), step.clues.back(), position);
        for (const int mine : step.mined)
            known.decide(mine, true);
    }
    return steps;
}

std::vector<Deduction> neededSteps(std::vector<Deduction> steps, const Position& position) {
    // Steps that were found side by side may each claim the same mine.
    if (auto fresh = retraced(steps, position))
        steps = std::move(*fresh);
    if (steps.size() * position.size().cells() > mostCellsToTry)
        return steps;
    for (auto index = std::ssize(steps) - 2; index >= 0; --index) {
        std::vector<Deduction> others = steps;
        others.erase(others.begin() + index);
        if (auto fewer = retraced(std::move(others), position))
            steps = std::move(*fewer);
    }
    return steps;
}

QString inWords(const Deduction& step, const Position& position, const std::vector<int>& mines) {
    const Wording words(position, Naming::Coordinates);
    const std::vector<Explanation> pages = explain(step, position, mines, {}, Naming::Coordinates);
    QStringList sentences;
    for (const Explanation& page : pages)
        sentences << page.sentence;
    sentences << (step.mine ? HintText::tr("Mined: %1.").arg(words.places(pages.back().mined))
                            : HintText::tr("Safe: %1.").arg(words.places(pages.back().safe)));
    return sentences.join(' ');
}

} // namespace

QJsonArray proofToJson(const Proof& proof, const Position& position) {
    const Size size = position.size();
    QJsonArray steps;
    std::vector<int> mines;
    for (const Deduction& step : neededSteps(proof.steps, position)) {
        steps.append(QJsonObject{{"numbers", cellsToJson(size, step.numbers())},
                                 {"count", step.pattern == Pattern::Count},
                                 {"mined", cellsToJson(size, step.mined)},
                                 {"safe", cellsToJson(size, step.safe)},
                                 {"pattern", patternKeys[static_cast<size_t>(step.pattern)]},
                                 {"why", inWords(step, position, mines)}});
        for (const int mine : step.mined)
            if (const auto place = std::ranges::lower_bound(mines, mine);
                place == mines.end() || *place != mine)
                mines.insert(place, mine);
    }
    return steps;
}

} // namespace puzzlebox::mines
