#include "gamecore/mines/coach/explanation.h"

#include "gamecore/base/text.h"
#include "gamecore/mines/coach/bound.h"
#include "gamecore/mines/coach/supposition.h"

namespace puzzlebox::mines {
namespace {

using Cells = std::vector<int>;

class Explainer {
public:
    Explainer(const Deduction& step, const Position& position, const Cells& mines, const Cells& safe,
              Naming naming)
        : step_(step), position_(position), words_(position, naming), naming_(naming) {
        if (step.pattern == Pattern::Count)
            demands_.push_back({{}, step.minesLeft, cellsWithout(cellsWithout(coveredCells(), mines), safe)});
        for (const Clue& clue : step.clues)
            demands_.push_back({clue.cell, clue.need, cellsOf(clue, position.size())});
    }

    std::vector<Explanation> run() {
        if (step_.pattern == Pattern::Count && step_.minesLeft > 0)
            say((step_.minesLeft < position_.mineCount()
                     ? HintText::tr("Besides the mines that are marked, the whole board has %1 left.")
                     : HintText::tr("The whole board has %1 left to find."))
                    .arg(minesText(step_.minesLeft)),
                {});
        if (step_.pattern == Pattern::Single)
            single(demands_.front());
        else if (const auto bound = boundSettling(step_.cell, step_.mine, demands_))
            conclude(*bound);
        else
            suppose();
        return std::move(pages_);
    }

private:
    Cells coveredCells() const {
        Cells cells;
        for (int cell = 0; cell < position_.size().cells(); ++cell)
            if (!position_.isOpen(cell))
                cells.push_back(cell);
        return cells;
    }

    void say(const QString& sentence, Explanation page) {
        page.sentence = sentence;
        page.sentence[0] = sentence[0].toUpper();
        pages_.push_back(std::move(page));
    }

    Explanation& settle(Explanation& page, const Cells& cells) const {
        (step_.mine ? page.mined : page.safe) = cells;
        return page;
    }

    int foundBy(const Demand& demand) const {
        return demand.number ? position_.number(*demand.number) - demand.need : 0;
    }

    QString needOf(const Demand& demand) const {
        return foundBy(demand) > 0 ? moreMinesText(demand.need) : minesText(demand.need);
    }

    /// Marks the demand's number on the page, and names it.
    QString name(const Demand& demand, bool ringed, Explanation& page) const {
        if (!demand.number)
            return HintText::tr("the whole board");
        (ringed ? page.ringed : page.boxed).push_back(*demand.number);
        return words_.number(*demand.number, ringed ? Sign::Ringed : Sign::Boxed);
    }

    QString name(const Cells& cells, bool shaded, Explanation& page) const {
        (shaded ? page.shaded : page.striped) = cells;
        return words_.cells(cells, shaded ? Sign::Shaded : Sign::Striped);
    }

    void single(const Demand& demand) {
        Explanation page;
        const QString number = name(demand, true, page);
        settle(page, demand.cells);
        if (!step_.mine && foundBy(demand) == 0)
            say(HintText::tr("%1 touches no mine, so all the cells around it are safe.").arg(number), page);
        else if (!step_.mine)
            say(HintText::tr("%1 already touches %2, so the other cells around it are safe.")
                    .arg(number, minesText(foundBy(demand))),
                page);
        else if (demand.need == 1)
            say(HintText::tr("%1 needs %2, and only one cell around it is left to hold it.")
                    .arg(number, needOf(demand)),
                page);
        else
            say(HintText::tr("%1 needs %2 and has just that many cells left, so they are all mines.")
                    .arg(number, needOf(demand)),
                page);
    }

    void reduce(const Demand& demand, bool ringed) {
        // A count goes round many numbers, and whoever has come that far can take mines off them.
        if (foundBy(demand) == 0 || step_.pattern == Pattern::Count ||
            std::ranges::count(reduced_, &demand) > 0)
            return;
        reduced_.push_back(&demand);
        Explanation page;
        const QString number = name(demand, ringed, page);
        say(HintText::tr("%1 already touches %2, so it needs %3.")
                .arg(number, minesText(foundBy(demand)), needOf(demand)),
            page);
    }

    /// Tells the reasons for a bound, which wear the other mark than it does, and sums them up.
    Bound tellReasons(const Bound& bound, bool ringed) {
        Bound sum;
        for (const Bound& reason : bound.reasons) {
            tell(reason, !ringed);
            sum.mines += reason.mines;
            if (reason.atLeast && !sum.cells.empty())
                pages_.back().sentence = HintText::tr("%1 That makes at least %2 so far.")
                                             .arg(pages_.back().sentence, minesText(sum.mines));
            sum.cells.insert(sum.cells.end(), reason.cells.begin(), reason.cells.end());
        }
        std::ranges::sort(sum.cells);
        reduce(*bound.from, ringed);
        return sum;
    }

