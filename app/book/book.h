#pragma once

#include "app/book/page_maker.h"
#include "gamecore/book/layout.h"

namespace puzzlebox::book {

constexpr int mostPuzzles = 1000;
constexpr int usualPuzzles = 24;
constexpr int longestTitle = 200;
constexpr int longestName = 40;

/// One of a book's games.
struct Part {
    const PageMaker* pageMaker;
    Recipe recipe; ///< As a PageSpec has it.
};

/// All that decides a book: the same order always gives the same pages.
struct BookSpec {
    std::vector<Part> parts; ///< They take turns.
    QString name;
    QString title;                ///< Empty for the usual one.
    std::optional<Levels> levels; ///< Nothing where each part has a size.
    int count = usualPuzzles;
    Format format;
    std::uint64_t seed = 0;
    std::optional<int> age;
    bool inColour = false;
    bool isPlain = false; ///< If so, a child's book has no scenes either.

    bool isPictured() const { return !isPlain && age && *age <= oldestChild; }
};

struct Book {
    Format format;
    std::uint64_t seed = 0;
    QString name;
    QString title;
    QString subtitle;
    Painting coverPicture;
    std::vector<PaperPuzzle> puzzles;
    std::vector<Page> pages;
    bool isCutUp = false;
    bool inColour = false;
};

/// A seed that is short enough to copy from a cover.
std::uint64_t freshBookNumber();

QString usualTitle(const BookSpec& spec);

/// Why the book is past a limit, if it is. It answers at once.
Result<> checkLimits(const BookSpec& spec);

Result<Book> makeBook(BookSpec spec, const Job& job = {});

} // namespace puzzlebox::book
