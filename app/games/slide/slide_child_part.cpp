#include "app/games/slide/slide_child_part.h"

#include "app/pictures/photo.h"
#include "app/players/photos.h"
#include "gamecore/slide/model/picture.h"
#include "gamecore/slide/slide_ladder.h"
#include "widgets/paint/visible_cells.h"
#include "widgets/slide/slide_child_board.h"

#include <QCoreApplication>

namespace puzzlebox::slide {
namespace {

/// The part of the photo that a grown-up last chose. One that cannot be read gives way to a drawing.
QString pictureOfPhoto(const QByteArray& jpeg, const QRectF& crop) {
    const Result<QImage> photo = decodePhoto(jpeg);
    if (!photo)
        return builtInPictures().front().key;
    return photoPicture(
        keptCopy(*photo, crop.intersects(photo->rect()) ? crop & photo->rect() : photo->rect()));
}

void paintCutPicture(QPainter& painter, const QString& picture, const QRect& area) {
    constexpr Size size{3, 2};

    const TileSheet sheet = cutTiles({picture, size, area.width() / size.columns, false});
    painter.fillRect(area, Theme::light().tray);
    for (int tile = 1; tile < size.cells(); ++tile) {
        const QRectF place = areaOf(size, tile - 1).translated(tile == size.cells() - 1 ? 0.4 : 0, 0);
        paintTile(painter, sheet, tile, cellsRect(area, size, place));
    }
}

class SlideChildPart final : public ChildPart {
    Q_DECLARE_TR_FUNCTIONS(SlideChildPart)

public:
    const Ladder& ladder() const override { return slide::ladder(); }

    std::vector<Choice> motifs(Store& store) const override {
        const std::vector<Photo> photos = Photos(store).all();
        std::vector<Choice> all;
        all.reserve(photos.size());
        for (const Photo& photo : photos)
            all.push_back({photo.name, tr("Photo %1").arg(photos.size() - all.size())});
        std::ranges::copy(builtInPictures(), std::back_inserter(all));
        return all;
    }

    Motif motif(const QString& key, Store& store) const override {
        std::function<QString()> picture = [key] { return key; };
        if (!isPictureName(key)) {
            const std::vector<Photo> photos = Photos(store).all();
            const auto photo = std::ranges::find(photos, key, &Photo::name);
            picture = std::bind_front(pictureOfPhoto, Photos(store).jpegOf(key),
                                      photo == photos.end() ? QRectF() : photo->crop);
        }
        return {[picture](Recipe recipe) {
                    recipe.options["picture"] = picture();
                    return recipe;
                },
                [picture](QPainter& painter, const QRect& area, const Job&) {
                    paintCutPicture(painter, picture(), area);
                }};
    }

    std::unique_ptr<ChildBoard> makeBoard(const ViewContext& context) const override {
        return std::make_unique<SlideChildBoard>(context);
    }

    QStringList stickersFor(const Game& game) const override {
        static const QHash<QString, QString> things{
            {"harbour", "pirate"}, {"reef", "fish"}, {"space", "rocket"},   {"farm", "tractor"},
            {"jungle", "monkey"},  {"town", "car"},  {"winter", "penguin"}, {"garden", "flower"}};
        return {"characters/" + things.value(game.as<SlideGame>().picture(), "present")};
    }
};

} // namespace

const ChildPart& childPart() {
    static const SlideChildPart one;
    return one;
}

} // namespace puzzlebox::slide
