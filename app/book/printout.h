#pragma once

#include "app/book/book.h"
#include "gamecore/book/imposition.h"

#include <QPageLayout>

class QPagedPaintDevice;

namespace puzzlebox::book {

/// Pages, ready for a printer or a PDF. It owns all that it uses.
struct Printout {
    QString title;
    QSizeF pageSize;
    std::function<void(QPainter&, int page)> paint; ///< In millimetres.
    /// On other paper than the pages were made for they are centred, and shrunk if they must be.
    QPageLayout sheet;
    Imposition imposition;
};

/// `range` is as `pagesIn` reads it.
Result<Printout> printoutOf(const std::shared_ptr<const Book>& book, const QString& range = {},
                            Pass pass = Pass::Both);

/// Leaves out the pages that are not in `range`, which the print dialog gave.
Result<> keepOnly(Printout& printout, const QString& range);

/// One board on a page of its own, turned the way that gives it more room.
struct Single {
    const PageMaker& pageMaker;
    const Game& game; ///< It must outlive the printout.
    QString title;
    QSizeF extent;
    bool withSolution = false;
    QString character;
};
Result<Printout> printoutOf(const Single& single, Paper paper);

/// `painter` is active on `device`, whose pages are set up as the printout's sheet.
Result<> paintSides(const Printout& printout, QPainter& painter, QPagedPaintDevice& device, const Job& job);

/// It holds one page in memory at a time, and leaves an earlier file whole if it fails or is cancelled.
Result<> savePdf(const Printout& printout, const QString& path, const Job& job = {});

} // namespace puzzlebox::book
