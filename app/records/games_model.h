#pragma once

#include "app/players/records.h"

#include <QAbstractTableModel>

namespace puzzlebox {

/// The games of one category. The store sorts them, and they are fetched as the list scrolls.
class GamesModel final : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void showRecords(const Records& records, bool winsOnly);
    const GameRecord& gameAt(int row) const { return rows_[row]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    bool canFetchMore(const QModelIndex& parent) const override { return !parent.isValid() && hasMore_; }
    void fetchMore(const QModelIndex& parent) override;
    void sort(int column, Qt::SortOrder order) override;

private:
    struct Column {
        QString title;
        Sorting::By by;
        Figure figure;
    };

    static QString textOf(const GameRecord& game, const Column& column);
    static QVariant alignmentOf(const Column& column);
    std::vector<GameRecord> fetch(int first);

    std::optional<Records> records_;
    Sorting sorting_;
    std::vector<Column> columns_;
    std::vector<GameRecord> rows_;
    bool hasMore_ = false;
};

} // namespace puzzlebox
