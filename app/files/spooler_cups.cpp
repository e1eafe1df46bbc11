// Qt's engine for CUPS sends whatever was painted, even after abort(), and drops the server's answer.
// So the pages go to a PDF first, and from there to CUPS.

#include "app/files/spooler.h"
#include "gamecore/base/text.h"

#include <QPrintEngine>
#include <QPrinter>
#include <QPrinterInfo>
#include <QTemporaryDir>
#include <cups/cups.h>

namespace puzzlebox {
namespace {

using CupsOptions = QMap<QString, QString>;

CupsOptions cupsOptionsOf(const QPrinter& printer) {
    constexpr std::array sides{"one-sided", "two-sided-long-edge", "two-sided-long-edge",
                               "two-sided-short-edge"};
    CupsOptions options{{"copies", QString::number(printer.copyCount())},
                        {"Collate", printer.collateCopies() ? "True" : "False"},
                        {"sides", sides[printer.duplex()]}};
    // What the dialog has no call for, such as the printer's own settings: names and values in turn.
    constexpr int othersKey = 0xFE00;
    const QStringList others =
        printer.printEngine()->property(QPrintEngine::PrintEnginePropertyKey(othersKey)).toStringList();
    for (qsizetype name = 0; name + 1 < others.size(); name += 2)
        options[others[name]] = others[name + 1];
    return options;
}

/// The dialog falls back on the printer's default paper, so only another size there is the player's choice.
QPageSize paperFor(const QPageSize& own, const QPrinter& printer) {
    const QPrinterInfo info(printer);
    const QList<QPageSize> sizes = info.supportedPageSizes();
    if (sizes.isEmpty())
        return own;
    const QPageSize chosen = printer.pageLayout().pageSize();
    const auto offered =
        std::ranges::find_if(sizes, [&](const QPageSize& size) { return size.id() == own.id(); });
    return offered != sizes.end() && chosen.isEquivalentTo(info.defaultPageSize()) ? *offered : chosen;
}

Result<> submit(const QString& path, const QString& queue, const QString& title, const CupsOptions& options,
                const Job& job) {
    cups_option_t* list = nullptr;
    int count = 0;
    for (const auto& [name, value] : options.asKeyValueRange())
        count = cupsAddOption(qUtf8Printable(name), qUtf8Printable(value), count, &list);
    const int id = cupsPrintFile(qUtf8Printable(queue), QFile::encodeName(path).constData(),
                                 qUtf8Printable(title), count, list);
    cupsFreeOptions(count, list);
    if (id == 0)
        return Error{BookText::tr("“%1” did not take the pages. Choose another printer, or save a PDF. "
                                  "The system says: %2")
                         .arg(queue, QString::fromUtf8(cupsLastErrorString()))};
    if (!job.cancelled())
        return {};
    cupsCancelJob(qUtf8Printable(queue), id);
    return cancellation();
}

} // namespace

Result<Delivery> spooling(book::Printout printout, const std::shared_ptr<QPrinter>& printer) {
    CupsOptions options = cupsOptionsOf(*printer);
    // The server would choose among the pages that are chosen already, and count them in the wrong order.
    // Debian 13's Qt gives a typed list of pages only here.
    if (options.contains("page-ranges"))
        if (const Result<> kept = book::keepOnly(printout, options.take("page-ranges")); !kept)
            return kept.error();
    if (const QString set = options.take("page-set");
        !set.isEmpty() && printout.imposition.pass == book::Pass::Both)
        printout.imposition.pass = set == "odd" ? book::Pass::Fronts : book::Pass::Backs;
    const QPageSize paper = paperFor(printout.sheet.pageSize(), *printer);
    printout.sheet.setPageSize(paper);
    options["media"] = paper.key();
    // An instance, after the slash, is only a set of defaults for its queue.
    return Delivery([printout, options, queue = printer->printerName().section('/', 0, 0)](const Job& job) {
        const QTemporaryDir folder;
        if (!folder.isValid())
            return Result<>(Error{
                FileText::tr("“%1” could not be written: %2.").arg(QDir::tempPath(), folder.errorString())});
        const QString path = folder.filePath("job.pdf");
        const Result<> saved = book::savePdf(printout, path, job);
        // CUPS keeps 255 bytes of a job's name.
        return saved ? submit(path, queue, printout.title.left(80), options, job) : saved;
    });
}

} // namespace puzzlebox
