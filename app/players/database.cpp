#include "app/players/database.h"

#include "gamecore/base/text.h"

#include <QFileInfo>
#include <QSqlError>
#include <QUrl>
#include <atomic>
#include <utility>

namespace puzzlebox {
namespace {

constexpr int sqliteBusy = 5;
constexpr int sqliteCorrupt = 11;
constexpr int sqliteNotADatabase = 26;

QString uniqueName() {
    static std::atomic<int> count;
    return "puzzlebox" + QString::number(++count);
}

QString addressOf(const QString& path, Database::Access access) {
    // With its slashes encoded too, a Windows share is not taken for a host, which SQLite refuses.
    QString file = "file:" + QUrl::toPercentEncoding(path);
    switch (access) {
    case Database::Access::Create: return file;
    case Database::Access::ReadWrite: return file + "?mode=rw";
    case Database::Access::ReadOnly: return file + "?mode=ro";
    case Database::Access::Frozen: return file + "?mode=ro&immutable=1";
    case Database::Access::Memory: break;
    }
    return ":memory:";
}

} // namespace

Database::Database(const QString& path, Access access, int patienceMs) : name_(uniqueName()) {
    QSqlDatabase connection = QSqlDatabase::addDatabase("QSQLITE", name_);
    connection.setConnectOptions(QStringLiteral("QSQLITE_BUSY_TIMEOUT=%1;QSQLITE_OPEN_URI").arg(patienceMs));
    connection.setDatabaseName(addressOf(path, access));
    if (!connection.isValid())
        opened_ = Error{StoreText::tr("Qt's SQLite driver is not installed")};
    else if (!connection.open())
        opened_ = Error{connection.lastError().databaseText()};
}

Database::~Database() {
    prepared_.clear();
    QSqlDatabase::removeDatabase(name_);
}

void Database::note(const QSqlError& error) {
    const int code = error.nativeErrorCode().toInt() % 256;
    damaged_ = damaged_ || code == sqliteCorrupt || code == sqliteNotADatabase;
    lockedOut_ = lockedOut_ || code == sqliteBusy;
    abandon({error.databaseText().isEmpty() ? error.text() : error.databaseText()});
}

void Database::abandon(const Error& reason) {
    if (soFar_)
        soFar_ = reason;
}

void Database::run(const QString& sql, const QVariantList& values, const Row& eachRow) {
    if (!soFar_)
        return;
    auto found = prepared_.find(sql);
    if (found == prepared_.end()) {
        QSqlQuery fresh(QSqlDatabase::database(name_, false));
        fresh.setForwardOnly(true);
        if (!fresh.prepare(sql))
            return note(fresh.lastError());
        found = prepared_.emplace(sql, std::move(fresh)).first;
    }
    QSqlQuery& query = found->second;
    for (int index = 0; index < values.size(); ++index)
        query.bindValue(index, values[index]);
    if (query.exec() && eachRow)
        while (soFar_ && query.next())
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

Result<> Database::configure(const QStringList& statements, const QVariantList& values) {
    soFar_ = opened_;
    for (const QString& sql : statements)
        run(sql, values);
    return std::exchange(soFar_, {});
}

Result<> Database::attach(const QString& path, Access access) {
    return configure({"ATTACH ? AS other"}, {addressOf(QFileInfo(path).absoluteFilePath(), access)});
}

Result<> Database::transaction(const QString& begin, const std::function<void()>& body) {
    if (auto begun = configure({begin}); !begun)
        return begun;
    body();
    run("COMMIT");
    Result<> done = std::exchange(soFar_, {});
    if (!done)
        std::ignore = configure({"ROLLBACK"}); // SQLite may have rolled back already.
    return done;
}

} // namespace puzzlebox
