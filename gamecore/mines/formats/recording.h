#pragma once

#include "gamecore/files/formats.h"
#include "gamecore/mines/model/layout.h"

namespace puzzlebox::mines {

constexpr int mostMouseEvents = 1'000'000;
constexpr std::int64_t longestReplayMs = std::int64_t{30} * 24 * 60 * 60 * 1000;

struct MouseEvent {
    /// The first seven are in the order of Pointer::Action, and the first twelve in that of EVF's codes.
    enum class Kind : std::uint8_t {
        Move,
        LeftDown,
        LeftUp,
        RightDown,
        RightUp,
        MiddleDown,
        MiddleUp,
        EarlyFlag,  ///< Placed before the recording began.
        BothDown,   ///< Whichever button was up went down.
        LeftChange, ///< A press or a release; the file does not say which.
        RightChange,
        MiddleChange,
        ShiftLeftDown, ///< Its release chords.
        SwitchQuestionMarks
    };

    Kind kind = Kind::Move;
    std::int64_t ms = 0;
    Point at; ///< In pixels from the board's top left corner.
};

/// A game as the replay formats hold it: the mines, and what the mouse did.
struct Recording {
    Layout layout;
    int cellPixels = 16;
    bool questionMarks = false;
    bool clickChords = false;
    QString player;
    std::vector<MouseEvent> events;
    std::optional<qint64> date; ///< As in Imported.
    bool helped = false;        ///< The file says so.

    /// Refuses an event past the limits.
    Result<> add(MouseEvent event);
    Point middleOf(Point cell) const {
        return {cell.x * cellPixels + cellPixels / 2, cell.y * cellPixels + cellPixels / 2};
    }
};

/// Plays the mouse events by our own rules. The clock starts with the release that opens the first cell.
Imported play(const Recording& recording);

Error endsEarly(const QString& format);
Error unknownEvent(const QString& format, int code, qsizetype offset);

} // namespace puzzlebox::mines
