#include "app/cli/import_command.h"

#include "app/cli/terminal_progress.h"
#include "app/players/roster.h"
#include "app/records/importer.h"
#include "gamecore/base/text.h"

#include <QEventLoop>

namespace puzzlebox::cli {
namespace {

ImportReport importFor(Player& player, const QStringList& paths) {
    TerminalProgress progress;
    const Job job = progress.stage(CommandText::tr("Importing: %1%"));
    Importer importer(player);
    ImportReport report;
    QEventLoop loop;
    QObject::connect(&importer, &Importer::progressed, &loop, [&](double share) {
        job.report(share);
        if (job.cancelled())
            importer.cancel();
    });
    QObject::connect(&importer, &Importer::finished, &loop, [&](const ImportReport& done) {
        report = done;
        if (job.cancelled())
            report.stop = cancellation();
        loop.quit();
    });
    importer.start(paths);
    loop.exec();
    return report;
}

Exit runImport(const Arguments& arguments) {
    Store store(arguments.dataDir(), rulebooks());
    if (store.problem())
        return fail(Exit::BadInput, {store.problem()->message});
    Player player(store, Roster(store).chosen(arguments.value("player")));
    const ImportReport report = importFor(player, arguments.words().mid(1));
    Exit status = Exit::Success;
    for (const QString& refusal : report.refusals)
        status = fail(Exit::BadInput, {refusal});
    if (report.stop)
        status = fail(Exit::BadInput, *report.stop);
    const Result<> done = print(report.summary().toUtf8() + '\n');
    return done ? status : fail(Exit::BadInput, done.error());
}

} // namespace

Command importCommand() {
    return {"import", "PATH", {"player"}, runImport, true};
}

} // namespace puzzlebox::cli
