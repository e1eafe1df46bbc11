#include "widgets/slide/slide_board_view.h"

#include "widgets/board/keys.h"
#include "widgets/controls/appearance.h"
#include "widgets/paint/device_pixels.h"
#include "widgets/paint/visible_cells.h"
#include "widgets/slide/key_choice.h"
#include "widgets/slide/slide_actions.h"

#include <QApplication>
#include <QMouseEvent>
#include <QTimer>

namespace puzzlebox::slide {
namespace {

constexpr int glideMs = 110;
constexpr int quickestGlideMs = 16;
constexpr int quickClickMs = 150;
// A drag let go before this share of the way springs back.
constexpr double committedShare = 0.3;
// Zooming stops at a board this wide, which bounds the tile sheet's memory.
constexpr double widestBoard = 2100;

} // namespace

SlideBoardView::SlideBoardView(const ViewContext& context) : BoardView(context) {
    glide_.setStartValue(0.0);
    glide_.setEndValue(1.0);
    glide_.setEasingCurve(QEasingCurve::OutCubic);
    connect(&glide_, &QVariantAnimation::valueChanged, this, &SlideBoardView::updateMovingTiles);
    connect(&glide_, &QVariantAnimation::finished, this, [this] {
        updateMovingTiles();
        movingFrom_.clear();
        if (game().status() == Status::Won)
            update();
    });
    loadGame();
    addSpeech(*this);
}

CellRange SlideBoardView::cellRange() const {
    return {26, 420, widestBoard / std::max(game().size().columns, game().size().rows)};
}

QRectF SlideBoardView::playerArea() const {
    return areaOf(game().size(), game().board().gap());
}

QColor SlideBoardView::ground() const {
    return currentTheme().tray;
}

TileStyle SlideBoardView::wantedStyle() const {
    return {game().picture(),
            game().size(),
            std::max(1, qRound(viewport().cellSize() * devicePixelRatio())),
            coached_ || (!isForChild() && preferences().isOn(tileNumbersSetting)),
            pickedBands(preferences()),
            ground().rgb()};
}

// Cutting takes several frames, so it is done on a worker while the last tiles stand in, scaled.
// One cut at a time: during a zoom, a thread for each frame would starve the window's own.
void SlideBoardView::requestTiles() {
    if (cutter_.isBusy() || hasSharpTiles())
        return;
    cutter_.run([style = wantedStyle()](const Job&) { return cutTiles(style); },
                [this](TileSheet sheet) {
                    sheet_ = std::move(sheet);
                    update();
                    emit tilesCut();
                });
}

QPointF SlideBoardView::placeOf(int cell) const {
    return areaOf(game().size(), cell).topLeft();
}

QPointF SlideBoardView::towardsGap(int cell) const {
    const QPointF way = placeOf(game().board().gap()) - placeOf(cell);
    return way / way.manhattanLength();
}

QPointF SlideBoardView::shownPlaceOf(int tile) const {
    const QPointF home = placeOf(cellOfTile_[tile]);
    const auto moving = movingFrom_.find(tile);
    if (moving == movingFrom_.end())
        return home;
    const double done = glide_.state() == QAbstractAnimation::Running ? glide_.currentValue().toDouble() : 0;
    return moving->second + (home - moving->second) * done;
}

QRegion SlideBoardView::opaqueRegion() const {
    if (!hasSharpTiles() || game().status() == Status::Won)
        return {};
    const QRect bare = viewport().toFrame(movingArea() | playerArea()).toAlignedRect().adjusted(-1, -1, 1, 1);
    return QRegion(pixelsWithin({{}, extent()})) - bare;
}

void SlideBoardView::paintBoard(QPainter& painter, const QRectF& board) {
    // After this frame, which the new thread could otherwise hold up.
    if (!hasSharpTiles())
        QTimer::singleShot(0, this, &SlideBoardView::requestTiles);
    const Size size = game().size();
    if (sheet_.style.size != size || sheet_.style.picture != game().picture())
        return;
    if (game().status() == Status::Won && movingFrom_.empty()) {
        paintWholePicture(painter, sheet_.picture, board);
        return;
    }
    const QRectF clip = painter.clipBoundingRect() + QMarginsF(1, 1, 1, 1);
    std::vector<int> shown;
    const auto rectOf = [&](int tile, const QRectF& whole) {
        return cellsRect(whole, size, {shownPlaceOf(tile), QSizeF(1, 1)});
    };
    for (int tile = 1; tile < size.cells(); ++tile)
        if (rectOf(tile, board).intersects(clip))
            shown.push_back(tile);
    {
        const QSizeF pixels = board.size() * painter.deviceTransform().m11();
        const DevicePixels device(painter);
        for (const int tile : shown)
            paintTile(painter, sheet_, tile,
                      rectOf(tile, QRect(device.at(board.topLeft()), pixels.toSize())));
    }
    for (const int tile : shown)
        if (marksStrays_ && !game().board().isHome(cellOfTile_[tile]))
            paintStrayMark(painter, rectOf(tile, board), currentTheme());
    if (advice_)
        paintAdvice(painter, board);
}

void SlideBoardView::paintAdvice(QPainter& painter, const QRectF& board) const {
    const auto rectAt = [&](QPointF place) { return cellsRect(board, game().size(), {place, QSizeF(1, 1)}); };
    const Aim& aim = advice_->aim;
    if (aim.tile != 0)
        paintLessonTarget(painter, rectAt(placeOf(aim.target)));
    const int next = game().board().tileAt(advice_->cell);
    paintNextStep(painter, rectAt(shownPlaceOf(next)), towardsGap(advice_->cell));
    if (aim.tile != 0)
        paintLessonTile(painter, rectAt(shownPlaceOf(aim.tile)));
}

void SlideBoardView::showAdvice(const std::optional<Advice>& advice) {
    if (!advised_.isEmpty())
        updateArea(std::exchange(advised_, {}));
    advice_ = advice;
    if (!advice)
        return;
    advised_ = areaOf(game().size(), advice->cell);
    if (advice->aim.tile != 0)
        advised_ |=
            areaOf(game().size(), advice->aim.target) | areaOf(game().size(), cellOfTile_[advice->aim.tile]);
    updateArea(advised_);
    follow(playerArea());
}

void SlideBoardView::setCoached(bool coached) {
    if (std::exchange(coached_, coached) != coached)
        update();
}

void SlideBoardView::markStrays() {
    marksStrays_ = true;
    update();
}

void SlideBoardView::gameLoaded() {
    glide_.stop();
    movingFrom_.clear();
    marksStrays_ = false;
    cellOfTile_.resize(game().size().cells());
    for (int cell = 0; cell < game().size().cells(); ++cell)
        cellOfTile_[game().board().tileAt(cell)] = cell;
}

void SlideBoardView::gameChanged(const Change& change) {
    if (change.cells.empty())
        return;
    if (std::exchange(marksStrays_, false))
        update();
    drag_.reset();
    holdTilesWhereShown();
    for (const int cell : change.cells) {
        const int tile = game().board().tileAt(cell);
        if (tile != 0)
            movingFrom_.try_emplace(tile, placeOf(cellOfTile_[tile]));
        cellOfTile_[tile] = cell;
    }
    glide();
    follow(playerArea());
}

void SlideBoardView::holdTilesWhereShown() {
    updateMovingTiles();
    for (auto& [tile, from] : movingFrom_)
        from = shownPlaceOf(tile);
    glide_.stop();
    // Under a steady stream of moves the glide never ends, so tiles that have arrived are let go here.
    std::erase_if(movingFrom_, [this](const auto& moving) {
        return (moving.second - placeOf(cellOfTile_[moving.first])).manhattanLength() < 0.002;
    });
}

void SlideBoardView::glide() {
    updateMovingTiles();
    // Tiles keep the hand's pace, so that under quick moves each is home before the next sets out.
    const qint64 pace = sinceMove_.isValid() ? sinceMove_.elapsed() * 3 / 4 : glideMs;
    sinceMove_.start();
    glide_.setDuration(
        preferences().motionMs(static_cast<int>(std::clamp<qint64>(pace, quickestGlideMs, glideMs))));
    glide_.start();
}

QRectF SlideBoardView::movingArea() const {
    QRectF area;
    for (const auto& [tile, from] : movingFrom_)
        area |= QRectF(from, QSizeF(1, 1)) | areaOf(game().size(), cellOfTile_[tile]);
    return area;
}

void SlideBoardView::updateMovingTiles() {
    if (!movingFrom_.empty())
        updateArea(movingArea());
}

void SlideBoardView::dropInput() {
    hovering_.reset();
    heldGap_ = -1;
    if (std::exchange(drag_, std::nullopt)) {
        glide_.setDuration(preferences().motionMs(glideMs));
        glide_.start();
    }
}

void SlideBoardView::pointerPressed(const QMouseEvent& event) {
    const int cell = cellAt(event.position());
    if (event.button() == Qt::LeftButton && !game().board().runFrom(cell).empty())
        drag_ = Drag{cell, event.position(), event.timestamp()};
}

void SlideBoardView::pointerMoved(const QMouseEvent& event) {
    if (!drag_) {
        if (event.buttons() == Qt::NoButton && !isForChild() && preferences().isOn(slideOnHoverSetting))
            hoverTo(event.position());
        return;
    }
    const QPointF way = towardsGap(drag_->cell);
    const double pulled = QPointF::dotProduct(event.position() - drag_->from, way);
    if (drag_->isClick && std::abs(pulled) < QApplication::startDragDistance())
        return;
    drag_->isClick = false;
    drag_->share = std::clamp(pulled / viewport().cellSize(), 0.0, 1.0);
    updateMovingTiles();
    glide_.stop();
    movingFrom_.clear();
    for (const int cell : game().board().runFrom(drag_->cell))
        movingFrom_[game().board().tileAt(cell)] = placeOf(cell) + way * drag_->share;
    updateMovingTiles();
}

// The pointer slides nothing until it has picked up the gap. A quick hand skips cells between two events, so
// the line between them is walked.
void SlideBoardView::hoverTo(QPointF point) {
    const Size size = game().size();
    const std::optional<QPointF> from = std::exchange(hovering_, point);
    const QLineF line(from.value_or(point), point);
    const int samples = std::max(1, qCeil(4 * line.length() / viewport().cellSize()));
    int gap = game().board().gap();
    int last = from ? cellAt(*from) : -1;
    bool holds = heldGap_ == gap || last == gap;
    std::vector<Move> moves;
    for (int sample = 1; sample <= samples; ++sample) {
        const int cell = cellAt(line.pointAt(1.0 * sample / samples));
        const int before = std::exchange(last, cell);
        if (cell == before || cell < 0)
            continue;
        // A hand that overshot the edge comes back beside the gap. From anywhere else it is reaching for it.
        holds = cell == gap || (holds && (before >= 0 || cellsApart(size, cell, gap) == 1));
        const Point away = size.pointOf(cell) - size.pointOf(gap);
        if (holds && (away.x == 0) != (away.y == 0))
            moves.push_back(pushOf(gap = cell));
    }
    heldGap_ = holds ? gap : -1;
    session().play(moves);
}

void SlideBoardView::pointerReleased(const QMouseEvent& event) {
    if (!drag_ || event.button() != Qt::LeftButton)
        return;
    // A quick hand is still moving as it clicks, so a short pull that ends on its tile is a click too.
    const bool wasQuick =
        event.timestamp() - drag_->pressedAt < quickClickMs && cellAt(event.position()) == drag_->cell;
    if (drag_->isClick || wasQuick || drag_->share >= committedShare)
        session().play(pushOf(drag_->cell));
    dropInput();
}

// A key of the player's choice comes before any shortcut that it has.
bool SlideBoardView::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride ||
        !chosenDirection(preferences(), *static_cast<QKeyEvent*>(event)))
        return BoardView::event(event);
    event->accept();
    return true;
}

bool SlideBoardView::keyPressed(const QKeyEvent& event) {
    const auto chosen = chosenDirection(preferences(), event);
    const auto direction = chosen ? chosen : directionOf(event);
    if (!direction)
        return false;
    const Size size = game().size();
    const Point gap = size.pointOf(game().board().gap());
    const Point tile = preferences().isOn(keysMoveGapSetting) ? gap + *direction : gap - *direction;
    if (size.contains(tile))
        session().play(pushOf(size.cellAt(tile)));
    return true;
}

} // namespace puzzlebox::slide
