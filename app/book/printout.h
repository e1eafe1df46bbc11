#pragma once

#include "app/book/book.h"
#include "gamecore/book/imposition.h"

#include <QPageLayout>

class QPagedPaintDevice;

namespace puzzlebox::book {

/// Sides of paper, ready for a printer or a PDF. It owns all that it uses.
struct Printout {
    QString title;
    Paper paper = Paper::A4;
    bool isLandscape = false;
    int sides = 1;
    std::function<void(QPainter&, int side)> paint; ///< In millimetres.
    std::optional<Pass> folding;                    ///< Nothing unless it is a booklet.

    QPageLayout pageLayout() const;
};

/// `range` is as `pagesIn` reads it.
Result<Printout> printoutOf(const std::shared_ptr<const Book>& book, const QString& range = {},
                            Pass pass = Pass::Both);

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

/// The device's pages must be set up already. On smaller paper the printout shrinks.
Result<> print(const Printout& printout, QPagedPaintDevice& device, const Job& job = {});
Result<QByteArray> pdfOf(const Printout& printout, const Job& job = {});
/// Leaves an earlier file whole if it fails or is cancelled.
Result<> savePdf(const Printout& printout, const QString& path, const Job& job = {});

} // namespace puzzlebox::book
