#pragma once

#include "gamecore/play/event.h"

namespace puzzlebox::mines {

/// Whether a button goes down.
constexpr bool isPress(Pointer::Action action) {
    using enum Pointer::Action;
    return action == LeftDown || action == RightDown || action == MiddleDown;
}

/// Which mouse buttons are down, going by the presses and releases so far.
class HeldButtons {
public:
    void follow(Pointer::Action action) {
        held_ = isPress(action) ? held_ | buttonOf(action) : held_ & ~buttonOf(action);
    }

    bool isEmpty() const { return held_ == 0; }
    /// Whether the button that `action` presses or releases is down.
    bool has(Pointer::Action action) const { return (held_ & buttonOf(action)) != 0; }
    bool hasOnly(Pointer::Action action) const { return has(action) && held_ == buttonOf(action); }

private:
    static constexpr unsigned buttonOf(Pointer::Action action) {
        return action == Pointer::Action::Move ? 0 : 1U << (static_cast<unsigned>(action) - 1) / 2;
    }

    unsigned held_ = 0;
};

} // namespace puzzlebox::mines
