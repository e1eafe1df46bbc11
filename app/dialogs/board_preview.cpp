#include "app/dialogs/board_preview.h"

#include "app/files/board_picture.h"
#include "app/games/catalog.h"
#include "widgets/controls/appearance.h"

#include <QPainter>

namespace puzzlebox {

BoardPreview::BoardPreview(QString character) : character_(std::move(character)) {
    setMinimumSize(240, 240);
}

void BoardPreview::showBoard(const Rulebook& rules, const Recipe& recipe) {
    rules_ = &rules;
    recipe_ = recipe;
    request();
}

void BoardPreview::clear() {
    rules_ = nullptr;
    painter_.cancel();
    image_ = {};
    update();
}

void BoardPreview::resizeEvent(QResizeEvent* /*event*/) {
    request();
}

void BoardPreview::request() {
    if (rules_ == nullptr)
        return;
    const QSize pixels = (size() - QSize(20, 20)) * devicePixelRatio();
    const Depiction how{character_, moduleOf(*rules_).previewShowsSolution(), &currentTheme()};
    const auto sample = [rules = rules_, recipe = recipe_, pixels, how](const Job& job) -> Result<QImage> {
        // One seed, so that the picture changes only with what the player changes.
        const auto game = begin(*rules, recipe, 1, job);
        if (!game)
            return game.error();
        return job.cancelled() ? QImage() : previewOf(*game, pixels, how);
    };
    painter_.run(sample, [this](Result<QImage> image) {
        image_ = image ? *image : QImage();
        image_.setDevicePixelRatio(devicePixelRatio());
        update();
        if (!image)
            emit failed(image.error().message);
    });
}

void BoardPreview::paintEvent(QPaintEvent* event) {
    Card::paintEvent(event);
    QRect place({}, image_.deviceIndependentSize().toSize());
    place.moveCenter(rect().center());
    QPainter(this).drawImage(place.topLeft(), image_);
}

} // namespace puzzlebox
