#include "app/child/child_screen.h"

#include "widgets/controls/appearance.h"

namespace puzzlebox {

ChildLayout::ChildLayout(QSize window) : gap(std::min(window.width(), window.height()) / 40) {
    const int wide = std::min(window.width() * 2 / 11, window.height() / 4);
    const QRect column(window.width() - gap - wide, gap, wide, window.height() - 2 * gap);
    stage = {gap, gap, column.left() - 2 * gap, column.height()};
    picture = {column.topLeft(), QSize(wide, wide * 9 / 10)};
    const int footer = scaled(wide < scaled(160) ? 52 : 44);
    leave = {column.left(), column.bottom() + 1 - footer, wide, footer};
    const int small = wide / 3;
    mute = {column.right() + 1 - small, leave.top() - gap / 2 - small, small, small};
    print = mute.translated(small - wide, 0);
    portrait = mute.translated((small - wide) / 2, 0) - QMargins(2, 2, 2, 2);
    const int pitch = (mute.top() - picture.bottom() - gap / 2) / 3;
    const int round = std::min(pitch - gap / 2, wide * 3 / 4);
    extra = {column.left() + (wide - round) / 2, picture.bottom() + gap / 2 + (pitch - round) / 2, round,
             round};
    onward = extra.translated(0, pitch);
    home = onward.translated(0, pitch);
}

} // namespace puzzlebox
