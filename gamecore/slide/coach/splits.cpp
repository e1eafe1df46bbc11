#include "gamecore/slide/coach/splits.h"

#include "gamecore/base/text.h"
#include "gamecore/slide/game/slide_game.h"

namespace puzzlebox::slide {
namespace {

/// An event that moved tiles.
struct PlayedPush {
    size_t event = 0;
    int cell = 0;
};

/// Undo and redo are pushes too. Playing the log again would cost a look at every tile for each event.
std::vector<PlayedPush> pushesOf(const History& history) {
    std::vector<PlayedPush> pushes;
    std::vector<int> gaps{history.game().as<SlideGame>().start().gap()};
    size_t standing = 0;
    for (size_t index = 0; index < history.scoredEvents(); ++index) {
        const Event& event = history.events()[index];
        if (!event.changesBoard())
            continue;
        standing = event.kind == Event::Kind::Undo ? standing - 1 : standing + 1;
        if (event.kind == Event::Kind::Move) {
            gaps.resize(standing);
            gaps.push_back(event.move.cell);
        }
        pushes.push_back({index, gaps[standing]});
    }
    return pushes;
}

std::vector<Split> splitsBy(Method method, const History& history, std::span<const PlayedPush> pushes) {
    Board board = history.game().as<SlideGame>().start();
    std::vector<Split> splits;
    size_t nextEvent = 0;
    std::int64_t lastMs = 0;
    for (NamedStage& named : stagesOf(board.size(), method)) {
        Split split{std::move(named), board, pushes.empty() ? nextEvent : pushes.front().event};
        const auto isFinished = [&] { return isDone(board, split.stage); };
        for (; !pushes.empty() && !isFinished(); pushes = pushes.subspan(1)) {
            const auto [index, cell] = pushes.front();
            const Event& event = history.events()[index];
            const std::vector<int> run = board.runFrom(cell);
            board.push(cell);
            split.way.insert(split.way.end(), run.begin(), run.end());
            split.steps += event.kind == Event::Kind::Move ? static_cast<int>(run.size()) : 0;
            split.ms += history.playedMs(event.ms) - lastMs;
            lastMs = history.playedMs(event.ms);
            nextEvent = index + 1;
        }
        split.isFinished = isFinished();
        splits.push_back(std::move(split));
        if (!splits.back().isFinished)
            break;
    }
    return splits;
}

/// How many tiles had moved when so many stages were finished.
size_t movedUntil(const std::vector<Split>& splits, size_t stages) {
    if (splits.size() < stages || !splits[stages - 1].isFinished)
        return std::numeric_limits<size_t>::max();
    size_t moved = 0;
    for (const Split& split : std::span(splits).first(stages))
        moved += split.way.size();
    return moved;
}

Choice stageName(Method method, int index, bool isLast) {
    if (isLast)
        return method == Method::Rows ? Choice{"last-rows", SlideText::tr("Last rows")}
                                      : Choice{"last-tiles", SlideText::tr("Last tiles")};
    const QString number = QString::number(index + 1);
    return method == Method::Rows ? Choice{"row-" + number, SlideText::tr("Row %1").arg(number)}
                                  : Choice{"fringe-" + number, SlideText::tr("Fringe %1").arg(number)};
}

} // namespace

std::vector<NamedStage> stagesOf(Size size, Method method) {
    const int last = method == Method::Rows ? size.rows - 2 : fringesIn(size);
    std::vector<NamedStage> stages;
    std::vector<int> kept;
    for (int index = 0; index <= last; ++index) {
        Stage stage{{}, kept};
        for (int tile = 1; tile < size.cells(); ++tile) {
            const Point home = size.pointOf(tile - 1);
            if (std::min(method == Method::Rows ? home.y : std::min(home.x, home.y), last) == index)
                stage.tiles.push_back(tile);
        }
        kept.insert(kept.end(), stage.tiles.begin(), stage.tiles.end());
        stages.push_back({stageName(method, index, index == last), std::move(stage)});
    }
    return stages;
}

std::vector<Choice> stageNames() {
    std::vector<Choice> names;
    for (const Method method : {Method::Rows, Method::Fringes})
        for (int index = 0; index <= largestSide - 2; ++index)
            names.push_back(stageName(method, index, index == largestSide - 2));
    return names;
}

Splits splitsOf(const History& history, std::int64_t ms) {
    const std::vector<PlayedPush> pushes = pushesOf(history);
    Splits splits{Method::Rows, splitsBy(Method::Rows, history, pushes)};
    // With three rows or two columns, the two methods are the same.
    if (const Size size = history.game().size(); size.rows > 3 && size.columns > 2) {
        std::vector<Split> fringes = splitsBy(Method::Fringes, history, pushes);
        if (movedUntil(fringes, 1) < movedUntil(splits.stages, 2))
            splits = {Method::Fringes, std::move(fringes)};
    }
    std::int64_t sinceLastPush = history.score(ms).ms;
    for (const Split& split : splits.stages)
        sinceLastPush -= split.ms;
    splits.stages.back().ms += sinceLastPush;
    return splits;
}

} // namespace puzzlebox::slide
