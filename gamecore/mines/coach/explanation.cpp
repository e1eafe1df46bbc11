#include "gamecore/mines/coach/explanation.h"

#include "gamecore/base/text.h"
#include "gamecore/mines/coach/balance.h"

#include <cmath>

namespace puzzlebox::mines {
namespace {

using Cells = std::vector<int>;

QString minesText(int count) {
    if (count == 0)
        return HintText::tr("no mine");
    return count == 1 ? HintText::tr("one mine") : HintText::tr("%1 mines").arg(count);
}

QString capitalised(QString sentence) {
    sentence[0] = sentence[0].toUpper();
    return sentence;
}

/// Every sentence is translated whole. What fills its gaps is always a complete noun phrase.
class Explainer {
public:
    Explainer(const Deduction& deduction, const Position& position, Naming naming)
        : deduction_(deduction), position_(position), size_(position.size()), lit_(naming == Naming::Lit) {}

    Explanation run() {
        for (const Clue& clue : deduction_.clues) {
            out_.ringed.push_back(clue.cell);
            addFoundMinesOf(clue);
        }
        switch (techniqueOf(deduction_.pattern)) {
        case Technique::Single: single(deduction_.clues.front()); break;
        case Technique::Pair: pair(); break;
        case Technique::Chain: chain(); break;
        case Technique::Count: count(); break;
        }
        out_.reason = sentences_.join(' ');
        out_.conclusion = conclusion();
        return out_;
    }

private:
    void say(const QString& sentence) { sentences_ << capitalised(sentence); }
    Cells& proved() { return deduction_.mine ? out_.mined : out_.safe; }

    void addFoundMinesOf(const Clue& clue) {
        Cells unknown = sideOf(std::array{clue}, size_)->cells;
        size_.forEachAround(clue.cell, [&](int cell) {
            if (!position_.isOpen(cell) &&
                std::ranges::count(unknown, cell) + std::ranges::count(out_.foundMines, cell) == 0)
                out_.foundMines.push_back(cell);
        });
    }

    QString places(const Cells& cells) const {
        QStringList list;
        for (const int cell : cells)
            list << QStringLiteral("[%1, %2]").arg(size_.pointOf(cell).x).arg(size_.pointOf(cell).y);
        return list.join(QStringLiteral(", "));
    }

    QString nameOf(int number) const {
        const int digit = position_.number(number);
        if (!lit_)
            return HintText::tr("the %1 at %2").arg(digit).arg(places({number}));
        const auto& clues = deduction_.clues;
        const int other = clues.front().cell == number ? clues.back().cell : clues.front().cell;
        if (clues.size() == 1 || (clues.size() == 2 && position_.number(other) != digit))
            return HintText::tr("the %1").arg(digit);
        if (clues.size() > 2)
            return (std::ranges::count(out_.boxed, number) > 0 ? HintText::tr("the boxed %1")
                                                               : HintText::tr("the ringed %1"))
                .arg(digit);
        const Point away = size_.pointOf(number) - size_.pointOf(other);
        if (away.y != 0)
            return (away.y < 0 ? HintText::tr("the upper %1") : HintText::tr("the lower %1")).arg(digit);
        return (away.x < 0 ? HintText::tr("the left %1") : HintText::tr("the right %1")).arg(digit);
    }

    QString nameOf(const Cells& numbers) const {
        if (numbers.size() == 1)
            return nameOf(numbers.front());
        if (!lit_)
            return HintText::tr("the numbers at %1").arg(places(numbers));
        return numbers == out_.boxed ? HintText::tr("the boxed numbers") : HintText::tr("the ringed numbers");
    }

    QString needOf(const Side& side) const {
        int shown = 0;
        for (const int number : side.numbers)
            shown += position_.number(number);
        if (shown == side.need)
            return minesText(side.need);
        return side.need == 1 ? HintText::tr("one more mine") : HintText::tr("%1 more mines").arg(side.need);
    }

    QString shaded() const {
        if (!lit_)
            return places(out_.shaded);
        return out_.shaded.size() == 1 ? HintText::tr("the shaded cell") : HintText::tr("the shaded cells");
    }

    void single(const Clue& clue) {
        out_.title = HintText::tr("One number");
        out_.lesson = Lesson::Counting;
        out_.shaded = proved() = sideOf(deduction_.clues, size_)->cells;
        const int digit = position_.number(clue.cell);
        const QString name = lit_ ? HintText::tr("this %1").arg(digit) : nameOf(clue.cell);
        if (digit == 0)
            say(HintText::tr("%1 touches no mine, so all its neighbours are safe.")
                    .arg(lit_ ? HintText::tr("this empty cell") : name));
        else if (!deduction_.mine)
            say(HintText::tr("%1 already touches %2, so its other neighbours are safe.")
                    .arg(name, minesText(digit)));
        else if (digit == 1)
            say(HintText::tr("%1 has only one covered neighbour, so that is its mine.").arg(name));
        else
            say(HintText::tr("%1 has only %2 covered neighbours, so they are all mines.")
                    .arg(name)
                    .arg(digit));
    }

