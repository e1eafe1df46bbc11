#include "app/players/store.h"

#include "app/players/migration.h"
#include "app/players/salvage.h"

namespace puzzlebox {
namespace {

// A launch waits this long for a lock, and then goes on and catches up later.
constexpr int launchPatienceMs = 300;

QString patiencePragma(int ms) {
    return "PRAGMA busy_timeout = " + QString::number(ms);
}

} // namespace

Store::Store(const QString& folder, Rulebooks rulebooks, Timing timing)
    : folder_(folder), rulebooks_(rulebooks), timing_(timing) {
    for (QTimer* timer : {&retryTimer_, &settingsTimer_, &syncTimer_})
        timer->setSingleShot(true);
    connect(&retryTimer_, &QTimer::timeout, this, &Store::retry);
    connect(&settingsTimer_, &QTimer::timeout, this, &Store::writeSettings);
    connect(&syncTimer_, &QTimer::timeout, this, &Store::sync);
    connectToDatabase(launchPatienceMs);
}

Store::~Store() {
    blockSignals(true);
    repairer_.cancel();
    syncer_.wait();
    if (!waiting_.empty())
        retry();
    writeSettings();
}

void Store::connectToDatabase(int patienceMs) {
    const bool isReading = connection_.database != nullptr && lock_ == nullptr;
    if (!isReading) {
        lock_.reset();
        connection_ = {};
    }
    Connection opened = openForWriting(folder_, rulebooks_, patienceMs);
    if (opened.database != nullptr) {
        const Result<> joined = opened.database->write([&] {
            WindowLock::removeStale(folder_);
            lock_ = std::make_unique<WindowLock>(folder_);
            if (!lock_->isTaken())
                opened.database->abandon({tr("the folder cannot be written")});
        });
        if (joined && opened.database->configure({patiencePragma(Database::usualPatienceMs)})) {
            connection_.database.reset(); // Before the copy that it may be reading.
            connection_ = std::move(opened);
            return;
        }
        opened.problem = unwritable(folder_.databasePath(), joined ? Error() : joined.error());
    }
    lock_.reset();
    if (!isReading || connection_.version == 0)
        fallBackToReading(0);
    refuse(*opened.problem);
}

// The new connection opens before the old one closes, since the last to close would write its log into the
// file.
void Store::fallBackToReading(int patienceMs) {
    Connection reading = openForReading(folder_, patienceMs);
    if (reading.version < schemaVersion)
        std::ignore = migration::viewLooseFiles(*reading.database, folder_);
    lock_.reset();
    connection_.database.reset();
    connection_ = std::move(reading);
}

bool Store::wasRemoved() const {
    const QString path = folder_.databasePath();
    return lock_ != nullptr && (lock_->wasRemoved() || !QFile::exists(path) || !QFile::exists(path + "-wal"));
}

void Store::read(const std::function<void(Database&)>& body) {
    Database& database = *connection_.database;
    if (const Result<> done = database.read([&] { body(database); }); !done && database.isDamaged())
        refuse(damaged(folder_));
}

void Store::forEachRow(const QString& sql, const QVariantList& values, const Database::Row& visit) {
    read([&](Database& database) { database.run(sql, values, visit); });
}

QVariant Store::value(const QString& sql, const QVariantList& values) {
    QVariant last;
    forEachRow(sql, values, [&](const QSqlQuery& row) { last = row.isNull(0) ? QVariant() : row.value(0); });
    return last;
}

void Store::startAgain() {
    connectToDatabase(launchPatienceMs);
    if (connection_.problem)
        return;
    emit noticeRaised(tr("“%1” was removed or replaced. The games on the boards are being saved there again.")
                          .arg(folder_.databasePath()));
    emit catchingUp();
}

bool Store::write(const Write& body) {
    if (readerMetDamage_->exchange(false))
        refuse(damaged(folder_));
    if (!connection_.problem && wasRemoved())
        startAgain();
    if (connection_.problem)
        return false;
    Database& database = *connection_.database;
    if (waiting_.empty())
        std::erase_if(footings_, [](const auto& footing) { return footing.use_count() == 1; });
    const Result<> done = database.write([&] {
        for (const auto& footing : footings_)
            (*footing)(database);
        for (const Write& earlier : waiting_)
            earlier(database);
        body(database);
    });
    if (!done) {
        refuse(problemOf(folder_, database, done.error()));
        return false;
    }
    waiting_.clear();
    if (!syncTimer_.isActive())
        syncTimer_.start(timing_.syncMs);
    return true;
}

void Store::keep(Write body) {
    if (!write(body))
        waiting_.push_back(std::move(body));
}

void Store::refuse(const StoreProblem& problem) {
    if (problem.kind == StoreProblem::Kind::Damaged && lock_ != nullptr)
        fallBackToReading(Database::usualPatienceMs);
    connection_.problem = problem;
    refusedFile_ = QFileInfo(folder_.databasePath()).birthTime();
    announce();
}

// It waits for no lock, since it runs on the window's thread again and again.
void Store::retry() {
    // A file that is damaged or too new stays so, until it is removed or another takes its place.
    if (const QFileInfo file(folder_.databasePath());
        connection_.problem && connection_.problem->kind != StoreProblem::Kind::Unwritable && file.exists() &&
        file.birthTime() == refusedFile_)
        return announce();
    isCatchingUp_ = true;
    if (lock_ == nullptr)
        connectToDatabase(0);
    else
        connection_.problem.reset();
    std::ignore = connection_.database->configure({patiencePragma(0)});
    if (write([](Database&) {}))
        emit catchingUp();
    std::ignore = connection_.database->configure({patiencePragma(Database::usualPatienceMs)});
    isCatchingUp_ = false;
    announce();
}

void Store::keepSetting(const QString& key, const QVariant& value) {
    waitingSettings_[key] = value;
    if (!settingsTimer_.isActive())
        settingsTimer_.start(0);
}

void Store::writeSettings() {
    if (waitingSettings_.isEmpty())
        return;
    settingsProblem_.reset();
    if (const Result<> done = folder_.writeSettings(waitingSettings_)) {
        waitingSettings_.clear();
    } else {
        settingsProblem_ = {StoreProblem::Kind::Unwritable,
                            tr("Settings are not being saved, because “%1” cannot be written (%2).")
                                .arg(folder_.settingsPath(), done.error().message)};
        settingsTimer_.start(timing_.retryMs);
    }
    announce();
}

void Store::sync() {
    if (lock_ == nullptr || wasRemoved())
        return;
    // A second sync would find the log locked, and leave the latest moves off the disk.
    if (syncer_.isBusy())
        return syncTimer_.start(timing_.syncMs);
    syncer_.run([folder = folder_](const Job&) { return syncToDisk(folder); },
                [this](const Result<>& done) {
                    syncProblem_ =
                        done ? std::nullopt : std::optional(unwritable(folder_.databasePath(), done.error()));
                    if (!done)
                        syncTimer_.start(timing_.retryMs);
                    announce();
                });
}

void Store::repair() {
    // Another window may have done it already.
    const bool hadProblem = connection_.problem.has_value();
    retry();
    if (repairer_.isBusy() || (hadProblem && !connection_.problem))
        return;
    syncer_.wait();
    repairer_.run([folder = folder_,
                   rulebooks = rulebooks_](const Job& job) { return salvage(folder, rulebooks, job); },
                  [this](Result<> done) {
                      if (done) {
                          connection_.database.reset();
                          done = useSalvaged(folder_);
                          connectToDatabase(launchPatienceMs);
                          retry();
                      }
                      if (!done)
                          emit noticeRaised(done.error().message);
                      announce();
                      emit problemChanged(); // One that is still there is told again.
                  });
    repairer_.waitBriefly(std::chrono::milliseconds(250));
}

void Store::announce() {
    if (isCatchingUp_)
        return;
    if (connection_.problem && !retryTimer_.isActive())
        retryTimer_.start(timing_.retryMs);
    const auto& now = connection_.problem ? connection_.problem
                      : syncProblem_      ? syncProblem_
                                          : settingsProblem_;
    const bool isSame = now.has_value() == problem_.has_value() && (!now || now->kind == problem_->kind);
    problem_ = now;
    if (!isSame)
        emit problemChanged();
}

} // namespace puzzlebox
