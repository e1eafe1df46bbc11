#include "app/family/restore_progress.h"

#include "app/players/backup.h"

namespace puzzlebox {

void RestoreProgress::start(const DataFolder& folder, const QString& path, const Done& done) {
    setWindowTitle("Puzzlebox");
    setLabelText(tr("Restoring…"));
    setMinimumWidth(360);
    connect(&worker_, &Worker::progressed, this, [this](double share) { setValue(qRound(share * 99)); });
    connect(this, &QDialog::rejected, this, &QProgressDialog::canceled);
    // Queued, since Qt would take the end of the close for that of the program once the window is back.
    connect(
        this, &QProgressDialog::canceled, this,
        [this, done] {
            if (!worker_.isBusy())
                return;
            worker_.cancel();
            done({});
        },
        Qt::QueuedConnection);
    worker_.run([=](const Job& job) { return restore(folder, path, job); },
                [this, done](const Result<Restored>& restored) {
                    reset();
                    if (!restored)
                        return done(restored.error());
                    done(restored->games > 0 ? tr("%n games were restored.", nullptr, restored->games)
                         : restored->isNews  ? tr("The backup was restored. It had no new games.")
                                             : tr("Everything in that backup is here already."));
                });
    worker_.waitBriefly(std::chrono::milliseconds(250));
    if (worker_.isBusy())
        show();
}

} // namespace puzzlebox
