#include "app/records/games_model.h"

#include "widgets/controls/counters.h"

#include <QDateTime>

namespace puzzlebox {
namespace {

constexpr int rowsPerFetch = 200;

QString statusText(const GameRecord& game) {
    switch (game.score.status) {
    case Status::Won: return GamesModel::tr("Won");
    case Status::Lost: return GamesModel::tr("Lost");
    case Status::Playing: break;
    }
    return game.abandoned ? GamesModel::tr("Abandoned") : GamesModel::tr("Playing");
}

QString noteText(const GameRecord& game) {
    if (game.score.assisted)
        return GamesModel::tr("With help");
    switch (game.origin) {
    case Origin::Restarted: return GamesModel::tr("Restarted");
    case Origin::Seeded: return GamesModel::tr("From a seed");
    case Origin::File: return GamesModel::tr("From a file");
    case Origin::Imported: return GamesModel::tr("Imported");
    default: return {};
    }
}

} // namespace

void GamesModel::showRecords(const Records& records, bool winsOnly) {
    const Rulebook& rules = *records.set().rules;
    beginResetModel();
    records_ = records;
    sorting_.winsOnly = winsOnly;
    columns_ = {{tr("Started"), Sorting::By::Started},
                {tr("Result"), Sorting::By::Status},
                {tr("Time"), Sorting::By::Time}};
    if (rules.ranksSteps())
        columns_.push_back({tr("Steps"), Sorting::By::Steps});
    for (const Figure& figure : rules.figures())
        columns_.push_back({figure.title, Sorting::By::Figure, figure});
    columns_.push_back({tr("Note"), Sorting::By::Note});
    rows_ = fetch(0);
    endResetModel();
}

void GamesModel::sort(int column, Qt::SortOrder order) {
    if (column < 0 || column >= columnCount())
        return;
    beginResetModel();
    sorting_ = {columns_[column].by, order == Qt::DescendingOrder, columns_[column].figure.key,
                sorting_.winsOnly};
    rows_ = fetch(0);
    endResetModel();
}

std::vector<GameRecord> GamesModel::fetch(int first) {
    std::vector<GameRecord> rows = records_->games(sorting_, first, rowsPerFetch);
    hasMore_ = rows.size() == rowsPerFetch;
    return rows;
}

void GamesModel::fetchMore(const QModelIndex& /*parent*/) {
    const std::vector<GameRecord> more = fetch(rowCount());
    if (more.empty())
        return;
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(more.size()) - 1);
    rows_.insert(rows_.end(), more.begin(), more.end());
    endInsertRows();
}

int GamesModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int GamesModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

QString GamesModel::textOf(const GameRecord& game, const Column& column) {
    switch (column.by) {
    case Sorting::By::Started:
        return QDateTime::fromMSecsSinceEpoch(game.started).toString("yyyy-MM-dd  hh:mm");
    case Sorting::By::Status: return statusText(game);
    case Sorting::By::Time: return clockText(game.score.ms, 3);
    case Sorting::By::Steps: return QString::number(game.score.steps);
    case Sorting::By::Note: return noteText(game);
    case Sorting::By::Figure: break;
    }
    const QJsonValue value = game.figures[column.figure.key];
    if (value.isBool())
        return value.toBool() ? tr("Yes") : tr("No");
    return value.isDouble() ? QString::number(value.toDouble(), 'f', column.figure.decimals) : QString();
}

QVariant GamesModel::alignmentOf(const Column& column) {
    const bool isNumber =
        column.by == Sorting::By::Time || column.by == Sorting::By::Steps || column.by == Sorting::By::Figure;
    return static_cast<int>(Qt::AlignVCenter | (isNumber ? Qt::AlignHCenter : Qt::AlignLeft));
}

QVariant GamesModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(columns_[index.column()]);
    return role == Qt::DisplayRole ? textOf(rows_[index.row()], columns_[index.column()]) : QVariant();
}

QVariant GamesModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section >= columnCount())
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(columns_[section]);
    return role == Qt::DisplayRole ? columns_[section].title : QVariant();
}

} // namespace puzzlebox
