#pragma once

#include "gamecore/mines/model/layout.h"
#include "gamecore/mines/model/position.h"
#include "gamecore/play/game.h"

namespace puzzlebox::mines {

enum class Mark : std::uint8_t { None, Flag, Question };

/// A layout in play: which cells are open and which are marked.
class Field {
public:
    explicit Field(Layout layout);

    const Layout& layout() const { return layout_; }
    Size size() const { return layout_.size(); }
    bool isOpen(int cell) const { return (cells_[cell] & openBit) != 0; }
    /// An open cell has none.
    Mark markOf(int cell) const {
        return isOpen(cell) ? Mark::None : static_cast<Mark>(cells_[cell] & markBits);
    }
    /// Covered, and not protected by a flag.
    bool canOpen(int cell) const { return (cells_[cell] & (openBit | flagBit)) == 0; }
    int flagCount() const { return flags_; }
    int openSafeCells() const { return openSafeCells_; }
    int safeCells() const { return size().cells() - layout_.mineCount(); }
    Status status() const;

    /// Opens the cell and floods on from blank ones, never through a flag. Returns the cells opened.
    std::vector<int> open(int cell);
    /// Opens the neighbours of an open cell that has as many flags around it as its number.
    std::vector<int> chord(int cell);
    /// Takes back an open or a chord.
    void cover(std::span<const int> cells);
    /// The cell must be covered.
    void setMark(int cell, Mark mark);

private:
    // A cell keeps its Mark under the open bit, so covering it again restores a question mark.
    static constexpr auto flagBit = static_cast<std::uint8_t>(Mark::Flag);
    static constexpr std::uint8_t markBits = 3;
    static constexpr std::uint8_t openBit = 4;

    std::vector<int> openAll(std::span<const int> starts);
    void flood(int start, std::vector<int>& opened);
    void reveal(int cell, std::vector<int>& opened) {
        cells_[cell] |= openBit;
        opened.push_back(cell);
    }

    Layout layout_;
    std::vector<std::uint8_t> cells_;
    int flags_ = 0;
    int openSafeCells_ = 0;
    int openMines_ = 0;
};

/// What a player sees after opening `start` on a covered board.
Position positionAfterOpening(const Layout& layout, int start);

} // namespace puzzlebox::mines
