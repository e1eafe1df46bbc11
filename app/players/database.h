#pragma once

#include "gamecore/base/result.h"

#include <QSqlQuery>
#include <QVariant>
#include <functional>
#include <map>

namespace puzzlebox {

/// One SQLite connection, for one thread. After a statement fails, the rest of its transaction is skipped.
class Database {
public:
    enum class Access : std::uint8_t {
        Create, ///< As ReadWrite, and makes the file if there is none.
        ReadWrite,
        ReadOnly,
        Frozen, ///< Read-only without a side file or a lock, for a folder that takes neither.
        Memory
    };
    using Row = std::function<void(const QSqlQuery&)>;

    /// A statement waits `patienceMs` for a lock that another connection has.
    Database(const QString& path, Access access, int patienceMs = usualPatienceMs);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    static constexpr int usualPatienceMs = 2000;

    /// Whether SQLite has found the file damaged.
    bool isDamaged() const { return damaged_; }
    /// Whether it has given up waiting for a lock.
    bool wasLockedOut() const { return lockedOut_; }

    Result<> read(const std::function<void()>& body) { return transaction("BEGIN", body); }
    Result<> write(const std::function<void()>& body) { return transaction("BEGIN IMMEDIATE", body); }
    /// For statements that cannot be part of a transaction.
    Result<> configure(const QStringList& statements, const QVariantList& values = {});
    /// Makes another database readable as `other`.
    Result<> attach(const QString& path, Access access);

    // For use inside `read` and `write`. Values are always bound, never pasted into the statement.
    void run(const QString& sql, const QVariantList& values = {}, const Row& eachRow = {});
    /// The first column of the last row; null where there is none.
    QVariant value(const QString& sql, const QVariantList& values = {});
    /// Fails the transaction, for a reason of the caller's own.
    void abandon(const Error& reason);

private:
    Result<> transaction(const QString& begin, const std::function<void()>& body);
    void note(const QSqlError& error);

    QString name_;
    std::map<QString, QSqlQuery> prepared_;
    Result<> opened_;
    Result<> soFar_;
    bool damaged_ = false;
    bool lockedOut_ = false;
};

} // namespace puzzlebox
