#include "app/book/printout.h"

#include "app/book/page_painter.h"
#include "gamecore/base/text.h"
#include "gamecore/files/safe_write.h"

#include <QPainter>
#include <QPdfWriter>

namespace puzzlebox::book {
namespace {

QPageLayout sheetOf(Paper paper, bool isLandscape) {
    constexpr std::array ids{QPageSize::A4, QPageSize::Letter, QPageSize::A5};
    return {QPageSize(ids[static_cast<size_t>(paper)]),
            isLandscape ? QPageLayout::Landscape : QPageLayout::Portrait,
            {}};
}

Placing placingOf(const Book& book, size_t index) {
    const Page& page = book.pages[index];
    if (page.kind == Page::Kind::Puzzles &&
        std::ranges::any_of(std::span(book.puzzles).subspan(page.first, page.count), &PaperPuzzle::isCutUp))
        return Placing::Alone;
    // In a class set, no sheet is shared by two children, or by a child and the answers.
    const auto ownerOf = [&](const Page& one) {
        return one.kind == Page::Kind::Answers ? QString() : book.childOf(one.first);
    };
    return index > 0 && ownerOf(page) != ownerOf(book.pages[index - 1]) ? Placing::OnAFront
                                                                        : Placing::Anywhere;
}

void paintSide(const Printout& printout, QPainter& painter, const Side& side) {
    const QSizeF page = printout.pageSize;
    const QSizeF needed(page.width() * static_cast<double>(side.size()), page.height());
    const QSizeF sheet = printout.sheet.fullRect(QPageLayout::Millimeter).size();
    const double shrunk = std::min({1.0, sheet.width() / needed.width(), sheet.height() / needed.height()});
    const QSizeF margin = (sheet - needed * shrunk) / 2;
    painter.translate(margin.width(), margin.height());
    painter.scale(shrunk, shrunk);
    for (const int index : side) {
        if (index != blankPage)
            printout.paint(painter, index);
        painter.translate(page.width(), 0);
    }
}

} // namespace

Result<> keepOnly(Printout& printout, const QString& range) {
    if (range.isEmpty())
        return Error{BookText::tr("That is not a range of pages. Write it like 1,4-7.")};
    auto& wanted = printout.imposition.wanted;
    const auto inRange = pagesIn(range, static_cast<int>(wanted.size()));
    if (!inRange)
        return inRange.error();
    for (size_t page = 0; page < wanted.size(); ++page)
        wanted[page] = wanted[page] && (*inRange)[page];
    if (std::ranges::count(wanted, true) == 0)
        return Error{BookText::tr("None of those pages is among the ones chosen for the book.")};
    return {};
}

Result<Printout> printoutOf(const std::shared_ptr<const Book>& book, const QString& range, Pass pass) {
    const auto wanted = pagesIn(range, static_cast<int>(book->pages.size()));
    if (!wanted)
        return wanted.error();
    Imposition imposition{*wanted, {}, book->format.booklet, pass};
    for (size_t page = 0; page < book->pages.size(); ++page)
        imposition.placings.push_back(placingOf(*book, page));
    // Nobody knows how a PDF will be printed, and a blank sheet is a smaller loss than a puzzle.
    imposition.twoSided = std::ranges::count(imposition.placings, Placing::Alone) > 0;
    return Printout{book->title, book->format.pageSize(),
                    [book](QPainter& painter, int page) { paintPage(painter, *book, page); },
                    sheetOf(book->format.paper, book->format.booklet), imposition};
}

Result<Printout> printoutOf(const Single& single, Paper paper) {
    const bool isLandscape =
        single.extent.width() > single.extent.height() * single.pageMaker.widestUpright(single.game);
    const QSizeF pageSize = isLandscape ? sizeOf(paper).transposed() : sizeOf(paper);
    const Panel panel = puzzlePanels(pageSize, 1).front();
    auto puzzle = single.pageMaker.copyOf(single.game, single.character, panel.room.size());
    if (!puzzle)
        return puzzle.error();
    if (single.withSolution)
        puzzle->question = puzzle->answer;
    return Printout{single.title,
                    pageSize,
                    [panel, title = single.title, puzzle = *puzzle](QPainter& painter, int /*page*/) {
                        paintPanel(painter, panel, title, puzzle);
                    },
                    sheetOf(paper, isLandscape),
                    {.wanted = {true}}};
}

Result<> paintSides(const Printout& printout, QPainter& painter, QPagedPaintDevice& device, const Job& job) {
    constexpr double inch = 25.4;
    const std::vector<Side> sides = impose(printout.imposition);
    for (size_t side = 0; side < sides.size() && !job.cancelled(); ++side) {
        if (side > 0 && !device.newPage())
            return Error{BookText::tr("Page %1 could not be begun.").arg(side + 1)};
        painter.save();
        painter.scale(device.logicalDpiX() / inch, device.logicalDpiY() / inch);
        paintSide(printout, painter, sides[side]);
        painter.restore();
        job.report(static_cast<double>(side + 1) / static_cast<double>(sides.size()));
    }
    return job.cancelled() ? cancellation() : Result<>();
}

Result<> savePdf(const Printout& printout, const QString& path, const Job& job) {
    return streamFile(path, [&](QIODevice& file) {
        QPdfWriter writer(&file);
        writer.setTitle(printout.title);
        writer.setCreator("Puzzlebox");
        writer.setPageLayout(printout.sheet);
        QPainter painter(&writer);
        return paintSides(printout, painter, writer, job);
    });
}

} // namespace puzzlebox::book
