#pragma once

#include "app/players/records.h"

#include <QAbstractTableModel>

namespace puzzlebox {

class Store;

/// The games of one shelf. The store sorts them, and they are fetched as the list scrolls.
class GamesModel final : public QAbstractTableModel {
    Q_OBJECT

public:
    GamesModel(Store& store, QObject* parent) : QAbstractTableModel(parent), store_(store) {}

    void showShelf(const Rulebook& rules, const QString& level);
    const GameRow& gameAt(int row) const { return rows_[row]; }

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

    static QString textOf(const GameRow& game, const Column& column);
    static QVariant alignmentOf(const Column& column);
    std::vector<GameRow> fetch(int first);

    Store& store_;
    Shelf shelf_;
    Sorting sorting_;
    std::vector<Column> columns_;
    std::vector<GameRow> rows_;
    bool hasMore_ = false;
};

} // namespace puzzlebox
