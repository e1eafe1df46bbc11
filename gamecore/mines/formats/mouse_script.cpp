#include "gamecore/mines/formats/mouse_script.h"

#include "gamecore/base/text.h"
#include "gamecore/mines/formats/layouts.h"
#include "gamecore/mines/game/buttons.h"

#include <cmath>
#include <map>

namespace puzzlebox::mines {
namespace {

using MouseAction = Pointer::Action;

bool does(const Event& event, Action action) {
    return event.kind == Event::Kind::Move && event.move.action == static_cast<int>(action);
}

/// The pointer's events and the moves that still stand, timed from the first opened cell. A move that was
/// redone has the time of the redo. A question mark becomes no mark, since ms-toollib knows none.
std::vector<Event> standingEvents(const History& history) {
    std::vector<std::optional<Event>> log;
    std::vector<size_t> standing;
    std::vector<Move> undone;
    for (Event event : history.events()) {
        if (event.kind == Event::Kind::Undo) {
            undone.push_back(std::exchange(log[standing.back()], std::nullopt)->move);
            standing.pop_back();
        } else if (event.kind == Event::Kind::Redo) {
            event = {Event::Kind::Move, event.ms, undone.back()};
            undone.pop_back();
        }
        if (does(event, Action::Question))
            event.move = moveOf(Action::Unmark, event.move.cell);
        if (event.kind == Event::Kind::Move)
            standing.push_back(log.size());
        if (event.kind == Event::Kind::Move || event.kind == Event::Kind::Pointer)
            log.emplace_back(event);
    }
    log.resize(standing.empty() ? 0 : standing.back() + 1);
    std::vector<Event> events;
    for (const auto& event : log)
        if (event)
            events.push_back(*event);
    const auto first =
        std::ranges::find_if(events, [](const Event& event) { return does(event, Action::Open); });
    const std::int64_t startMs = first == events.end() ? 0 : first->ms;
    for (Event& event : events)
        event.ms = std::max<std::int64_t>(0, event.ms - startMs);
    return events;
}

/// How many events pass until no button is down. A second press of one button means a release was lost.
size_t gestureLength(std::span<const Event> events) {
    HeldButtons held;
    for (size_t index = 0; index < events.size(); ++index) {
        if (events[index].kind != Event::Kind::Pointer)
            continue;
        const MouseAction action = events[index].pointer.action;
        if (index > 0 && (held.isEmpty() || (isPress(action) && held.has(action))))
            return index;
        held.follow(action);
    }
    return events.size();
}

/// Whether other readers make the same of a gesture as ours. They part ways over the middle button together
/// with another, a chord off the board, and anything but a left click for the first cell.
bool isReadAlike(std::span<const Event> gesture, Size size, bool isFirst) {
    std::array<bool, 3> used{};
    bool leavesBoard = false;
    for (const Event& event : gesture)
        if (event.kind == Event::Kind::Pointer && event.pointer.action != MouseAction::Move) {
            used[(static_cast<size_t>(event.pointer.action) - 1) / 2] = true;
            leavesBoard = leavesBoard || event.pointer.cellIn(size) < 0;
        }
    const auto [left, right, middle] = used;
    if (isFirst)
        return !right && !middle && !leavesBoard;
    return middle ? !left && !right && !leavesBoard : !(left && right && leavesBoard);
}

class Scripter {
public:
    explicit Scripter(Recording& recording) : recording_(recording), game_(Puzzle{recording.layout}) {}

    void add(std::span<const Event> gesture, bool isLast) {
        const bool isFirst = !game_.hasBegun();
        const bool mayBeKept = !isFirst || takeEarlyMarks(gesture);
        const bool truthful =
            mayBeKept && isReadAlike(gesture, game_.size(), isFirst) && playsAsLogged(gesture, isLast);
        for (const Event& event : gesture) {
            if (event.kind == Event::Kind::Pointer)
                put(truthful ? event.pointer.action : MouseAction::Move, event.ms,
                    toPixels(event.pointer.at));
            else if (!truthful && (game_.hasBegun() || does(event, Action::Open)))
                click(event);
        }
    }

private:
    /// Readers differ over the clicks before the first opened cell, so only the flags that they left are
    /// kept.
    /// They are placed once a gesture opens that cell, and then it is true.
    bool takeEarlyMarks(std::span<const Event> gesture) {
        for (const Event& event : gesture) {
            if (does(event, Action::Open)) {
                for (const auto& [cell, move] : earlyMarks_)
                    click({Event::Kind::Move, 0, move});
                return true;
            }
            if (event.kind == Event::Kind::Move)
                earlyMarks_[event.move.cell] = event.move;
        }
        return false;
    }

