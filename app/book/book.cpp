#include "app/book/book.h"

#include "gamecore/base/text.h"
#include "widgets/paint/paper/lettering.h"

#include <QSet>

namespace puzzlebox::book {
namespace {

/// With more puzzles than this, a star for each would be too small to colour.
constexpr int mostRewardStars = 60;

QSizeF roomIn(const Format& format) {
    return puzzlePanels(format.pageSize(), format.perPage).front().room.size();
}

QString subtitleOf(const BookSpec& spec) {
    const PageMaker& pageMaker = *spec.parts.front().pageMaker;
    const QString mixed = BookText::tr("%n puzzles", nullptr, spec.count);
    QString count = spec.parts.size() == 1 ? pageMaker.countTitle(spec.count) : mixed;
    if (!spec.levels)
        return count;
    const auto titleAt = [&](int puzzle) {
        return pageMaker.levels()[stepOf(puzzle, spec.count, *spec.levels).level].title;
    };
    if (titleAt(0) == titleAt(spec.count - 1))
        return BookText::tr("%1, level: %2").arg(count, titleAt(0));
    return BookText::tr("%1, from %2 to %3").arg(count, titleAt(0), titleAt(spec.count - 1));
}

/// Adds the nearest format in which the puzzle can be made, where more room is all that it lacked.
Error withAdvice(const Error& error, const PageMaker& pageMaker, PageSpec page, Format format,
                 const Job& job) {
    const auto fits = [&] {
        page.room = roomIn(format);
        Random random(0);
        return static_cast<bool>(pageMaker.make(page, random, job));
    };
    const int asked = format.perPage;
    for (const int fewer : {4, 2, 1}) {
        format.perPage = fewer;
        if (fewer < asked && fits())
            return {BookText::tr("%1 It fits with %2 to a page.").arg(error.message, QString::number(fewer))};
    }
    const bool isSmall = format.booklet || format.paper == Paper::A5;
    format = {};
    if (isSmall && fits())
        return {BookText::tr("%1 It fits on whole sheets of A4, one to a page.").arg(error.message)};
    return error;
}

class PuzzleMaker {
public:
    PuzzleMaker(const BookSpec& spec, const Job& job)
        : order_(spec), job_(job), random_(spec.seed), deal_(random_.below(1 << 16)),
          room_(roomIn(spec.format)) {}

    Result<Painting> coverPicture() {
        const Part& part = order_.parts.front();
        Random random(random_.next());
        const QSizeF room = coverParts(order_.format.pageSize()).picture.size();
        return part.pageMaker->coverPicture({part.recipe, {}, room, order_.name, 0, deal_}, random);
    }

    Result<PaperPuzzle> puzzle(int index) {
        constexpr int mostRepeats = 300;
        const int parts = static_cast<int>(order_.parts.size());
        const Part& part = order_.parts[index % parts];
        PageSpec page{part.recipe, {}, room_, order_.name, index / parts, deal_};
        if (order_.levels)
            page.step = stepOf(index, order_.count, *order_.levels);
        Random random(random_.next());
        for (int repeats = 1; repeats <= mostRepeats; ++repeats) {
            auto made = part.pageMaker->make(page, random, {job_.stop});
            if (job_.cancelled())
                return Error{BookText::tr("Cancelled.")};
            if (!made)
                return withAdvice(made.error(), *part.pageMaker, page, order_.format, {job_.stop});
            if (!seen_.contains(made->identity)) {
                seen_.insert(made->identity);
                return made;
            }
            // A tiny shape may have run out, where the next in turn has not.
            page.turn += repeats % 10 == 0 ? 1 : 0;
        }
        return Error{
            BookText::tr("There are too few different puzzles of this kind: number %1 would repeat an "
                         "earlier one. Ask for fewer, or for larger ones.")
                .arg(index + 1)};
    }

private:
    const BookSpec& order_;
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

QString usualTitle(const BookSpec& spec) {
    const QString name = spec.name.simplified();
    if (spec.parts.size() == 1)
        return spec.parts.front().pageMaker->bookTitle(name);
    return name.isEmpty() ? BookText::tr("My Puzzle Book") : BookText::tr("%1’s Puzzle Book").arg(name);
}

Result<> checkLimits(const BookSpec& spec) {
    if (spec.parts.empty())
        return Error{BookText::tr("Choose at least one kind of puzzle.")};
    if (spec.count < 1 || spec.count > mostPuzzles)
        return Error{BookText::tr("A book holds from 1 to %1 puzzles.").arg(mostPuzzles)};
    if (std::ranges::count(perPageChoices, spec.format.perPage) == 0)
        return Error{BookText::tr("A page holds 1, 2, 4 or 6 puzzles.")};
    if (spec.levels && spec.levels->easiest > spec.levels->hardest)
        return Error{BookText::tr("The puzzles get harder through a book, so name the easier level first.")};
    if (spec.title.toUcs4().size() > longestTitle)
        return Error{BookText::tr("A title can have at most %1 characters.").arg(longestTitle)};
    if (spec.name.toUcs4().size() > longestName)
        return Error{BookText::tr("A name can have at most %1 characters.").arg(longestName)};
    return {};
}

Result<Book> makeBook(BookSpec spec, const Job& job) {
    if (const auto done = checkLimits(spec); !done)
        return done.error();
    const auto tidy = [](const QString& text) {
        return text.simplified().normalized(QString::NormalizationForm_C);
    };
    spec.name = tidy(spec.name);
    spec.title = tidy(spec.title).isEmpty() ? usualTitle(spec) : tidy(spec.title);
    if (const auto done = checkPrintable(spec.name + spec.title); !done)
        return done.error();
    for (Part& part : spec.parts) {
        auto prepared = part.pageMaker->prepare(part.recipe);
        if (!prepared)
            return prepared.error();
        part.recipe = std::move(*prepared);
    }

    Book book{spec.format, spec.seed, spec.name, spec.title, subtitleOf(spec)};
    PuzzleMaker maker(spec, job);
    for (int index = 0; index < spec.count; ++index) {
        auto puzzle = maker.puzzle(index);
        if (!puzzle)
            return puzzle.error();
        book.puzzles.push_back(std::move(*puzzle));
        job.report(static_cast<double>(index + 1) / spec.count);
    }
    auto picture = maker.coverPicture();
    if (!picture)
        return picture.error();
    book.coverPicture = std::move(*picture);
    const bool withReward = !spec.name.isEmpty() && spec.count > 1 && spec.count <= mostRewardStars;
    book.pages = paginate(spec.format, spec.count, withReward);
    book.isCutUp = std::ranges::any_of(spec.parts, &PageMaker::isCutUp, &Part::pageMaker);
    return book;
}

} // namespace puzzlebox::book
