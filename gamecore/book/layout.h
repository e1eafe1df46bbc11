#pragma once

#include "gamecore/book/format.h"

#include <QRectF>
#include <vector>

namespace puzzlebox::book {

struct Page {
    enum class Kind : std::uint8_t { Cover, Example, Puzzles, Reward, Answers };

    Kind kind = Kind::Cover;
    int first = 0; ///< The first of the puzzles on it, from 0.
    int count = 0;
};

/// Where the cover's answer stands among those of the puzzles.
constexpr int coverIndex = -1;

/// One child's pages, without the answers.
std::vector<Page> paginate(const Format& format, int puzzles, bool withReward);
std::vector<Page> answerPages(const Format& format, int puzzles, bool withCover);

/// The part of a page that a home printer can reach. Nothing is drawn outside it.
QRectF printableArea(QSizeF page);
/// The strip at the bottom of that area which holds the page's number.
QRectF footerOf(QSizeF page);

/// One puzzle's share of a page.
struct Panel {
    QRectF heading;
    QRectF rule; ///< It has no height for an answer.
    QRectF room;
};

std::vector<Panel> puzzlePanels(QSizeF page, int perPage);
QRectF answersHeading(QSizeF page);
std::vector<Panel> answerPanels(QSizeF page, int perPage);

/// The parts of the cover, top to bottom.
struct CoverParts {
    QRectF title;
    QRectF subtitle;
    QRectF picture;
    QRectF owner;
};

CoverParts coverParts(QSizeF page);

} // namespace puzzlebox::book
