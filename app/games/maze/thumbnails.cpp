#include "app/games/maze/thumbnails.h"

#include "app/games/maze/illustrated_rules.h"
#include "app/games/maze/masks.h"
#include "gamecore/play/playthrough.h"
#include "widgets/controls/appearance.h"
#include "widgets/paint/art.h"
#include "widgets/paint/maze/maze_painter.h"

#include <QGuiApplication>
#include <QJsonDocument>
#include <QListView>
#include <QPainter>
#include <QPixmapCache>

namespace puzzlebox::maze {
namespace {

constexpr int widestThumbnail = 136;

QSize thumbnailSize(int width) {
    return {scaled(width), scaled(width) * 5 / 8};
}

/// Painted large and then shrunk, since the painter keeps small things from becoming too small to play with.
QImage paintSample(const Sample& sample, QSize pixels, const Characters& pair, const Theme& theme,
                   const Job& job) {
    QImage image(pixels.scaled(480, 300, Qt::KeepAspectRatio).expandedTo(pixels), QImage::Format_RGB32);
    image.fill(theme.card);
    QPainter painter(&image);
    if (sample.mazes.empty())
        paintArt(painter, "icons/new", squareAround(image.rect().center(), image.height() * 0.6), theme.dim);
    const QSize each = image.size() / (sample.mazes.size() > 1 ? 2 : 1);
    for (int part = 0; part < std::ssize(sample.mazes); ++part) {
        const Result<Recipe> recipe = withMaskRead(sample.mazes[part]);
        if (const auto made = recipe ? begin(illustratedRules(), *recipe, 1, job) : recipe.error();
            made && !job.cancelled())
            paintMazePuzzle(
                painter, made->history.game().as<MazeGame>(),
                QRect(QPoint(part % 2 * each.width(), part / 2 * each.height()), each).adjusted(3, 3, -3, -3),
                theme, sample.withSolution, pair);
    }
    painter.end();
    return image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace

Thumbnails::Thumbnails(QString character, QObject* parent)
    : QAbstractListModel(parent), character_(std::move(character)) {
    start_.setSingleShot(true);
    connect(&start_, &QTimer::timeout, this, &Thumbnails::paintNext);
}

void Thumbnails::setSamples(std::vector<Sample> samples) {
    beginResetModel();
    painter_.cancel();
    wanted_.clear();
    samples_ = std::move(samples);
    endResetModel();
}

int Thumbnails::rowOf(const QString& key) const {
    const auto found =
        std::ranges::find(samples_, key, [](const Sample& sample) { return sample.choice.key; });
    return found == samples_.end() ? -1 : static_cast<int>(found - samples_.begin());
}

void Thumbnails::layOut(QListView& view, int width) {
    view.setViewMode(QListView::IconMode);
    view.setMovement(QListView::Static);
    view.setResizeMode(QListView::Adjust);
    view.setVerticalScrollMode(QListView::ScrollPerPixel);
    view.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view.setSelectionRectVisible(false);
    // Or the view asks for every picture, to measure it.
    view.setUniformItemSizes(true);
    view.setIconSize(thumbnailSize(width));
    view.setGridSize(view.iconSize() + QSize(20, view.fontMetrics().height() + 22));
}

int Thumbnails::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(samples_.size());
}

QVariant Thumbnails::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Choice& choice = samples_[index.row()].choice;
    switch (role) {
    case Qt::DisplayRole: return choice.title;
    case Qt::DecorationRole: return iconAt(index.row());
    case Qt::ToolTipRole:
    case Qt::AccessibleDescriptionRole: return choice.description;
    case keyRole: return choice.key;
    default: return {};
    }
}

QString Thumbnails::cacheKey(int row) const {
    QString key = QStringLiteral("maze %1 %2 %3 ")
                      .arg(character_, currentTheme().card.name())
                      .arg(samples_[row].withSolution);
    for (const Recipe& recipe : samples_[row].mazes)
        key += QJsonDocument(recipe.toJson()).toJson(QJsonDocument::Compact);
    return key;
}

QIcon Thumbnails::iconAt(int row) const {
    QPixmap picture;
    if (!QPixmapCache::find(cacheKey(row), &picture)) {
        picture = QPixmap(thumbnailSize(widestThumbnail));
        picture.fill(currentTheme().bar);
        if (!wanted_.contains(row))
            wanted_ << row;
        start_.start();
    }
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected); // Otherwise the style tints it.
    return icon;
}

void Thumbnails::paintNext() {
    if (wanted_.isEmpty() || painter_.isBusy())
        return;
    const int row = wanted_.front();
    painter_.run(
        [sample = samples_[row], pixels = thumbnailSize(widestThumbnail) * qGuiApp->devicePixelRatio(),
         pair = charactersOf(character_),
         &theme = currentTheme()](const Job& job) { return paintSample(sample, pixels, pair, theme, job); },
        [this, row, key = cacheKey(row)](const QImage& picture) {
            QPixmapCache::insert(key, QPixmap::fromImage(picture));
            wanted_.removeOne(row);
            emit dataChanged(index(row), index(row), {Qt::DecorationRole});
            start_.start();
        });
}

} // namespace puzzlebox::maze