    void tell(const Bound& bound, bool ringed) {
        const Demand& demand = *bound.from;
        const Bound known = tellReasons(bound, ringed);
        Explanation page;
        const QString number = name(demand, ringed, page);
        const QString cells = name(bound.cells, ringed, page);
        const QString mines = minesText(bound.mines);
        if (!bound.reasons.empty()) {
            const QString others = name(known.cells, !ringed, page);
            QString sentence = HintText::tr("With at least %1 in %2, %3 can have at most %4 in %5.");
            if (bound.atLeast)
                sentence = known.mines + bound.mines < demand.need
                               ? HintText::tr("With at most %1 in %2, %3 must have at least %4 in %5, even "
                                              "if its other cells are all mines.")
                               : HintText::tr("With at most %1 in %2, %3 must have at least %4 in %5.");
            say(sentence.arg(minesText(known.mines), others, number, mines, cells), page);
        } else if (!bound.atLeast) {
            say(HintText::tr("%1 needs just %2, so at most %3 can be in %4.")
                    .arg(number, needOf(demand), mines, cells),
                page);
        } else if (bound.cells == demand.cells) {
            say(HintText::tr("%1 needs %2, and has room only in %3.").arg(number, needOf(demand), cells),
                page);
        } else {
            say(HintText::tr(
                    "%1 needs %2 and its other cells can hold only %3, so at least %4 must be in %5.")
                    .arg(number, needOf(demand), minesText(demand.need - bound.mines), mines, cells),
                page);
        }
    }

    void conclude(const Bound& bound) {
        const Demand& demand = *bound.from;
        const Bound known = tellReasons(bound, false);
        Explanation page;
        settle(page, bound.cells);
        if (bound.reasons.empty() && demand.number)
            return single(demand);
        if (bound.reasons.empty())
            return say(step_.mine
                           ? HintText::tr("Just that many cells are left, so they are all mines.")
                           : HintText::tr("Every mine has been found, so all the other cells are safe."),
                       page);
        const QString number = name(demand, false, page);
        const QString cells = name(known.cells, true, page);
        if (!step_.mine && !demand.number)
            say(HintText::tr("That puts all the mines that are left in %1, so every other cell is safe.")
                    .arg(cells),
                page);
        else if (!step_.mine)
            say(HintText::tr("%1 gets %2 from %3 and needs no more, so the other cells around it are safe.")
                    .arg(number, minesText(demand.need), cells),
                page);
        else
            say((bound.mines == 1
                     ? HintText::tr("%1 needs %2 and gets at most %3 from %4, so its last cell is a mine.")
                     : HintText::tr(
                           "%1 needs %2 and gets at most %3 from %4, so all its other cells are mines."))
                    .arg(number, needOf(demand), minesText(known.mines), cells),
                page);
        if (!step_.mine && step_.clues.size() == 2)
            mirror(known.cells);
    }

    Cells coveredAround(int number) const {
        Cells cells;
        position_.size().forEachAround(number, [&](int cell) {
            if (!position_.isOpen(cell))
                cells.push_back(cell);
        });
        return cells;
    }

    /// A 1-2-1 or 1-2-2-1 is told whole, as the 1-2 from each end, in place of the half that would do.
    void mirror(const Cells& shared) {
        if (naming_ != Naming::Lit ||
            (step_.pattern != Pattern::OneTwoOne && step_.pattern != Pattern::OneTwoTwoOne))
            return;
        Cells line = lineThrough(step_.clues.front(), step_.clues.back(), position_);
        if (line.front() != step_.clues.front().cell)
            std::ranges::reverse(line);
        const int farTwo = line[line.size() - 2];
        const Cells near = coveredAround(line.front());
        const Cells far = coveredAround(line.back());
        const Cells first = cellsWithout(coveredAround(line[1]), near);
        const Cells second = cellsWithout(coveredAround(farTwo), far);
        if (first.size() != 1 || second.size() != 1 || sharedCells(first, far).empty() ||
            sharedCells(second, near).empty())
            return;
        const QString one = words_.number(line.front(), Sign::Ringed);
        const QString two = words_.number(line[1], Sign::Boxed);
        const QString cells = words_.cells(shared, Sign::Shaded);
        const Cells mines{std::min(first[0], second[0]), std::max(first[0], second[0])};
        Cells safe;
        std::ranges::set_union(cellsWithout(near, mines), cellsWithout(far, mines), std::back_inserter(safe));
        pages_.clear();
        say(HintText::tr("%1 needs just %2, so at most %3 can be in %4.")
                .arg(one, minesText(1), minesText(1), cells),
            {.ringed = {line.front()}, .shaded = shared});
        say(HintText::tr("%1 needs %2 and gets at most %3 from %4, so its last cell is a mine.")
                .arg(two, minesText(2), minesText(1), cells),
            {.boxed = {line[1]}, .shaded = shared, .mined = first});
        say(HintText::tr("Read the other way, %1 and %2 show a second mine for the same reason.")
                .arg(one, two),
            {.ringed = {line.back()},
             .boxed = {farTwo},
             .shaded = cellsWithout(sharedCells(far, coveredAround(farTwo)), first),
             .foundMines = first,
             .mined = second});
        say(HintText::tr("Now each %1 has its mine, so the other cells around them are safe.")
                .arg(textOf(Sign::Ringed, 1)),
            {.ringed = {line.front(), line.back()}, .foundMines = mines, .safe = safe});
    }

