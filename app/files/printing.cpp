#include "app/files/printing.h"

#include "app/games/catalog.h"
#include "gamecore/base/text.h"

#include <QPrintDialog>
#include <QPrinter>

namespace puzzlebox {
namespace {

/// Qt leaves the choice and the order of pages to the program.
Result<Delivery> deliveryTo(const std::shared_ptr<QPrinter>& printer, book::Printout printout) {
    book::Imposition& imposition = printout.imposition;
    if (printer->printRange() == QPrinter::PageRange)
        if (const Result<> kept = book::keepOnly(printout, printer->pageRanges().toString()); !kept)
            return kept.error();
    imposition.lastFirst = printer->pageOrder() == QPrinter::LastPageFirst;
    if (printer->outputFormat() == QPrinter::NativeFormat) {
        imposition.twoSided = printer->duplex() != QPrinter::DuplexNone;
        return spooling(std::move(printout), printer);
    }
    // "Print to file" goes through the writer that notices a full disk.
    printout.sheet.setPageSize(printer->pageLayout().pageSize());
    return Delivery([printout, path = printer->outputFileName()](const Job& job) {
        return book::savePdf(printout, path, job);
    });
}

} // namespace

Result<book::Printout> printoutOf(const Playthrough& playthrough, bool withSolution,
                                  const QString& character) {
    const GameModule& module = moduleOf(*playthrough.rules);
    const Game& game = playthrough.history.game();
    return book::printoutOf(
        {module.pageMaker(), game, module.rules().title(), module.extent(game), withSolution, character},
        book::usualPaper());
}

void askToPrint(QWidget& parent, const book::Printout& printout,
                const std::function<void(Delivery)>& chosen) {
    const book::Imposition& imposition = printout.imposition;
    const int pages = static_cast<int>(imposition.wanted.size());
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    // The system's dialog does not open without a printer.
    if (printer->outputFormat() != QPrinter::NativeFormat)
        return chosen([](const Job&) -> Result<> {
            return Error{BookText::tr("This computer has no printer. Add one, or save a PDF.")};
        });
#endif
    printer->setDocName(printout.title);
    printer->setFullPage(true);
    printer->setPageSize(printout.sheet.pageSize());
    printer->setPageOrientation(printout.sheet.orientation());
    if (imposition.booklet)
        printer->setDuplex(imposition.pass == book::Pass::Both ? QPrinter::DuplexShortSide
                                                               : QPrinter::DuplexNone);
    // Without a range to begin with, Qt 6.4 refuses every list of pages that is typed.
    printer->setFromTo(1, pages);
    auto* dialog = new QPrintDialog(printer.get(), &parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setMinMax(1, pages);
    QObject::connect(dialog, &QDialog::accepted, &parent, [=] {
        const Result<Delivery> delivery = deliveryTo(printer, printout);
        chosen(delivery ? *delivery : [delivery](const Job&) { return Result<>(delivery.error()); });
    });
    dialog->open();
}

} // namespace puzzlebox
