#include "app/players/database.h"

#include "gamecore/base/text.h"

#include <QSqlDatabase>
#include <QSqlError>
#include <QUrl>
#include <atomic>

namespace puzzlebox {
namespace {

constexpr int sqliteCorrupt = 11;
constexpr int sqliteNotADatabase = 26;

QString uniqueName() {
    static std::atomic<int> count;
    return "puzzlebox" + QString::number(++count);
}

} // namespace

Database::Database(const QString& path, Access access) : name_(uniqueName()), access_(access) {
    QSqlDatabase connection = QSqlDatabase::addDatabase("QSQLITE", name_);
    const bool readOnly = access == Access::ReadOnly || access == Access::Frozen;
    connection.setConnectOptions(QStringLiteral("QSQLITE_BUSY_TIMEOUT=2000;QSQLITE_OPEN_URI") +
                                 (readOnly ? ";QSQLITE_OPEN_READONLY" : ""));
    const QString uri = QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded);
    connection.setDatabaseName(access == Access::Memory   ? ":memory:"
                               : access == Access::Frozen ? uri + "?immutable=1"
                                                          : uri);
    if (!connection.isValid())
        unopened_ = Error{Text::tr("Qt's SQLite driver is not installed")};
    else if (!connection.open())
        unopened_ = Error{connection.lastError().databaseText()};
}

Database::~Database() {
    prepared_.clear();
    QSqlDatabase::removeDatabase(name_);
}

void Database::note(const QSqlError& error) {
    const int code = error.nativeErrorCode().toInt() % 256;
    damaged_ = damaged_ || code == sqliteCorrupt || code == sqliteNotADatabase;
    failure_ = Error{error.databaseText().isEmpty() ? error.text() : error.databaseText()};
    if (damaged_)
        unopened_ = failure_;
}

void Database::run(const QString& sql, const QVariantList& values, const Row& eachRow) {
    if (failure_)
        return;
    auto found = prepared_.find(sql);
    if (found == prepared_.end()) {
        QSqlQuery fresh(QSqlDatabase::database(name_, false));
        fresh.setForwardOnly(true);
        if (!fresh.prepare(sql)) {
            note(fresh.lastError());
            return;
        }
        found = prepared_.emplace(sql, std::move(fresh)).first;
    }
    QSqlQuery& query = found->second;
    for (int index = 0; index < values.size(); ++index)
        query.bindValue(index, values[index]);
    if (query.exec() && eachRow)
        while (query.next())
            eachRow(query);
    if (query.lastError().isValid())
        note(query.lastError());
    query.finish();
}

QVariant Database::value(const QString& sql, const QVariantList& values) {
    QVariant last;
    run(sql, values, [&](const QSqlQuery& row) { last = row.isNull(0) ? QVariant() : row.value(0); });
    return last;
}

Failure Database::configure(const QStringList& statements) {
    failure_ = unopened_;
    for (const QString& sql : statements)
        run(sql);
    return std::exchange(failure_, {});
}

Failure Database::transaction(const QString& begin, const std::function<void()>& body) {
    if (unopened_)
        return unopened_;
    run(begin);
    body();
    run("COMMIT");
    Failure failure = std::exchange(failure_, {});
    if (failure) {
        run("ROLLBACK");
        failure_.reset(); // SQLite may have rolled back already.
    }
    return failure;
}

} // namespace puzzlebox
