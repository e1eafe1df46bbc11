#include "app/book/book.h"

#include "app/book/cover_painter.h"
#include "app/book/puzzle_run.h"
#include "gamecore/base/text.h"
#include "gamecore/book/message.h"
#include "widgets/paint/paper/lettering.h"

namespace puzzlebox::book {
namespace {

/// With more puzzles than this, a star for each would be too small to colour.
constexpr int mostRewardStars = 60;

QString countTitleOf(const BookSpec& spec) {
    return spec.parts.size() == 1 ? spec.parts.front().pageMaker->countTitle(spec.puzzlesEach())
                                  : BookText::tr("%n puzzles", nullptr, spec.puzzlesEach());
}

QString subtitleOf(const BookSpec& spec) {
    QString count = countTitleOf(spec);
    if (!spec.names.isEmpty())
        return BookText::tr("%1 each for %n children", nullptr, spec.children()).arg(count);
    if (spec.hasMessage())
        return BookText::tr("%1 and a secret message").arg(count);
    return count;
}

QString tidy(const QString& text) {
    return text.simplified().normalized(QString::NormalizationForm_C);
}

Result<> checkClass(const BookSpec& spec) {
    if (const auto done = checkNames(spec.names); !done)
        return done.error();
    if (spec.format.booklet)
        return Error{
            BookText::tr("A class set cannot be a booklet, since each child needs sheets of their own. "
                         "Choose single pages.")};
    if (spec.puzzlesEach() * spec.children() > mostPuzzles)
        return Error{BookText::tr("A class set holds at most %1 puzzles, which for %2 children is %3 each.")
                         .arg(mostPuzzles)
                         .arg(spec.children())
                         .arg(mostPuzzles / spec.children())};
    return {};
}

/// Tidies the words and reads the pictures.
Result<> prepare(BookSpec& spec) {
    spec.name = tidy(spec.name);
    spec.message = tidy(spec.message);
    spec.title = tidy(spec.title).isEmpty() ? usualTitle(spec) : tidy(spec.title);
    if (const auto done = checkPrintable(spec.name + spec.names.join(' ') + spec.title +
                                         spec.message.toUpper() + spec.message);
        !done)
        return done.error();
    for (Part& part : spec.parts) {
        auto prepared = part.pageMaker->prepare(part.recipe);
        if (!prepared)
            return prepared.error();
        part.recipe = std::move(*prepared);
    }
    return {};
}

/// The puzzle on that page which is its owner's first to have an example, or -1.
int exampleFor(const Book& book, const Page& page) {
    if (page.kind != Page::Kind::Puzzles)
        return -1;
    for (int puzzle = page.first - book.numberOf(page.first) + 1; puzzle < page.first + page.count; ++puzzle)
        if (book.puzzles[puzzle].example)
            return puzzle >= page.first ? puzzle : -1;
    return -1;
}

/// In a class set the cover is left out, and each child's pages follow the last child's.
std::vector<Page> pagesOf(const Book& book) {
    const int each = book.puzzlesEach();
    const int total = static_cast<int>(book.puzzles.size());
    const bool withStars = !book.name.isEmpty() && each > 1 && each <= mostRewardStars;
    std::vector<Page> pages;
    for (int first = 0; first < total; first += each)
        for (Page page : paginate(book.format, each, withStars || !book.message.isEmpty())) {
            page.first += first;
            if (const int shown = exampleFor(book, page); shown >= 0)
                pages.push_back({Page::Kind::Example, shown});
            if (page.kind != Page::Kind::Cover || book.names.isEmpty())
                pages.push_back(page);
        }
    std::ranges::copy(answerPages(book.format, total, static_cast<bool>(book.cover.answer)),
                      std::back_inserter(pages));
    return pages;
}

} // namespace

int BookSpec::puzzlesEach() const {
    return hasMessage() ? static_cast<int>(hiddenLettersOf(message).size()) : count;
}

std::uint64_t freshBookNumber() {
    return freshSeed() % 100'000'000;
}

QString usualTitle(const BookSpec& spec) {
    if (!spec.names.isEmpty())
        return BookText::tr("Puzzles for Our Class");
    const QString name = spec.name.simplified();
    if (spec.parts.size() == 1)
        return spec.parts.front().pageMaker->bookTitle(name);
    return name.isEmpty() ? BookText::tr("My Puzzle Book") : BookText::tr("%1’s Puzzle Book").arg(name);
}

Result<> checkLimits(const BookSpec& spec) {
    if (spec.parts.empty())
        return Error{BookText::tr("Choose at least one kind of puzzle.")};
    if (const auto done = spec.hasMessage() ? checkMessage(spec.message) : Result<>(); !done)
        return done.error();
    if (spec.hasMessage() && !std::ranges::all_of(spec.parts, &PageMaker::hidesLetters, &Part::pageMaker))
        return Error{BookText::tr("Only mazes can hide a message. Leave the other puzzles out.")};
    if (spec.puzzlesEach() < 1 || spec.puzzlesEach() > mostPuzzles)
        return Error{BookText::tr("A book holds from 1 to %1 puzzles.").arg(mostPuzzles)};
    if (std::ranges::count(perPageChoices, spec.format.perPage) == 0)
        return Error{BookText::tr("A page holds 1, 2, 4 or 6 puzzles.")};
    if (spec.levels && spec.levels->easiest > spec.levels->hardest)
        return Error{BookText::tr("The puzzles get harder through a book, so name the easier level first.")};
    if (spec.title.toUcs4().size() > longestTitle)
        return Error{BookText::tr("A title can have at most %1 characters.").arg(longestTitle)};
    if (spec.name.toUcs4().size() > longestName)
        return Error{BookText::tr("A name can have at most %1 characters.").arg(longestName)};
    return spec.names.isEmpty() ? Result<>() : checkClass(spec);
}

Result<Book> makeBook(BookSpec spec, const Job& job) {
    if (const auto done = checkLimits(spec); !done)
        return done.error();
    if (const auto done = prepare(spec); !done)
        return done.error();
    Book book{.format = spec.format,
              .seed = spec.seed,
              .name = spec.name,
              .title = spec.title,
              .inColour = spec.inColour,
              .isPictured = spec.isPictured(),
              .age = spec.age,
              .countTitle = countTitleOf(spec),
              .names = toldApart(spec.names),
              .message = spec.message};
    PuzzleRun run(spec, job);
    for (int child = 0; child < spec.children(); ++child) {
        auto puzzles = run.next();
        if (!puzzles)
            return puzzles.error();
        std::ranges::move(*puzzles, std::back_inserter(book.puzzles));
    }
    if (spec.names.isEmpty()) {
        auto cover = run.cover(coverRoom(book).size());
        if (!cover)
            return cover.error();
        book.cover = std::move(*cover);
    }
    book.subtitle = subtitleOf(spec);
    book.pages = pagesOf(book);
    return book;
}

} // namespace puzzlebox::book
