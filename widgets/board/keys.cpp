#include "widgets/board/keys.h"

#include <QGuiApplication>
#include <QKeyEvent>

namespace puzzlebox {
namespace {

/// The letter that a US keyboard has in the key's place, for the few places that we use.
int usLetterAt(const QKeyEvent& event) {
    // X11 and Wayland number the keys eight higher than the PC scan codes that Windows reports.
    const QString platform = QGuiApplication::platformName();
    if (platform == "cocoa")
        return 0;
    switch (event.nativeScanCode() - (platform == "windows" ? 0 : 8)) {
    case 16: return Qt::Key_Q;
    case 17: return Qt::Key_W;
    case 18: return Qt::Key_E;
    case 30: return Qt::Key_A;
    case 31: return Qt::Key_S;
    case 32: return Qt::Key_D;
    case 33: return Qt::Key_F;
    case 44: return Qt::Key_Z;
    case 46: return Qt::Key_C;
    default: return 0;
    }
}

std::optional<Point> directionOfKey(int key) {
    switch (key) {
    case Qt::Key_Up:
    case Qt::Key_W: return Point{0, -1};
    case Qt::Key_Left:
    case Qt::Key_A: return Point{-1, 0};
    case Qt::Key_Down:
    case Qt::Key_S: return Point{0, 1};
    case Qt::Key_Right:
    case Qt::Key_D: return Point{1, 0};
    default: return std::nullopt;
    }
}

bool isPlain(const QKeyEvent& event) {
    return !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

} // namespace

std::optional<Point> directionOf(const QKeyEvent& event) {
    if (!isPlain(event))
        return std::nullopt;
    const auto byPlace = directionOfKey(usLetterAt(event));
    return byPlace ? byPlace : directionOfKey(event.key());
}

std::optional<Point> diagonalOf(const QKeyEvent& event) {
    if (!isPlain(event))
        return std::nullopt;
    switch (const int letter = usLetterAt(event); letter != 0 ? letter : event.key()) {
    case Qt::Key_Home:
    case Qt::Key_Q: return Point{-1, -1};
    case Qt::Key_PageUp:
    case Qt::Key_E: return Point{1, -1};
    case Qt::Key_End:
    case Qt::Key_Z: return Point{-1, 1};
    case Qt::Key_PageDown:
    case Qt::Key_C: return Point{1, 1};
    default: return std::nullopt;
    }
}

bool isFlagKey(const QKeyEvent& event) {
    return isPlain(event) && (event.key() == Qt::Key_F || usLetterAt(event) == Qt::Key_F);
}

} // namespace puzzlebox
