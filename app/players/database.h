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
        ReadWrite,
        ReadOnly,
        Frozen, ///< Read-only without a side file or a lock, for a folder that takes neither.
        Memory
    };
    using Row = std::function<void(const QSqlQuery&)>;

    Database(const QString& path, Access access);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    Access access() const { return access_; }
    /// Whether SQLite has found the file damaged. Nothing is written after that.
    bool isDamaged() const { return damaged_; }

    Failure read(const std::function<void()>& body) { return transaction("BEGIN", body); }
    Failure write(const std::function<void()>& body) { return transaction("BEGIN IMMEDIATE", body); }
    /// For statements that cannot be part of a transaction.
    Failure configure(const QStringList& statements);

    // For use inside `read` and `write`. Values are always bound, never pasted into the statement.
    void run(const QString& sql, const QVariantList& values = {}, const Row& eachRow = {});
    /// The first column of the last row; null where there is none.
    QVariant value(const QString& sql, const QVariantList& values = {});

private:
    Failure transaction(const QString& begin, const std::function<void()>& body);
    void note(const QSqlError& error);

    QString name_;
    Access access_;
    std::map<QString, QSqlQuery> prepared_;
    Failure unopened_;
    Failure failure_;
    bool damaged_ = false;
};

} // namespace puzzlebox