    void pair() {
        const Clue first = deduction_.clues.front();
        const Clue second = deduction_.clues.back();
        const Point away = size_.pointOf(second.cell) - size_.pointOf(first.cell);
        const int larger = std::max(first.need, second.need);
        if (std::abs(away.x) + away.y != 1 || std::min(first.need, second.need) != 1 || larger > 2) {
            out_.title = HintText::tr("Two numbers together");
        } else if (out_.foundMines.empty()) {
            out_.title = HintText::tr("The 1-%1 pattern").arg(larger);
            out_.lesson = larger == 1 ? Lesson::OneOne : Lesson::OneTwo;
        } else {
            out_.title = HintText::tr("A hidden 1-%1 pattern").arg(larger);
            out_.lesson = Lesson::Reducing;
        }
        argue(*balanceOf(deduction_, size_));
    }

    void chain() {
        out_.title = HintText::tr("A chain of %1 numbers").arg(deduction_.clues.size());
        if (const auto balance = balanceOf(deduction_, size_)) {
            out_.ringed = balance->more.numbers;
            out_.boxed = balance->fewer.numbers;
            say(lit_ ? HintText::tr("Add up the numbers that have the same mark.")
                     : HintText::tr("Add up the numbers that are named together."));
            argue(*balance);
            return;
        }
        suppose();
        say(HintText::tr("Then follow %1: one of them always ends up with too many mines or too few.")
                .arg(nameOf(out_.ringed)));
    }

    void argue(const Balance& balance) {
        out_.shaded = balance.shared;
        out_.safe = balance.safe;
        out_.mined = balance.mined;
        const QString more = nameOf(balance.more.numbers);
        const QString fewer = nameOf(balance.fewer.numbers);
        if (balance.mined.empty()) {
            say(HintText::tr("%1 must have %2 in %3.").arg(more, needOf(balance.more), shaded()));
            say(HintText::tr("That is enough for %1 too.").arg(fewer));
            return;
        }
        say(HintText::tr("%1 can have only %2 in %3.").arg(fewer, needOf(balance.fewer), shaded()));
        say((balance.mined.size() == 1
                 ? HintText::tr("%1 must have %2, and there is just one other place for the last.")
                 : HintText::tr("%1 must have %2, and there are just enough other places for the rest."))
                .arg(more, needOf(balance.more)));
        if (!balance.safe.empty())
            say(HintText::tr("So %1 must hold all that %2 can have, leaving none beyond.")
                    .arg(shaded(), fewer));
    }

    void suppose() {
        out_.shaded = proved() = {deduction_.cell};
        say((deduction_.mine ? HintText::tr("Suppose that %1 were safe.")
                             : HintText::tr("Suppose that %1 held a mine."))
                .arg(shaded()));
    }

    void count() {
        out_.title = HintText::tr("The mine count");
        out_.lesson = Lesson::MineCount;
        const int left = deduction_.minesLeft;
        if (left == 0) {
            say(HintText::tr("Every mine has been found, so the other cells are safe."));
            proved() = {deduction_.cell};
            return;
        }
        say(left == 1 ? HintText::tr("One mine is left to find.")
                      : HintText::tr("%1 mines are left to find.").arg(left));
        const auto side = sideOf(deduction_.clues, size_);
        if (!side || std::ranges::binary_search(side->cells, deduction_.cell)) {
            suppose();
            const int elsewhere = deduction_.mine ? left : left - 1;
            say(HintText::tr("That would leave %1 for the other cells, which cannot be made to fit %2.")
                    .arg(minesText(elsewhere), nameOf(out_.ringed)));
            return;
        }
        out_.shaded = side->cells;
        proved() = {deduction_.cell};
        if (side->need > 0)
            say(HintText::tr("%1 must have %2 in %3.").arg(nameOf(side->numbers), needOf(*side), shaded()));
        say(deduction_.mine ? HintText::tr("There are just enough cells for the rest.")
                            : HintText::tr("That leaves none for any other cell."));
    }

    QString conclusion() const {
        QStringList sentences;
        const auto add = [&](const Cells& cells, const QString& listed, const QString& one,
                             const QString& several) {
            if (!cells.empty())
                sentences << (lit_ ? (cells.size() == 1 ? one : several) : listed.arg(places(cells)));
        };
        add(out_.safe, HintText::tr("Safe: %1."), HintText::tr("The ticked cell is safe."),
            HintText::tr("The ticked cells are safe."));
        add(out_.mined, HintText::tr("Mined: %1."), HintText::tr("The crossed cell is a mine."),
            HintText::tr("The crossed cells are mines."));
        return sentences.join(' ');
    }

    const Deduction& deduction_;
    const Position& position_;
    Size size_;
    bool lit_;
    Explanation out_;
    QStringList sentences_;
};

} // namespace

std::vector<int> Explanation::numbers() const {
    std::vector<int> all;
    std::ranges::merge(ringed, boxed, std::back_inserter(all));
    return all;
}

Explanation explain(const Deduction& deduction, const Position& position, Naming naming) {
    return Explainer(deduction, position, naming).run();
}

QString percentText(double chance) {
    const long percent = std::lround(100 * chance);
    if (percent == 0 && chance > 0)
        return HintText::tr("under 1%");
    return percent == 100 && chance < 1 ? HintText::tr("over 99%") : HintText::tr("%1%").arg(percent);
}

} // namespace puzzlebox::mines
