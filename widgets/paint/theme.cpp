#include "widgets/paint/theme.h"

#include <QFontDatabase>
#include <algorithm>

namespace puzzlebox {

const Theme& Theme::light() {
    static const Theme theme{
        .isDark = false,
        .window = 0xF4F1EA,
        .bar = 0xFBFAF6,
        .card = 0xFFFFFF,
        .line = 0xE0DBCF,
        .ink = 0x26303C,
        .dim = 0x58616E,
        .accent = 0x225DC0,
        .onAccent = 0xFFFFFF,
        .red = 0xC9342E,
        .green = 0x197B4B,
        .amber = 0xE9A21B,
        .wall = 0x33445C,
        .covered = 0xB9CBE4,
        .opened = 0xF6F4EE,
        .tray = 0xE6E0D2,
        .numbers = {0x2563C9, 0x177547, 0xC4302B, 0x6B3FB8, 0x96500A, 0x0B727C, 0x26303C, 0x5F6875},
    };
    return theme;
}

const Theme& Theme::dark() {
    static const Theme theme{
        .isDark = true,
        .window = 0x171B22,
        .bar = 0x1F242D,
        .card = 0x262C37,
        .line = 0x363E4C,
        .ink = 0xE8ECF2,
        .dim = 0x9AA5B5,
        .accent = 0x6EA3FF,
        .onAccent = 0x10151D,
        .red = 0xFF7A73,
        .green = 0x55C98C,
        .amber = 0xF5BC4A,
        .wall = 0xA9B8D0,
        .covered = 0x46597A,
        .opened = 0x1F242D,
        .tray = 0x262C37,
        .numbers = {0x7FB0FF, 0x5FD396, 0xFF8A84, 0xC3A2FF, 0xF5BC4A, 0x5AD1DB, 0xE8ECF2, 0x9AA5B5},
    };
    return theme;
}

const Theme& Theme::highContrast() {
    static const Theme theme{
        .isDark = true,
        .window = Qt::black,
        .bar = Qt::black,
        .card = Qt::black,
        .line = 0x9A9A9A,
        .ink = 0xFFFFFF,
        .dim = 0xE0E0E0,
        .accent = 0x66D9FF,
        .onAccent = Qt::black,
        .red = 0xFFA39E,
        .green = 0x5CFF9D,
        .amber = 0xFFE14D,
        .wall = 0xFFFFFF,
        .covered = 0x3556B8,
        .opened = 0x121212,
        .tray = 0x1C1C1C,
        .numbers = {0x8FD0FF, 0x5CFF9D, 0xFFA39E, 0xE0BBFF, 0xFFE14D, 0x5CF5F5, 0xFFFFFF, 0xD0D0D0},
    };
    return theme;
}

QColor mix(const QColor& from, const QColor& to, double share) {
    const auto blend = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {blend(from.red(), to.red()), blend(from.green(), to.green()), blend(from.blue(), to.blue())};
}

QStringList installedFamilies(QStringList families) {
    families.removeIf([](const QString& family) { return !QFontDatabase::hasFamily(family); });
    return families;
}

QFont boardFont(double pixels, QFont::Weight weight) {
    QFont font;
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setWeight(weight);
    return font;
}

} // namespace puzzlebox
