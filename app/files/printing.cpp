#include "app/files/printing.h"

#include "app/games/catalog.h"

#include <QPrintDialog>
#include <QPrinter>

namespace puzzlebox {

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
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(printout.title);
    printer->setFullPage(true);
    printer->setPageSize(printout.pageLayout().pageSize());
    printer->setPageOrientation(printout.pageLayout().orientation());
    if (printout.folding)
        printer->setDuplex(printout.folding == book::Pass::Both ? QPrinter::DuplexShortSide
                                                                : QPrinter::DuplexNone);
    auto* dialog = new QPrintDialog(printer.get(), &parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // The book's own range counts pages, where this one would count sides of sheets.
    dialog->setOption(QAbstractPrintDialog::PrintPageRange, false);
    QObject::connect(dialog, &QDialog::accepted, &parent, [=] {
        chosen([=](const Job& job) {
            // "Print to file" goes through the writer that notices a full disk.
            if (printer->outputFormat() == QPrinter::PdfFormat)
                return book::savePdf(printout, printer->outputFileName(), job);
            return book::print(printout, *printer, job);
        });
    });
    dialog->open();
}

} // namespace puzzlebox
