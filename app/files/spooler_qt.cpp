#include "app/files/spooler.h"
#include "gamecore/base/text.h"

#include <QPainter>
#include <QPrinter>

namespace puzzlebox {

Result<Delivery> spooling(book::Printout printout, const std::shared_ptr<QPrinter>& printer) {
    printer->setPageOrientation(printout.sheet.orientation());
    printout.sheet.setPageSize(printer->pageLayout().pageSize());
    return Delivery([printout, printer](const Job& job) -> Result<> {
        const Error refused{
            BookText::tr("The printer did not take the pages. Check that it is on, or save a PDF.")};
        QPainter painter;
        if (!painter.begin(printer.get()))
            return refused;
        if (const auto done = book::paintSides(printout, painter, *printer, job); !done) {
            printer->abort();
            return job.cancelled() ? done.error() : refused;
        }
        return painter.end() && printer->printerState() != QPrinter::Error ? Result<>() : refused;
    });
}

} // namespace puzzlebox
