#include "gamecore/mines/formats/recording.h"

#include "gamecore/base/text.h"
#include "gamecore/mines/game/buttons.h"

#include <array>
#include <cmath>

namespace puzzlebox::mines {
namespace {

using Kind = MouseEvent::Kind;
using MouseAction = Pointer::Action;

/// Spells out the events that leave unsaid which button moved, or which way.
class Mouse {
public:
    std::vector<MouseAction> pressesOf(Kind kind) {
        std::vector<MouseAction> presses = spelledOut(kind);
        for (MouseAction& press : presses) {
            if (press == MouseAction::LeftUp && std::exchange(shifted_, false))
                press = MouseAction::MiddleUp;
            held_.follow(press);
            anyLeft_ = anyLeft_ || press == MouseAction::LeftDown;
        }
        return presses;
    }

private:
    MouseAction change(MouseAction down, MouseAction up) const { return held_.has(down) ? up : down; }

    std::vector<MouseAction> spelledOut(Kind kind) {
        switch (kind) {
        case Kind::LeftUp:
            // Some programs begin to record with the first release.
            return anyLeft_ || shifted_ ? std::vector{MouseAction::LeftUp}
                                        : std::vector{MouseAction::LeftDown, MouseAction::LeftUp};
        case Kind::EarlyFlag: return {MouseAction::RightDown, MouseAction::RightUp};
        case Kind::BothDown:
            if (held_.has(MouseAction::LeftDown) || held_.has(MouseAction::RightDown))
                return {held_.has(MouseAction::LeftDown) ? MouseAction::RightDown : MouseAction::LeftDown};
            return {MouseAction::LeftDown, MouseAction::RightDown};
        case Kind::LeftChange: return {change(MouseAction::LeftDown, MouseAction::LeftUp)};
        case Kind::RightChange: return {change(MouseAction::RightDown, MouseAction::RightUp)};
        case Kind::MiddleChange: return {change(MouseAction::MiddleDown, MouseAction::MiddleUp)};
        case Kind::ShiftLeftDown: shifted_ = true; return {MouseAction::MiddleDown};
        case Kind::SwitchQuestionMarks: return {};
        default: return {static_cast<MouseAction>(kind)};
        }
    }

    HeldButtons held_;
    bool anyLeft_ = false;
    bool shifted_ = false;
};

/// The middle of the pixel, so that writing it out again gives the same pixel.
int toUnits(int pixel, int cellPixels) {
    return static_cast<int>(std::floor((pixel + 0.5) * Pointer::unitsPerCell / cellPixels));
}

} // namespace

Result<> Recording::add(MouseEvent event) {
    constexpr int farthest = 1'000'000;
    if (std::ssize(events) == mostMouseEvents)
        return Error{
            FileText::tr("The replay has more mouse events than the limit of %L1.").arg(mostMouseEvents)};
    if (event.ms > longestReplayMs)
        return Error{FileText::tr("The replay lasts longer than the limit of 30 days.")};
    event.at = {std::clamp(event.at.x, -farthest, farthest), std::clamp(event.at.y, -farthest, farthest)};
    events.push_back(event);
    return {};
}

Imported play(const Recording& recording) {
    History history(std::make_unique<MinesGame>(Puzzle{recording.layout}));
    const auto& game = history.game().as<MinesGame>();
    if (recording.helped)
        history.append({Event::Kind::Assist});
    ButtonSettings settings{recording.questionMarks, recording.clickChords};
    Buttons buttons;
    Mouse mouse;
    std::optional<std::int64_t> startMs;
    for (const MouseEvent& event : recording.events) {
        settings.questionMarks ^= event.kind == Kind::SwitchQuestionMarks;
        const std::int64_t ms = std::max(history.lastMs(), startMs ? event.ms - *startMs : 0);
        const Point at{toUnits(event.at.x, recording.cellPixels), toUnits(event.at.y, recording.cellPixels)};
        for (const MouseAction press : mouse.pressesOf(event.kind)) {
            const Pointer pointer{press, at};
            history.append({Event::Kind::Pointer, ms, {}, pointer});
            if (const auto move = buttons.handle(press, pointer.cellIn(game.size()), game.field(), settings))
                history.append({Event::Kind::Move, ms, *move});
        }
        if (!startMs && game.field().openSafeCells() > 0)
            startMs = event.ms;
        if (game.status() != Status::Playing)
            break;
    }
    return {game.puzzle(), std::move(history), recording.player, recording.date};
}

Error endsEarly(const QString& format) {
    return {FileText::tr("This %1 file is cut short: it holds less than its header says.").arg(format)};
}

Error unknownEvent(const QString& format, int code, qsizetype offset) {
    return {FileText::tr("This %1 file is damaged at byte %2: there is no event with the code %3.")
                .arg(format)
                .arg(offset)
                .arg(code)};
}

} // namespace puzzlebox::mines
