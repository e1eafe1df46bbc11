#include "gamecore/mines/game/buttons.h"

namespace puzzlebox::mines {
namespace {

bool clickChords(const Field& field, int cell, const ButtonSettings& settings) {
    return field.isOpen(cell) && (settings.clickChords || settings.flagMode);
}

} // namespace

Move nextMark(const Field& field, int cell, bool questionMarks) {
    if (field.markOf(cell) == Mark::None)
        return moveOf(Action::Flag, cell);
    return moveOf(field.markOf(cell) == Mark::Flag && questionMarks ? Action::Question : Action::Unmark,
                  cell);
}

std::optional<Move> Buttons::handle(Pointer::Action action, int cell, const Field& field,
                                    const ButtonSettings& settings) {
    held_.follow(action);
    if (action == Pointer::Action::Move)
        return std::nullopt;
    if (!isPress(action))
        return release(action == Pointer::Action::LeftUp, cell, field, settings);
    if (action == Pointer::Action::MiddleDown || !held_.hasOnly(action))
        armed_ = Armed::Chord;
    else if (action == Pointer::Action::LeftDown)
        armed_ = Armed::Click;
    else if (cell >= 0 && !field.isOpen(cell))
        return nextMark(field, cell, settings.questionMarks);
    return std::nullopt;
}

std::optional<Move> Buttons::release(bool isLeft, int cell, const Field& field,
                                     const ButtonSettings& settings) {
    if (armed_ == Armed::Click && !isLeft)
        return std::nullopt;
    const Armed fired = std::exchange(armed_, Armed::Nothing);
    if (fired == Armed::Nothing || cell < 0)
        return std::nullopt;
    if (fired == Armed::Chord || clickChords(field, cell, settings))
        return moveOf(Action::Chord, cell);
    return settings.flagMode ? nextMark(field, cell, settings.questionMarks) : moveOf(Action::Open, cell);
}

std::vector<int> Buttons::pressedCells(int cell, const Field& field, const ButtonSettings& settings) const {
    std::vector<int> pressed;
    if (armed_ == Armed::Nothing || cell < 0)
        return pressed;
    const auto press = [&](int next) {
        if (field.canOpen(next))
            pressed.push_back(next);
    };
    press(cell);
    if (armed_ == Armed::Chord || clickChords(field, cell, settings))
        field.size().forEachAround(cell, press);
    return pressed;
}

} // namespace puzzlebox::mines
