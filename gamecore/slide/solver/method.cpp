#include "gamecore/slide/solver/method.h"

#include <string_view>

namespace puzzlebox::slide {
namespace {

using Kind = Aim::Kind;

/// The last two tiles of a row, which must go in together. For a column, read it mirrored in the diagonal.
///
///     home   corner
///     beside under
class Pair {
public:
    Pair(Mover& mover, int home, bool inColumn)
        : mover_(mover), inColumn_(inColumn), along_(inColumn ? mover.size().columns : 1),
          inward_(inColumn ? 1 : mover.size().columns), home_(home), corner_(home + along_),
          under_(corner_ + inward_), first_(home_ + 1), second_(corner_ + 1) {}

    void finish() {
        const bool firstIsHome = mover_.cellOf(first_) == home_;
        if (firstIsHome && mover_.gap() == corner_ && mover_.cellOf(second_) == under_) {
            aim(Kind::TurnIn, second_, corner_);
            mover_.step(under_);
        } else if (!firstIsHome || mover_.cellOf(second_) != corner_) {
            lineUp();
            turnIn();
        }
        mover_.lock(home_);
        mover_.lock(corner_);
    }

private:
    void aim(Kind kind, int tile, int target) {
        mover_.aimAt({kind, inColumn_, tile, tile == first_ ? second_ : first_, target});
    }

    void lineUp() {
        aim(Kind::Park, first_, corner_);
        mover_.carry(first_, corner_);
        mover_.lock(corner_);
        const int beside = home_ + inward_;
        if (mover_.cellOf(second_) == home_ || (mover_.gap() == home_ && mover_.cellOf(second_) == beside))
            untangle();
        aim(Kind::Follow, second_, under_);
        mover_.carry(second_, under_);
    }

    void untangle() {
        aim(Kind::Untangle, second_, under_);
        mover_.moveGapTo(home_);
        // The gap's shortest tour of the two by three cells here that frees the second and parks the first.
        for (const char way : std::string_view("rdldruuldrd")) {
            const int stride = way == 'l' || way == 'r' ? along_ : inward_;
            mover_.step(mover_.gap() + (way == 'r' || way == 'd' ? stride : -stride));
        }
    }

    void turnIn() {
        aim(Kind::TurnIn, first_, home_);
        mover_.lock(under_);
        mover_.moveGapTo(home_);
        mover_.lock(under_, false);
        mover_.step(corner_);
        aim(Kind::TurnIn, second_, corner_);
        mover_.step(under_);
    }

    Mover& mover_;
    bool inColumn_;
    int along_;
    int inward_;
    int home_;
    int corner_;
    int under_;
    int first_;
    int second_;
};

void finishLine(Mover& mover, int cell, int length, bool isColumn) {
    for (; length > 2; --length, cell += isColumn ? mover.size().columns : 1) {
        mover.aimAt({Kind::Place, isColumn, cell + 1, 0, cell});
        mover.carry(cell + 1, cell);
        mover.lock(cell);
    }
    Pair(mover, cell, isColumn).finish();
}

} // namespace

// The twelve positions of the last four cells form one ring, so going round past halfway means that the
// other way is shorter.
void circleLastThree(Mover& mover) {
    const int last = mover.size().cells() - 1;
    const int first = last - 1 - mover.size().columns;
    std::array ring{first, first + 1, last, last - 1};
    const auto isSolved = [&] { return mover.gap() == last && mover.cellOf(first + 1) == first; };
    const auto stepRound = [&] {
        mover.step(ring[(std::ranges::find(ring, mover.gap()) - ring.begin() + 1) % 4]);
    };
    mover.aimAt({Kind::Circle, false, first + 1, 0, first});
    constexpr int halfway = 6;
    for (int steps = 0; steps < halfway && !isSolved(); ++steps)
        stepRound();
    std::ranges::reverse(ring);
    while (!isSolved())
        stepRound();
}

void finishRow(Mover& mover, Point corner) {
    finishLine(mover, mover.size().cellAt(corner), mover.size().columns - corner.x, false);
}

void finishColumn(Mover& mover, Point corner) {
    finishLine(mover, mover.size().cellAt(corner), mover.size().rows - corner.y, true);
}

std::vector<Advice> taughtMethod(const Board& board, Method method) {
    const int fringes = method == Method::Fringes ? fringesIn(board.size()) : 0;
    Mover mover(board);
    Point corner;
    for (; corner.x < fringes; ++corner.x) {
        finishRow(mover, corner);
        ++corner.y;
        finishColumn(mover, corner);
    }
    for (; corner.y < board.size().rows - 2; ++corner.y)
        finishRow(mover, corner);
    for (; corner.x < board.size().columns - 2; ++corner.x)
        finishColumn(mover, corner);
    circleLastThree(mover);
    std::vector<Advice> notes = mover.notes();
    for (Advice& note : notes) {
        const Point home = board.size().pointOf(note.aim.tile - 1);
        note.aim.inFringe = std::min(home.x, home.y) < fringes;
    }
    return notes;
}

} // namespace puzzlebox::slide
