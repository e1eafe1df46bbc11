#include "app/games/maze/masks.h"

#include "app/games/maze/block_letters.h"
#include "app/pictures/picture_loader.h"
#include "gamecore/base/text.h"
#include "gamecore/maze/generate/maze_recipe.h"
#include "widgets/paint/art.h"
#include "widgets/paint/theme.h"

#include <QFileInfo>
#include <QPainter>
#include <QPainterPath>

namespace puzzlebox::maze {
namespace {

constexpr int pictureSide = 640;

/// What is clear counts as white.
Stencil darkPartOf(const QImage& picture) {
    const QImage image = picture.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    return Stencil::of({image.width(), image.height()}, [&](int x, int y) {
        const QRgb pixel = reinterpret_cast<const QRgb*>(image.constScanLine(y))[x];
        return qAlpha(pixel) - qGray(pixel) >= 128;
    });
}

/// It takes nothing from the application's font, which follows the desktop and is not yet ours while the
/// window opens, nor from the screen's hinting or the locale. So the same text is the same mask wherever it
/// is read.
QFont maskFont(QFont::Weight weight) {
    QFont font(installedFamilies({"Inter", "Segoe UI", "Helvetica Neue", "DejaVu Sans", "WenQuanYi Micro Hei",
                                  "Microsoft YaHei", "PingFang SC"}));
    font.setPixelSize(200);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setLetterSpacing(QFont::PercentageSpacing, 104);
    return font;
}

/// An outline is made of its strokes, so they are as bold as can be. A hidden picture must keep their gaps.
Result<QImage> drawText(const QString& text, bool isOutline) {
    if (text.size() > longestMaskText)
        return Error{MazeText::tr("The text for a mask can have at most %1 letters.").arg(longestMaskText)};
    const QFont font = maskFont(isOutline ? QFont::Black : QFont::Medium);
    const QFontMetrics metrics(font);
    for (const char32_t letter : text.toUcs4())
        if (QChar::isPrint(letter) && !QChar::isSpace(letter) && !metrics.inFontUcs4(letter))
            return Error{MazeText::tr("No installed font has the letter “%1”. Install one that does.")
                             .arg(QString::fromUcs4(&letter, 1))};
    QPainterPath letters;
    letters.setFillRule(Qt::WindingFill);
    letters.addText(0, 0, font, text);
    if (letters.boundingRect().isEmpty())
        return Error{MazeText::tr("The mask is empty. Type a name or a word for it.")};

    // Thickened, so that a stroke is wide enough for corridors.
    constexpr double extra = 4;
    const QRectF box = letters.boundingRect().adjusted(-extra, -extra, extra, extra);
    const QSizeF size = box.size().scaled(Stencil::largestSide, pictureSide / 2.0, Qt::KeepAspectRatio);
    QImage image(size.toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.scale(size.width() / box.width(), size.height() / box.height());
    painter.translate(-box.topLeft());
    painter.setPen(isOutline ? QPen(Qt::black, extra) : QPen(Qt::NoPen));
    painter.setBrush(Qt::black);
    painter.drawPath(letters);
    painter.end();
    return image;
}

Result<QImage> readMaskFile(const QString& path) {
    if (!QFileInfo(path).isFile()) {
        QStringList names;
        for (const Choice& outline : builtInOutlines())
            names << outline.key;
        return Error{MazeText::tr("There is no mask “%1”. Give a picture's file, text:WORDS, or one of: %2.")
                         .arg(path, names.join(", "))};
    }
    return readPicture(path, {.longestSide = pictureSide});
}

} // namespace

std::vector<Choice> builtInOutlines() {
    return {{"heart", MazeText::tr("Heart"), {}},
            {"star", MazeText::tr("Star"), {}},
            {"cat", MazeText::tr("Cat"), {}},
            {"fish", MazeText::tr("Fish"), {}},
            {"butterfly", MazeText::tr("Butterfly"), {}},
            {"dinosaur", MazeText::tr("Dinosaur"), {}},
            {"rocket", MazeText::tr("Rocket"), {}},
            {"house", MazeText::tr("House"), {}},
            {"tree", MazeText::tr("Tree"), {}},
            {"moon", MazeText::tr("Moon"), {}}};
}

Result<Recipe> withMaskRead(Recipe recipe) {
    const QString mask = maskOf(recipe);
    const bool isBuiltIn = std::ranges::count(builtInOutlines(), mask, &Choice::key) > 0;
    if (mask == pictureMask) {
        if (!recipe.options.contains(stencilOption))
            return Error{
                MazeText::tr("Choose a picture for the mask. The maze takes the shape of its dark part.")};
        return recipe;
    }
    recipe.options.remove(stencilOption);
    if (mask.isEmpty())
        return recipe;

    const bool isOutline = recipe.text(revealOption).isEmpty();
    const QString text = mask.startsWith(textPrefix) ? mask.mid(textPrefix.size()).simplified() : QString();
    constexpr int cellsForAFont = 600;
    if (const auto letter = blockLetter(text);
        letter && !isOutline && qint64{recipe.size.columns} * recipe.size.rows < cellsForAFont) {
        recipe.options[stencilOption] = letter->toText();
        return recipe;
    }
    // Winding paths show the outline itself, however few their cells.
    const int side = specOf(recipe).shape == Shape::Winding
                         ? pictureSide
                         : std::clamp(std::min(recipe.size.rows, pictureSide) * 4, 160, pictureSide);
    const Result<QImage> picture = isBuiltIn                     ? renderArt("masks/" + mask, {side, side})
                                   : mask.startsWith(textPrefix) ? drawText(text, isOutline)
                                                                 : readMaskFile(mask);
    if (!picture)
        return picture.error();
    recipe.options[stencilOption] = darkPartOf(*picture).toText();
    if (!isBuiltIn && !mask.startsWith(textPrefix))
        recipe.options[isOutline ? "mask" : revealOption] = pictureMask;
    return recipe;
}

} // namespace puzzlebox::maze
