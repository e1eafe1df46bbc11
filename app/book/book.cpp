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

/// What the book asks for whatever the place in it.
PageSpec pageOf(const BookSpec& spec, const Part& part, QSizeF room, int deal) {
    return {.recipe = part.recipe,
            .room = room,
            .name = spec.name,
            .deal = deal,
            .age = spec.age,
            .inColour = spec.inColour,
            .isPictured = spec.isPictured()};
}

/// The book's puzzle at `index`, unlike all those `seen`, which it joins.
Result<PaperPuzzle> makePuzzle(const BookSpec& spec, int index, int deal, Random random,
                               QSet<QByteArray>& seen, const Job& job) {
    constexpr int mostRepeats = 300;
    const int parts = static_cast<int>(spec.parts.size());
    const Part& part = spec.parts[index % parts];
    PageSpec page = pageOf(spec, part, roomIn(spec.format), deal);
    page.turn = index / parts;
    if (spec.levels)
        page.step = stepOf(index, spec.count, *spec.levels);
    for (int repeats = 1; repeats <= mostRepeats; ++repeats) {
        auto made = part.pageMaker->make(page, random, job);
        if (job.cancelled())
            return Error{BookText::tr("Cancelled.")};
        if (!made)
            return withAdvice(made.error(), *part.pageMaker, page, spec.format, job);
        if (!seen.contains(made->identity)) {
            seen.insert(made->identity);
            return made;
        }
        // A tiny shape may have run out, where the next in turn has not.
        page.turn += repeats % 10 == 0 ? 1 : 0;
    }
    return Error{BookText::tr("There are too few different puzzles of this kind: number %1 would repeat an "
                              "earlier one. Ask for fewer, or for larger ones.")
                     .arg(index + 1)};
}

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
    book.inColour = spec.inColour;
    Random random(spec.seed);
    const int deal = random.below(1 << 16);
    QSet<QByteArray> seen;
    for (int index = 0; index < spec.count; ++index) {
        auto puzzle = makePuzzle(spec, index, deal, Random(random.next()), seen, {job.stop});
        if (!puzzle)
            return puzzle.error();
        book.puzzles.push_back(std::move(*puzzle));
        job.report(static_cast<double>(index + 1) / spec.count);
    }
    const Part& first = spec.parts.front();
    const QSizeF room = coverParts(spec.format.pageSize()).picture.size();
    Random forCover(random.next());
    auto picture = first.pageMaker->coverPicture(pageOf(spec, first, room, deal), forCover);
    if (!picture)
        return picture.error();
    book.coverPicture = std::move(*picture);
    const bool withReward = !spec.name.isEmpty() && spec.count > 1 && spec.count <= mostRewardStars;
    book.pages = paginate(spec.format, spec.count, withReward);
    book.isCutUp = std::ranges::any_of(spec.parts, &PageMaker::isCutUp, &Part::pageMaker);
    return book;
}

} // namespace puzzlebox::book