    Point toPixels(Point units) const {
        const auto scaled = [&](int unit) {
            return static_cast<int>(std::floor((unit + 0.5) * recording_.cellPixels / Pointer::unitsPerCell));
        };
        return {scaled(units.x), scaled(units.y)};
    }

    void put(MouseAction press, std::int64_t ms, Point at) {
        if (recording_.events.empty() && press != MouseAction::Move)
            put(MouseAction::Move, ms, at);
        recording_.events.push_back({static_cast<MouseEvent::Kind>(press), ms, at});
    }

    /// Plays the gesture as a reader would, and takes it back unless it makes just the moves in the log.
    bool playsAsLogged(std::span<const Event> gesture, bool isLast) {
        Buttons buttons;
        std::vector<std::pair<Move, std::int64_t>> logged;
        std::vector<std::pair<Move, std::int64_t>> made;
        bool leftWasPressed = false;
        bool strayRelease = false;
        for (const Event& event : gesture) {
            if (event.kind == Event::Kind::Move) {
                logged.emplace_back(event.move, event.ms);
                continue;
            }
            const MouseAction press = event.pointer.action;
            leftWasPressed = leftWasPressed || press == MouseAction::LeftDown;
            strayRelease = strayRelease || (press == MouseAction::LeftUp && !leftWasPressed);
            const auto move = buttons.handle(press, event.pointer.cellIn(game_.size()), game_.field(), {});
            if (move && game_.play(*move))
                made.emplace_back(*move, event.ms);
        }
        // A move is logged a moment after the release that made it.
        const auto same = [](const auto& a, const auto& b) {
            return a.first == b.first && std::abs(a.second - b.second) < 50;
        };
        if (std::ranges::equal(made, logged, same) && !strayRelease && (isLast || !buttons.isAnyDown()))
            return true;
        for (size_t count = made.size(); count > 0; --count)
            game_.takeBack();
        return false;
    }

    void click(const Event& event) {
        const Move move = event.move;
        const auto press = [&](std::initializer_list<MouseAction> presses) {
            for (const MouseAction next : presses)
                put(next, event.ms, recording_.middleOf(game_.size().pointOf(move.cell)));
        };
        const auto action = static_cast<Action>(move.action);
        if (action == Action::Open)
            press({MouseAction::LeftDown, MouseAction::LeftUp});
        else if (action == Action::Chord)
            press({MouseAction::LeftDown, MouseAction::RightDown, MouseAction::LeftUp, MouseAction::RightUp});
        else if (nextMark(game_.field(), move.cell, false) == move)
            press({MouseAction::RightDown, MouseAction::RightUp});
        game_.play(move);
    }

    Recording& recording_;
    MinesGame game_;
    std::map<int, Move> earlyMarks_; ///< The last on each cell.
};

MouseScript::Mode modeOf(const Playthrough& playthrough, const MinesGame& game) {
    const auto isUndo = [](const Event& event) { return event.kind == Event::Kind::Undo; };
    if (playthrough.history.isAssisted() || std::ranges::any_of(playthrough.history.events(), isUndo))
        return MouseScript::Mode::Helped;
    const bool unseen = playthrough.origin == Origin::Fresh || playthrough.origin == Origin::Imported;
    return unseen && game.deal() == Deal::Classic ? MouseScript::Mode::Standard
                                                  : MouseScript::Mode::PriorKnowledge;
}

} // namespace

Result<MouseScript> scriptOf(const Playthrough& playthrough, int largestSide) {
    const auto& game = playthrough.history.game().as<MinesGame>();
    auto layout = layoutToExport(game, largestSide);
    if (!layout)
        return layout.error();
    if (game.lesson())
        return Error{
            FileText::tr("A lesson begins in the middle of a game, which a replay file cannot hold.")};
    if (game.isHideAndSeek())
        return Error{FileText::tr("A replay file cannot hold hide-and-seek. Save it as a Puzzlebox game.")};
    const std::vector<Event> events = standingEvents(playthrough.history);
    const auto has = [&](Action action) {
        return std::ranges::any_of(events, [=](const Event& event) { return does(event, action); });
    };
    if (!has(Action::Open))
        return Error{FileText::tr("There is no replay to export until a cell has been opened.")};
    MouseScript script{{.layout = *std::move(layout), .player = playthrough.playedBy.value_or(QString())},
                       modeOf(playthrough, game),
                       events.back().ms,
                       !has(Action::Flag)};
    Scripter scripter(script.recording);
    for (std::span rest(events); !rest.empty();) {
        const size_t length = gestureLength(rest);
        scripter.add(rest.first(length), length == rest.size());
        rest = rest.subspan(length);
    }
    if (std::ssize(script.recording.events) > mostMouseEvents || events.back().ms > longestReplayMs)
        return Error{FileText::tr("This game is too long for a replay file. Save it as .puzzlebox instead.")};
    return script;
}

} // namespace puzzlebox::mines