    void suppose() {
        const std::vector<Thought> thoughts = refutation(step_.cell, step_.mine, demands_);
        std::vector<Explanation> supposed(1); // What is supposed at each depth.
        for (const Thought& thought : thoughts) {
            if (thought.kind == Thought::Kind::Suppose)
                supposed.push_back(Explanation(supposed.back()));
            else if (thought.kind == Thought::Kind::Instead)
                supposed.pop_back();
            std::ranges::copy(thought.cells, std::back_inserter(thought.mine ? supposed.back().supposedMines
                                                                             : supposed.back().supposedSafe));
            Explanation page = supposed.back();
            page.shaded = thought.cells;
            for (const Demand* demand : thought.demands)
                if (demand->number)
                    page.ringed.push_back(*demand->number);
            say(sentenceOf(thought, page, supposed.size() > 2), page);
        }
        Explanation page;
        if (thoughts.empty()) {
            page.ringed = step_.numbers();
            const QString cell = name(Cells{step_.cell}, true, page);
            say((step_.mine
                     ? HintText::tr(
                           "There are too many cases to show, but every way to satisfy %1 puts a mine in %2.")
                     : HintText::tr(
                           "There are too many cases to show, but no way to satisfy %1 puts a mine in %2."))
                    .arg(words_.ringed(page.ringed), cell),
                page);
            page = {};
        }
        say(step_.mine ? HintText::tr("So the cell that we began with cannot be safe: it is a mine.")
                       : HintText::tr("So the cell that we began with cannot be a mine: it is safe."),
            settle(page, {step_.cell}));
    }

    QString sentenceOf(const Thought& thought, const Explanation& page, bool nested) const {
        const QString cells = words_.cells(thought.cells, Sign::Shaded);
        const QString numbers =
            page.ringed.empty() ? HintText::tr("the whole board") : words_.ringed(page.ringed);
        switch (thought.kind) {
        case Thought::Kind::Suppose:
            if (nested)
                return HintText::tr("To go on, try a mine in %1 as well.").arg(cells);
            return (thought.mine ? HintText::tr("What if %1 were a mine?")
                                 : HintText::tr("What if %1 were safe?"))
                .arg(cells);
        case Thought::Kind::Then:
            return (thought.mine
                        ? HintText::tr("Then %1 would need every cell that it has left: %2 would be mined.")
                        : HintText::tr("Then %1 would have all its mines: %2 would be safe."))
                .arg(numbers, cells);
        case Thought::Kind::Instead:
            return HintText::tr("That try failed, so %1 would have to be safe.").arg(cells);
        case Thought::Kind::Fails: break;
        }
        if (thought.demands.size() > 1)
            return (thought.mine
                        ? HintText::tr("But then %1 would need more mines than are left.")
                        : HintText::tr(
                              "But then %1 would leave more mines over than the other cells can hold."))
                .arg(numbers);
        return (thought.mine ? HintText::tr("But then %1 would have too many mines.")
                             : HintText::tr("But then %1 would have too few cells left for its mines."))
            .arg(numbers);
    }

    const Deduction& step_;
    const Position& position_;
    Wording words_;
    Naming naming_;
    std::vector<Demand> demands_;
    std::vector<const Demand*> reduced_;
    std::vector<Explanation> pages_;
};

} // namespace

std::vector<Explanation> explain(const Deduction& step, const Position& position,
                                 const std::vector<int>& mines, const std::vector<int>& safe, Naming naming) {
    return Explainer(step, position, mines, safe, naming).run();
}

} // namespace puzzlebox::mines
