#pragma once

#include "app/games/maze/samples.h"
#include "gamecore/base/worker.h"

#include <QAbstractListModel>
#include <QTimer>

class QListView;

namespace puzzlebox::maze {

/// Choices with their pictures. Each is made and painted on a worker, once a view has asked for it.
class Thumbnails final : public QAbstractListModel {
public:
    static constexpr int keyRole = Qt::UserRole;

    Thumbnails(QString character, QObject* parent);

    void setSamples(std::vector<Sample> samples);
    /// -1 if there is none.
    int rowOf(const QString& key) const;
    /// Lays a view of them out as a grid, with pictures `width` wide.
    static void layOut(QListView& view, int width);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    QString cacheKey(int row) const;
    QIcon iconAt(int row) const;
    void paintNext();

    QString character_;
    std::vector<Sample> samples_;
    mutable QList<int> wanted_;
    mutable QTimer start_;
    Worker painter_{"maze thumbnail"};
};

} // namespace puzzlebox::maze
