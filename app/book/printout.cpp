#include "app/book/printout.h"

#include "app/book/page_painter.h"
#include "gamecore/base/text.h"
#include "gamecore/files/safe_write.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace puzzlebox::book {

QPageLayout Printout::pageLayout() const {
    constexpr std::array ids{QPageSize::A4, QPageSize::Letter, QPageSize::A5};
    return {QPageSize(ids[static_cast<size_t>(paper)]),
            isLandscape ? QPageLayout::Landscape : QPageLayout::Portrait,
            {}};
}

Result<Printout> printoutOf(const std::shared_ptr<const Book>& book, const QString& range, Pass pass) {
    const auto wanted = pagesIn(range, static_cast<int>(book->pages.size()));
    if (!wanted)
        return wanted.error();
    const std::vector<Side> sides = impose(*wanted, book->format.booklet, pass);
    return Printout{book->title,
                    book->format.paper,
                    book->format.booklet,
                    static_cast<int>(sides.size()),
                    [book, sides](QPainter& painter, int side) {
                        for (const int page : sides[side]) {
                            if (page < std::ssize(book->pages))
                                paintPage(painter, *book, page);
                            painter.translate(book->format.pageSize().width(), 0);
                        }
                    },
                    book->format.booklet ? std::optional(pass) : std::nullopt};
}

Result<Printout> printoutOf(const Single& single, Paper paper) {
    const bool isLandscape = single.extent.width() > single.extent.height() * 1.65;
    const Panel panel = puzzlePanels(isLandscape ? sizeOf(paper).transposed() : sizeOf(paper), 1).front();
    auto puzzle = single.pageMaker.copyOf(single.game, single.character, panel.room.size());
    if (!puzzle)
        return puzzle.error();
    if (single.withSolution)
        puzzle->question = puzzle->answer;
    return Printout{single.title, paper, isLandscape, 1,
                    [panel, title = single.title, puzzle = *puzzle](QPainter& painter, int /*side*/) {
                        paintPanel(painter, panel, title, puzzle);
                    }};
}

Result<> print(const Printout& printout, QPagedPaintDevice& device, const Job& job) {
    const Error refused{
        BookText::tr("The printer did not take the pages. Check that it is on, or save a PDF.")};
    QPainter painter;
    if (!painter.begin(&device))
        return refused;
    const QSizeF needed = printout.pageLayout().fullRect(QPageLayout::Millimeter).size();
    const QSizeF there = device.pageLayout().fullRect(QPageLayout::Millimeter).size();
    const double shrunk = std::min({1.0, there.width() / needed.width(), there.height() / needed.height()});
    constexpr double inch = 25.4;
    for (int side = 0; side < printout.sides; ++side) {
        if (job.cancelled())
            return Error{BookText::tr("Cancelled.")};
        if (side > 0 && !device.newPage())
            return refused;
        painter.save();
        painter.scale(shrunk * device.logicalDpiX() / inch, shrunk * device.logicalDpiY() / inch);
        printout.paint(painter, side);
        painter.restore();
        job.report(static_cast<double>(side + 1) / printout.sides);
    }
    return painter.end() ? Result<>() : refused;
}

Result<QByteArray> pdfOf(const Printout& printout, const Job& job) {
    // In memory, because Qt's writer reports success on a full disk.
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(printout.title);
    writer.setCreator("Puzzlebox");
    writer.setPageLayout(printout.pageLayout());
    if (const auto done = print(printout, writer, job); !done)
        return done.error();
    return buffer.data();
}

Result<> savePdf(const Printout& printout, const QString& path, const Job& job) {
    const auto bytes = pdfOf(printout, job);
    return bytes ? writeFile(path, *bytes) : bytes.error();
}

} // namespace puzzlebox::book
