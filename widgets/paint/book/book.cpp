#include "widgets/paint/book/book.h"

#include "gamecore/base/text.h"
#include "widgets/paint/book/lettering.h"

#include <QSet>

namespace puzzlebox::book {
namespace {

/// With more puzzles than this, a star for each would be too small to colour.
constexpr int mostRewardStars = 60;

QSizeF roomIn(const Format& format) {
    return puzzlePanels(format.pageSize(), format.perPage).front().room.size();
}

QString subtitleOf(const Order& order) {
    const Press& press = *order.parts.front().press;
    const QString mixed = order.count == 1 ? Text::tr("1 puzzle") : Text::tr("%1 puzzles").arg(order.count);
    QString count = order.parts.size() == 1 ? press.countTitle(order.count) : mixed;
    if (!order.levels)
        return count;
    const auto titleAt = [&](int puzzle) {
        return press.levels()[stepOf(puzzle, order.count, *order.levels).level].title;
    };
    if (titleAt(0) == titleAt(order.count - 1))
        return Text::tr("%1, level: %2").arg(count, titleAt(0));
    return Text::tr("%1, from %2 to %3").arg(count, titleAt(0), titleAt(order.count - 1));
}

/// Adds the nearest format in which the puzzle can be made, where more room is all that it lacked.
Error withAdvice(const Error& error, const Press& press, Commission commission, Format format,
                 const Job& job) {
    const auto fits = [&] {
        commission.room = roomIn(format);
        Random random(0);
        return static_cast<bool>(press.make(commission, random, job));
    };
    const int asked = format.perPage;
    for (const int fewer : {4, 2, 1}) {
        format.perPage = fewer;
        if (fewer < asked && fits())
            return {Text::tr("%1 It fits with %2 to a page.").arg(error.message, QString::number(fewer))};
    }
    const bool isSmall = format.booklet || format.paper == Paper::A5;
    format = {};
    if (isSmall && fits())
        return {Text::tr("%1 It fits on whole sheets of A4, one to a page.").arg(error.message)};
    return error;
}

class PuzzleMaker {
public:
    PuzzleMaker(const Order& order, const Job& job)
        : order_(order), job_(job), random_(order.seed), deal_(random_.below(1 << 16)),
          room_(roomIn(order.format)) {}

    Result<Painting> coverPicture() {
        const Part& part = order_.parts.front();
        Random random(random_.next());
        const QSizeF room = coverParts(order_.format.pageSize()).picture.size();
        return part.press->coverPicture({part.recipe, {}, room, order_.name, 0, deal_}, random);
    }

    Result<PaperPuzzle> puzzle(int index) {
        constexpr int mostRepeats = 300;
        const int parts = static_cast<int>(order_.parts.size());
        const Part& part = order_.parts[index % parts];
        Commission commission{part.recipe, {}, room_, order_.name, index / parts, deal_};
        if (order_.levels)
            commission.step = stepOf(index, order_.count, *order_.levels);
        Random random(random_.next());
        for (int repeats = 1; repeats <= mostRepeats; ++repeats) {
            auto made = part.press->make(commission, random, {job_.stop});
            if (job_.cancelled())
                return Error{Text::tr("Cancelled.")};
            if (!made)
                return withAdvice(made.error(), *part.press, commission, order_.format, {job_.stop});
            if (!seen_.contains(made->identity)) {
                seen_.insert(made->identity);
                return made;
            }
            // A tiny shape may have run out, where the next in turn has not.
            commission.turn += repeats % 10 == 0 ? 1 : 0;
        }
        return Error{Text::tr("There are too few different puzzles of this kind: number %1 would repeat an "
                              "earlier one. Ask for fewer, or for larger ones.")
                         .arg(index + 1)};
    }

private:
    const Order& order_;
    const Job& job_;
    Random random_;
    int deal_;
    QSizeF room_;
    QSet<QByteArray> seen_;
};

} // namespace

std::uint64_t freshBookNumber() {
    return freshSeed() % 100'000'000;
}

QString usualTitle(const Order& order) {
    const QString name = order.name.simplified();
    if (order.parts.size() == 1)
        return order.parts.front().press->bookTitle(name);
    return name.isEmpty() ? Text::tr("My Puzzle Book") : Text::tr("%1’s Puzzle Book").arg(name);
}

Failure checkLimits(const Order& order) {
    if (order.parts.empty())
        return Error{Text::tr("Choose at least one kind of puzzle.")};
    if (order.count < 1 || order.count > mostPuzzles)
        return Error{Text::tr("A book holds from 1 to %1 puzzles.").arg(mostPuzzles)};
    if (std::ranges::count(perPageChoices, order.format.perPage) == 0)
        return Error{Text::tr("A page holds 1, 2, 4 or 6 puzzles.")};
    if (order.levels && order.levels->easiest > order.levels->hardest)
        return Error{Text::tr("The puzzles get harder through a book, so name the easier level first.")};
    if (order.title.toUcs4().size() > longestTitle)
        return Error{Text::tr("A title can have at most %1 characters.").arg(longestTitle)};
    if (order.name.toUcs4().size() > longestName)
        return Error{Text::tr("A name can have at most %1 characters.").arg(longestName)};
    return {};
}

Result<Book> makeBook(Order order, const Job& job) {
    if (auto failure = checkLimits(order))
        return *failure;
    const auto tidy = [](const QString& text) {
        return text.simplified().normalized(QString::NormalizationForm_C);
    };
    order.name = tidy(order.name);
    order.title = tidy(order.title).isEmpty() ? usualTitle(order) : tidy(order.title);
    if (auto failure = checkPrintable(order.name + order.title))
        return *failure;
    for (Part& part : order.parts) {
        auto prepared = part.press->prepare(part.recipe);
        if (!prepared)
            return prepared.error();
        part.recipe = std::move(*prepared);
    }

    Book book{order.format, order.seed, order.name, order.title, subtitleOf(order)};
    PuzzleMaker maker(order, job);
    for (int index = 0; index < order.count; ++index) {
        auto puzzle = maker.puzzle(index);
        if (!puzzle)
            return puzzle.error();
        book.puzzles.push_back(std::move(*puzzle));
        job.report(static_cast<double>(index + 1) / order.count);
    }
    auto picture = maker.coverPicture();
    if (!picture)
        return picture.error();
    book.coverPicture = std::move(*picture);
    const bool withReward = !order.name.isEmpty() && order.count > 1 && order.count <= mostRewardStars;
    book.pages = paginate(order.format, order.count, withReward);
    book.isCutUp = std::ranges::any_of(order.parts, &Press::isCutUp, &Part::press);
    return book;
}

} // namespace puzzlebox::book
