#pragma once

#include "app/book/page_maker.h"
#include "gamecore/book/class_list.h"
#include "gamecore/book/layout.h"

namespace puzzlebox::book {

constexpr int mostPuzzles = 1000;
constexpr int usualPuzzles = 24;
constexpr int usualPuzzlesInAClass = 3;
constexpr int longestTitle = 200;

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
    int count = usualPuzzles;     ///< For each child. A message takes its place.
    Format format;
    std::uint64_t seed = 0;
    std::optional<int> age;
    bool inColour = false;
    bool isPlain = false; ///< If so, a child's book has no scenes either.
    QStringList names;    ///< Those of a class set, which has no `name`.
    QString message;

    bool isPictured() const { return !isPlain && age && *age <= oldestChild; }
    bool hasMessage() const { return !message.isEmpty(); }
    int children() const { return std::max(1, static_cast<int>(names.size())); }
    int puzzlesEach() const;
};

struct Book {
    Format format;
    std::uint64_t seed = 0;
    QString name;
    QString title;
    QString subtitle;
    PaperPuzzle cover;                ///< It has an answer only where it is a puzzle.
    std::vector<PaperPuzzle> puzzles; ///< In a class set, child by child.
    std::vector<Page> pages;
    bool inColour = false;
    bool isPictured = false;
    std::optional<int> age;
    QString countTitle;
    QStringList names; ///< Those of a class set, no two the same.
    QString message;

    int puzzlesEach() const {
        return static_cast<int>(std::ssize(puzzles) / std::max<qsizetype>(1, names.size()));
    }
    /// The number that a puzzle shows. Each child's begin at 1.
    int numberOf(int puzzle) const { return puzzle % puzzlesEach() + 1; }
    /// Empty unless it is a class set.
    QString childOf(int puzzle) const { return names.value(puzzle / puzzlesEach()); }
};

/// A seed that is short enough to copy from a cover.
std::uint64_t freshBookNumber();

QString usualTitle(const BookSpec& spec);

/// Why the book is past a limit, if it is. It answers at once.
Result<> checkLimits(const BookSpec& spec);

Result<Book> makeBook(BookSpec spec, const Job& job = {});

} // namespace puzzlebox::book
