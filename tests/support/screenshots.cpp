#include "tests/support/screenshots.h"

#include "gamecore/mines/formats/screenshot/screenshot.h"
#include "tests/support/picture_files.h"
#include "widgets/paint/mines/faces.h"

#include <QJsonArray>
#include <QPainter>
#include <QPainterPath>
#include <numeric>

namespace puzzlebox::testing {
namespace {

constexpr std::array<QRgb, 8> usualInks{0x0000FF, 0x008000, 0xFF0000, 0x000080,
                                        0x800000, 0x008080, 0x000000, 0x808080};

/// Ten rows of ten bits each, for 1 to 8, a flag, a mine and a question mark.
constexpr std::array<std::array<int, 10>, 11> pixelSymbols{{
    {0x030, 0x070, 0x0F0, 0x1F0, 0x070, 0x070, 0x070, 0x070, 0x1FC, 0x1FC},
    {0x1FE, 0x3FF, 0x387, 0x007, 0x01E, 0x07C, 0x1F0, 0x3C0, 0x3FF, 0x3FF},
    {0x3FE, 0x3FF, 0x007, 0x007, 0x07E, 0x07E, 0x007, 0x007, 0x3FF, 0x3FE},
    {0x0EE, 0x0EE, 0x1CE, 0x1CE, 0x3FF, 0x3FF, 0x00E, 0x00E, 0x00E, 0x00E},
    {0x3FF, 0x3FF, 0x380, 0x380, 0x3FE, 0x3FF, 0x007, 0x007, 0x3FF, 0x3FE},
    {0x1FE, 0x3FE, 0x380, 0x380, 0x3FE, 0x3FF, 0x387, 0x387, 0x3FF, 0x1FE},
    {0x3FF, 0x3FF, 0x007, 0x007, 0x00E, 0x00E, 0x01C, 0x01C, 0x038, 0x038},
    {0x1FE, 0x3FF, 0x387, 0x387, 0x1FE, 0x1FE, 0x387, 0x387, 0x3FF, 0x1FE},
    {0x030, 0x0F0, 0x1F0, 0x0F0, 0x030, 0x010, 0x010, 0x078, 0x1FE, 0x1FE},
    {0x030, 0x17A, 0x0FC, 0x19E, 0x39F, 0x3FF, 0x1FE, 0x0FC, 0x17A, 0x030},
    {0x078, 0x0CC, 0x0CC, 0x00C, 0x018, 0x030, 0x030, 0x000, 0x030, 0x030},
}};

void paintClassicCell(QPainter& painter, QChar shown, const QRect& cell) {
    QImage sprite(16, 16, QImage::Format_RGB32);
    const bool isRaised = !shown.isDigit() && shown != u'*';
    const int symbol = static_cast<int>(QStringView(u"12345678F*?").indexOf(shown));
    for (int point = 0; point < 256; ++point) {
        const int x = point % 16;
        const int y = point / 16;
        QRgb colour = !isRaised && std::min(x, y) == 0 ? 0x808080 : 0xC0C0C0;
        if (isRaised && (std::min(x, y) < 2 || std::max(x, y) > 13))
            colour = x + y < 15 ? 0xFFFFFF : 0x808080;
        if (symbol >= 0 && std::min(x, y) >= 3 && std::max(x, y) < 13 &&
            (pixelSymbols[symbol][y - 3] >> (12 - x) & 1) != 0)
            colour = symbol < 8 ? usualInks[symbol] : shown == u'F' && y < 8 ? 0xFF0000 : 0;
        sprite.setPixel(x, y, 0xFF000000 | colour);
    }
    painter.drawImage(cell, sprite);
}

void paintSmoothSymbol(QPainter& painter, QChar shown, const QRectF& cell, const QFont& font) {
    QPainterPath path;
    if (shown == u'F') {
        path.addPolygon(QPolygonF({{0, 0}, {48, 16}, {8, 32}, {8, 58}, {16, 64}, {-8, 64}, {0, 58}}));
    } else if (shown == u'*') {
        path.addEllipse(0, 0, 52, 52);
    } else if (shown.digitValue() > 0 || shown == u'?') {
        QFont sized = font;
        sized.setPixelSize(78);
        path.addText(0, 0, sized, shown);
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(cell.center());
    painter.scale(cell.width() / 100, cell.width() / 100);
    painter.fillPath(path.translated(-path.boundingRect().center()),
                     QColor(shown.digitValue() > 0 ? usualInks[shown.digitValue() - 1]
                            : shown == u'F'        ? 0xE03010
                                                   : 0x202020));
    painter.restore();
}

void paintSkinCell(QPainter& painter, const QString& skin, QChar shown, const QRect& cell, Point at,
                   const std::optional<QFont>& font) {
    const bool isOpen = shown.isDigit();
    if (skin == "classic") {
        paintClassicCell(painter, shown, cell);
    } else if (skin == "lawn") {
        const QColor ground(isOpen ? 0xE0C4A0 : 0xA4D450);
        painter.fillRect(cell, ground.darker((at.x + at.y) % 2 == 0 ? 100 : 105));
        paintSmoothSymbol(painter, shown, cell, font.value_or(QFont("Sans Serif", -1, QFont::Bold)));
    } else if (skin == "flat") {
        painter.fillRect(cell, Qt::white);
        painter.fillRect(cell.adjusted(1, 1, -1, -1), isOpen ? Qt::white : QColor(0x8890A0));
        paintSmoothSymbol(painter, shown, cell, font.value_or(QFont("Monospace")));
    } else if (skin == "glass") {
        const QColor ground = isOpen ? QColor(0xD8E0F0).darker(100 + at.x / 2)
                                     : QColor(0x80B0F8).darker(100 + 2 * (at.x + at.y));
        QLinearGradient shade(cell.topLeft(), cell.bottomRight());
        shade.setStops({{0, ground.lighter(isOpen ? 100 : 125)}, {1, ground}});
        painter.fillRect(cell, QColor(0x203050));
        painter.fillRect(cell.adjusted(1, 1, 0, 0), shade);
        paintSmoothSymbol(painter, shown, cell, font.value_or(QFont("Serif", -1, QFont::Bold)));
    } else {
        using mines::Face;
        constexpr std::array marks{Face::Covered, Face::Flag, Face::Mine, Face::Question};
        paintFace(painter,
                  isOpen ? static_cast<Face>(shown.digitValue()) : marks[QStringView(u"HF*?").indexOf(shown)],
                  cell, skin == "dark" ? Theme::dark() : Theme::light());
    }
}

} // namespace

QStringList playedRows(Size size, int mines, Random& random, bool isLost) {
    std::vector<int> cells(size.cells());
    std::iota(cells.begin(), cells.end(), 0);
    random.shuffle(cells);
    mines::Field field(mines::Layout(size, std::span(cells).first(mines)));
    const int enough = field.safeCells() * (15 + random.below(70)) / 100;
    // Play spreads from one corner, as a person's does.
    for (int tries = 0; field.openSafeCells() < enough; ++tries) {
        const int cell =
            size.cellAt({random.below(std::min(size.columns, 3 + tries / 20)), random.below(size.rows)});
        if (field.layout().isMine(cell) && cell % 3 == 0)
            field.setMark(cell, mines::Mark::Flag);
        else if (!field.layout().isMine(cell) && field.canOpen(cell))
            field.open(cell);
    }
    QStringList rows(size.rows);
    for (int cell = 0; cell < size.cells(); ++cell) {
        const char covered = isLost && field.layout().isMine(cell) ? '*' : cell % 41 == 7 ? '?' : 'H';
        rows[cell / size.columns] += QChar(field.isOpen(cell)    ? '0' + field.layout().number(cell)
                                           : field.canOpen(cell) ? covered
                                                                 : 'F');
    }
    return rows;
}

Screenshot drawnScreenshot(const QString& skin, const QStringList& rows, int cell,
                           const std::optional<QFont>& font) {
    const Size size{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
    const QRect board(13, 81, size.columns * cell, size.rows * cell);
    QImage image(board.width() + 26, board.height() + 120, QImage::Format_RGB32);
    image.fill(skin == "dark"    ? Theme::dark().card
               : skin == "light" ? Theme::light().card
                                 : QColor(0xC0C0C0));
    QPainter painter(&image);
    painter.fillRect(0, 0, image.width(), 24, QColor(0x2050A0));
    painter.setPen(Qt::white);
    painter.drawText(8, 17, "Mines 1.2    Game    Help");
    painter.setPen(Qt::red);
    for (const int left : {18, image.width() / 2 - 20, image.width() - 58}) {
        painter.fillRect(left, 38, 40, 26, Qt::black);
        painter.drawText(left + 6, 56, "012");
    }
    if (skin == "classic") {
        painter.fillRect(board.adjusted(-3, -3, 3, 3), Qt::white);
        painter.fillRect(board.adjusted(-3, -3, 0, 0), QColor(0x808080));
    }
    for (int index = 0; index < size.cells(); ++index) {
        const Point at = size.pointOf(index);
        paintSkinCell(painter, skin, rows[at.y][at.x],
                      {board.x() + at.x * cell, board.y() + at.y * cell, cell, cell}, at, font);
    }
    painter.end();
    return {image, board, QStringList(rows).replaceInStrings("*", "H").replaceInStrings("?", "H")};
}

QImage scaledBy(const QImage& image, double factor) {
    return image.scaled(image.size() * factor, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

std::vector<std::pair<QString, QImage>> variantsOf(const Screenshot& shot, Random& random) {
    const auto margin = [&] { return random.below(12); };
    const QImage loose =
        shot.image.copy((shot.board + QMargins{margin(), margin(), margin(), margin()}) & shot.image.rect());
    const double cell = 1.0 * shot.board.height() / shot.rows.size();
    const double smaller = std::max(std::min(14 / cell, 0.95), 0.6 + random.below(35) / 100.0);
    return {
        {"window", shot.image},
        {"cropped", shot.image.copy(shot.board)},
        {"smaller", scaledBy(shot.image, smaller)},
        {"larger", scaledBy(loose, 1.1 + random.below(90) / 100.0)},
        {"JPEG", throughJpeg(shot.image, 60 + random.below(31))},
        {"scaled JPEG", throughJpeg(scaledBy(loose, std::max(smaller, 0.8 + random.below(60) / 100.0)), 75)}};
}

Finding findingIn(const QImage& image) {
    const QImage plain = image.convertToFormat(QImage::Format_RGB32);
    const Size size{plain.width(), plain.height()};
    return mines::readScreenshot(
        {size, std::span(reinterpret_cast<const QRgb*>(plain.constBits()), size.cells())});
}

Accuracy accuracyOf(const Finding& found, const QStringList& rows) {
    if (!found || !*found)
        return Accuracy::Refused;
    const Tracing& tracing = *(*found)->tracing;
    if (tracing.size.rows != rows.size() || tracing.size.columns != rows[0].size())
        return Accuracy::Misread;
    const QJsonArray read = (*found)->puzzle["position"].toArray();
    for (int cell = 0; cell < tracing.size.cells(); ++cell) {
        const auto [x, y] = tracing.size.pointOf(cell);
        if (read[y].toString()[x] != rows[y][x] &&
            std::ranges::count(tracing.doubts, QPointF(x + 0.5, y + 0.5)) == 0)
            return Accuracy::Misread;
    }
    return tracing.doubts.empty() ? Accuracy::Exact : Accuracy::Doubted;
}

} // namespace puzzlebox::testing
