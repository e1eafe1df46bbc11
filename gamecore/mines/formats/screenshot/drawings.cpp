#include "gamecore/mines/formats/screenshot/drawings.h"

#include <QPointF>
#include <QStringList>
#include <cmath>

namespace puzzlebox::mines::screenshot {
namespace {

/// Commas part the strokes. A stroke is a list of points, each an x and a y from 0 to 9. After a ~ its
/// corners are rounded, and after a # it is filled.
struct Drawing {
    int symbol;
    const char* strokes;

    bool isSolid() const { return symbol >= Flag && symbol != Question; }
};

constexpr std::array allDrawings = std::to_array<Drawing>({
    {0, "~40 90 94 99 49 09 04 00 40"},
    {1, "40 49"},
    {1, "20 60 69"},
    {1, "22 60 69"},
    {1, "13 60 69"},
    {1, "01 40 49,09 89"},
    {1, "02 40 49,09 89"},
    {1, "#13 40 43,40 49,09 89"},
    {2, "~01 30 90 94 36 09,09 99"},
    {2, "~02 10 80 93 55 08,08 09 99"},
    {2, "~02 00 90 94 05 09,09 99"},
    {2, "00 90 94 04 09 99"},
    {3, "~01 30 90 94 34,~34 94 99 39 08"},
    {3, "~02 10 80 84 44,~44 94 99 19 07"},
    {3, "~00 70 91 93 74 34,~34 74 95 98 79 09"},
    {3, "~00 80 92 54,~54 96 98 89 09,24 54"},
    {3, "00 90 44,~44 94 99 29 08"},
    {3, "00 90 99 09,24 94"},
    {4, "79 70 60 06 07 97"},
    {4, "79 70 06 96"},
    {4, "20 04 94,70 79"},
    {4, "40 06 96,73 79"},
    {4, "30 05 95,80 89"},
    {4, "00 05 95,90 99"},
    {5, "80 10 14,~14 43 93 99 39 08"},
    {5, "80 20 14,~14 43 93 99 19 07"},
    {5, "90 00 04,~04 74 95 98 79 09"},
    {5, "90 00 04 94 99 09"},
    {6, "~80 20 03 09 99 93 33 05"},
    {6, "~92 80 00 05 09 99 94 34 05"},
    {6, "~80 20 01 08 29 79 98 95 74 04"},
    {6, "~60 23 06 19 99 94 34 15"},
    {6, "90 00 09 99 94 04"},
    {7, "00 90 39"},
    {7, "00 90 92 48 49"},
    {7, "~90 54 39,00 90"},
    {7, "00 90 99"},
    {8, "~44 14 10 80 84 44,~44 04 09 99 94 44"},
    {8, "~44 24 03 01 20 70 91 93 74 44,~44 24 05 08 29 79 98 95 74 44"},
    {8, "00 90 99 09 00,04 94"},
    {9, "~19 79 96 90 00 06 66 94"},
    {Question, "~02 00 90 93 44 46,49 49"},
    {Question, "~11 30 90 93 44 46,49 49"},
    {Flag, "#00 93 05,00 09"},
    {Flag, "#10 92 14,10 19,09 39"},
    {Flag, "#20 92 25,20 29,09 59"},
    {Flag, "#50 02 54,50 57,#09 37 67 99"},
    {Flag, "#60 12 64,60 68,#09 08 98 99"},
    {Flag, "#90 03 95,90 99"},
    {Flag, "#00 60 65 05,60 69,39 99"},
    {Flag, "#00 70 76 06,70 89,#58 98 99 59"},
    {Flag, "#00 90 95 05,00 09"},
    {Flag, "#00 94 08,00 09"},
    {Flag, "#00 90 97 07"},
    {Mine, "#30 60 93 96 69 39 06 03"},
    {Mine, "#32 52 63 65 56 36 25 23,40 48,04 84,11 77,17 71"},
    {Mine, "#31 51 73 75 57 37 15 13,40 48,04 84,11 77,17 71"},
    {Mine, "#31 51 73 75 57 37 15 13,40 48,04 84"},
    {Mine, "#40 52 82 64 86 56 48 36 06 24 02 32"},
    {Mine, "#22 52 74 77 59 29 07 04,53 80"},
    {Mine, "~40 80 88 08 00 40,#33 53 55 35"},
    {Mine, "#33 63 85 87 69 39 17 15,40 43,11 33,81 63,04 25,94 75"},
    {Mine, "40 52 71 73 94 75 77 56 48 36 17 15 04 13 11 32 40"},
    {Mine, "~41 71 77 17 11 41,40 41,47 48,04 14,74 84,11 22,77 66,17 26,71 62"},
    {Cross, "00 99,09 90"},
    {Cross, "00 99,09 90,#31 61 83 86 68 38 16 13"},
    {Cross, "00 99,09 90,#32 62 73 76 67 37 26 23,40 49,04 94"},
    {Cross, "00 99,09 90,#30 92 34,30 39,19 59"},
});

using Stroke = std::vector<QPointF>;

Stroke roundedOff(const Stroke& stroke) {
    Stroke rounded{stroke.front()};
    for (size_t index = 1; index < stroke.size(); ++index)
        for (const double share : {0.28, 0.72})
            rounded.push_back(stroke[index - 1] + share * (stroke[index] - stroke[index - 1]));
    rounded.push_back(stroke.back());
    return rounded;
}

/// Lowers each point's distance to that from the stroke.
void approach(Patch<float>& distances, const Stroke& stroke, bool isFilled) {
    constexpr int reach = 5;
    Patch<bool> isInside{};
    for (size_t index = isFilled ? 0 : 1; index < stroke.size(); ++index) {
        const auto [fromX, fromY] = std::pair(stroke[index].x(), stroke[index].y());
        const QPointF way = stroke[(index + stroke.size() - 1) % stroke.size()] - stroke[index];
        const auto [wayX, wayY] = std::pair(way.x(), way.y());
        const int last = std::min<int>(patchSide - 1, fromY + std::max(0.0, wayY) + reach);
        for (int y = std::max<int>(0, fromY + std::min(0.0, wayY) - reach); y <= last; ++y)
            for (int x = 0; x < patchSide; ++x) {
                const double dx = x - fromX;
                const double dy = y - fromY;
                const double along =
                    std::clamp((dx * wayX + dy * wayY) / (wayX * wayX + wayY * wayY + 1e-9), 0.0, 1.0);
                const double offX = dx - along * wayX;
                const double offY = dy - along * wayY;
                float& distance = distances[y * patchSide + x];
                distance = std::min<float>(distance, std::sqrt(offX * offX + offY * offY));
                if (isFilled && (dy < 0) != (dy < wayY) && dx < dy * wayX / wayY)
                    isInside[y * patchSide + x] = !isInside[y * patchSide + x];
            }
    }
    for (size_t point = 0; point < distances.size(); ++point)
        distances[point] = isInside[point] ? 0 : distances[point];
}

Patch<float> distancesTo(const Drawing& drawing) {
    const QPointF unit(drawing.isSolid() ? 2.2 : 1.45, 2.2);
    Patch<float> distances;
    distances.fill(patchSide);
    for (const QString& text : QString(drawing.strokes).split(u',')) {
        Stroke stroke;
        for (const QString& point : text.mid(text[0].isDigit() ? 0 : 1).split(u' '))
            stroke.emplace_back(6 + point[0].digitValue() * unit.x(), 6 + point[1].digitValue() * unit.y());
        approach(distances, text[0] == u'~' ? roundedOff(stroke) : stroke, text[0] == u'#');
    }
    return distances;
}

} // namespace

std::vector<std::pair<Symbol, Patch<float>>> drawings() {
    std::vector<std::pair<Symbol, Patch<float>>> all;
    for (const Drawing& drawing : allDrawings) {
        const Patch<float> distances = distancesTo(drawing);
        for (const float pen : {1.3F, 2.1F, 3.0F}) {
            Patch<float>& ink = all.emplace_back(static_cast<Symbol>(drawing.symbol), Patch<float>()).second;
            std::ranges::transform(distances, ink.begin(), [&](float distance) {
                return std::clamp(0.5F + ((drawing.isSolid() ? 0.65F : 1) * pen - distance) / 1.6F, 0.0F,
                                  1.0F);
            });
        }
    }
    return all;
}

} // namespace puzzlebox::mines::screenshot
