#pragma once

#include "gamecore/book/layout.h"
#include "widgets/paint/book/press.h"

namespace puzzlebox::book {

constexpr int mostPuzzles = 1000;
constexpr int usualPuzzles = 24;
constexpr int longestTitle = 200;
constexpr int longestName = 40;

/// One of a book's games.
struct Part {
    const Press* press;
    Recipe recipe; ///< As a Commission has it.
};

/// All that decides a book: the same order always gives the same pages.
struct Order {
    std::vector<Part> parts; ///< They take turns.
    QString name;
    QString title;                ///< Empty for the usual one.
    std::optional<Levels> levels; ///< Nothing where each part has a size.
    int count = usualPuzzles;
    Format format;
    std::uint64_t seed = 0;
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
};

/// A seed that is short enough to copy from a cover.
std::uint64_t freshBookNumber();

QString usualTitle(const Order& order);

/// Why the order is past a limit, if it is. It answers at once.
Failure checkLimits(const Order& order);

Result<Book> makeBook(Order order, const Job& job = {});

} // namespace puzzlebox::book
