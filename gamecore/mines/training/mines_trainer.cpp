#include "gamecore/mines/training/mines_trainer.h"

#include "gamecore/base/stored_names.h"
#include "gamecore/base/text.h"
#include "gamecore/mines/coach/hint.h"
#include "gamecore/mines/game/mines_json.h"
#include "gamecore/mines/review/analysis.h"
#include "gamecore/mines/training/drill.h"

namespace puzzlebox::mines {
namespace {

constexpr const char* guessingKey = "guess";
constexpr int fewestGamesToTell = 3;
// A smaller gap to a plain move is not worth practising.
constexpr double clearlySlower = 1.25;
// Whoever takes longer than this over one move has most likely been called away.
constexpr std::int64_t longestThoughtMs = 30'000;

bool isLoss(const Analysis::Moment& moment, const History& history) {
    return history.score(0).status == Status::Lost && moment.event + 1 == history.scoredEvents();
}

/// Fast players guess on purpose, so only the mistake that lost the game is held against a pattern.
Analysis forProgress(Analysis analysis, const History& history) {
    for (Analysis::Cost& cost : analysis.byPattern)
        cost.mistakes = 0;
    for (const Analysis::Moment& moment : analysis.moments) {
        Analysis::Cost& cost =
            moment.pattern ? analysis.byPattern[static_cast<size_t>(*moment.pattern)] : analysis.guessing;
        if (moment.event < history.scoredEvents())
            cost.ms -= std::max<std::int64_t>(0, moment.thoughtMs - longestThoughtMs);
        if (moment.pattern && isLoss(moment, history))
            cost.mistakes = 1;
    }
    return analysis;
}

/// The loss, unless it was forced, and the hesitations before it.
std::vector<QJsonObject> drillsFrom(const History& history, const Analysis& analysis, const Job& job) {
    std::vector<QJsonObject> drills;
    for (const Analysis::Moment& moment : analysis.moments) {
        if (!moment.pattern || moment.event >= history.scoredEvents() ||
            (!isLoss(moment, history) && moment.kind != Remark::Kind::Slow))
            continue;
        const History before = history.replayed(moment.event, {}, job);
        const auto& game = before.game().as<MinesGame>();
        const auto drill = cutDrill(game.position(), game.field().layout(), *moment.provable, job);
        if (drill && std::ranges::count(drills, puzzleToJson(drill->puzzle)) == 0)
            drills.push_back(puzzleToJson(drill->puzzle));
    }
    // The latest first, which puts the loss before all else.
    std::ranges::reverse(drills);
    return drills;
}

class MinesTrainer final : public Trainer {
public:
    const DrillRules* drills() const override { return &drillRules(); }

    std::vector<Choice> parts() const override {
        std::vector<Choice> all;
        all.reserve(patternKeys.size() + 1);
        for (size_t index = 0; index < patternKeys.size(); ++index)
            all.push_back({patternKeys[index], titleOf(static_cast<Pattern>(index))});
        all.push_back({guessingKey, MinesText::tr("Guessing")});
        return all;
    }

    Summary summarise(const History& history, const Job& job) const override {
        // A lesson, or a position that was opened to be studied, is not how the player plays.
        if (const auto& game = history.game().as<MinesGame>(); game.lesson() || game.givenPosition())
            return {};
        const Analysis analysis = forProgress(analyse(history, job), history);
        Summary summary{.drills = drillsFrom(history, analysis, job)};
        const auto add = [&](const QString& key, const Analysis::Cost& cost) {
            if (cost.moves > 0 || cost.ms > 0)
                summary.parts.push_back({key, cost.ms, cost.moves, cost.mistakes});
        };
        for (size_t index = 0; index < patternKeys.size(); ++index)
            add(patternKeys[index], analysis.byPattern[index]);
        add(guessingKey, analysis.guessing);
        return summary;
    }

    // Single numbers take most of anybody's time, so a pattern costs only what it takes beyond one of those.
    // A mistake throws away the game so far, which is counted as a game of the usual length.
    std::optional<Weakness> weakness(std::span<const Part> totals, int games) const override {
        if (games < fewestGamesToTell)
            return std::nullopt;
        const auto each = [](const Part& part) {
            return static_cast<double>(part.ms) / std::max(1, part.times);
        };
        double plainMs = 0;
        double gameMs = 0;
        for (const Part& part : totals) {
            plainMs = part.key == patternKeys.front() ? each(part) : plainMs;
            gameMs += static_cast<double>(part.ms) / games;
        }
        std::optional<Weakness> worst;
        double most = 0;
        for (const Part& part : totals) {
            const auto pattern = fromKey<Pattern>(patternKeys, part.key);
            const double slowMs =
                each(part) > clearlySlower * plainMs ? (each(part) - plainMs) * part.times : 0;
            const double lostMs = gameMs * part.mistakes;
            if (!pattern || slowMs + lostMs <= most)
                continue;
            most = slowMs + lostMs;
            const QString sentence =
                lostMs >= slowMs
                    ? MinesText::tr("“%1” costs you most: it lost you %2 of your last %3 games.")
                          .arg(titleOf(*pattern))
                          .arg(part.mistakes)
                          .arg(games)
                    : MinesText::tr("“%1” costs you most: you take %2 s over it, and %3 s over a plain move.")
                          .arg(titleOf(*pattern))
                          .arg(each(part) / 1000, 0, 'f', 2)
                          .arg(plainMs / 1000, 0, 'f', 2);
            worst = Weakness{sentence, practiceFor(*pattern, {"beginner", {9, 9}, {{"mines", 10}}})};
        }
        return worst;
    }
};

} // namespace

const Trainer& trainer() {
    static const MinesTrainer one;
    return one;
}

} // namespace puzzlebox::mines
