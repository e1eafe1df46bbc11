#include "widgets/editor/draft_view.h"

#include "widgets/board/keys.h"
#include "widgets/controls/appearance.h"
#include "widgets/controls/speak.h"
#include "widgets/paint/art.h"

#include <QKeyEvent>
#include <QPainter>

namespace puzzlebox {
namespace {

// In cells. A press that wanders less than the first is a tap, and a stroke keeps a point for each second.
constexpr double tapReach = 0.3;
constexpr double strokeGrain = 0.12;

/// In a pale rim, so that it shows on any picture.
void paintRimmed(QPainter& painter, const QRectF& box, double radius, const QPen& pen) {
    painter.setBrush(Qt::NoBrush);
    for (const QPen& each : {QPen(Qt::white, pen.widthF() + 3), pen}) {
        painter.setPen(each);
        painter.drawRoundedRect(box, radius, radius);
    }
}

} // namespace

DraftView::DraftView(Drafting& drafting) : drafting_(drafting) {
    setAccessibleName(tr("The board in the editor"));
    connect(&drafting, &Drafting::changed, this, &DraftView::onChanged);
    connect(&drafting, &Drafting::appraised, this, qOverload<>(&QWidget::update));
    // An undo may come in the middle of a stroke.
    connect(&drafting, &Drafting::edited, this, [this] {
        stroke_.clear();
        firstOfPair_.reset();
    });
}

void DraftView::load() {
    onChanged();
}

void DraftView::onChanged() {
    const std::vector<Tool> tools = drafting_.draft()->tools();
    const auto kept = std::ranges::find(tools, tool_.title, &Tool::title);
    chooseTool(kept != tools.end() ? *kept : tools.front());
    if (pictureFile_.constData() != drafting_.sheet().picture.constData()) {
        pictureFile_ = drafting_.sheet().picture;
        picture_ = QImage::fromData(pictureFile_);
    }
    draftChanged();
    if (std::exchange(shownExtent_, extent()) != extent()) {
        cursor_ = drafting_.draft()->centreOf(cursorCell());
        ownViewport().setBoard(extent(), cellRange());
        ownViewport().setCellSize({});
        ownViewport().reveal(playerArea());
        viewportChanged();
    }
    update();
}

void DraftView::chooseTool(const Tool& tool) {
    if (std::exchange(tool_, tool) != tool)
        emit toolChosen();
}

void DraftView::setPictureShown(bool shown) {
    showsPicture_ = shown;
    update();
}

QSizeF DraftView::extent() const {
    const Size size = drafting_.draft()->size();
    return QSize(size.columns, size.rows);
}

QPointF DraftView::placeOf(QPointF point) const {
    return viewport().toFrame(squareAround(point + QPointF(margin(), margin()), 1)).center();
}

// A line that strays over the board's edge goes on just inside it.
QPointF DraftView::pointUnder(const QMouseEvent& event) const {
    const QPointF point = viewport().toCells(event.position()) - QPointF(margin(), margin());
    const QSizeF inside = extent() - QSizeF(1, 1) * (2 * margin() + 0.01);
    return {std::clamp(point.x(), 0.0, inside.width()), std::clamp(point.y(), 0.0, inside.height())};
}

QRectF DraftView::playerArea() const {
    return squareAround(cursor_ + QPointF(margin(), margin()), 1);
}

int DraftView::cursorCell() const {
    const Draft& draft = *drafting_.draft();
    return draft.cellAt(cursor_).value_or(draft.firstCell());
}

void DraftView::moveCursor(QPointF point) {
    const Draft& draft = *drafting_.draft();
    const int cell = draft.cellAt(point).value_or(cursorCell());
    cursor_ = draft.centreOf(cell);
    showsCursor_ = true;
    follow(playerArea());
    update();
    speak(*this, tr("Row %1, column %2").arg(qFloor(cursor_.y()) + 1).arg(qFloor(cursor_.x()) + 1) + ": " +
                     draft.contentOf(cell));
}

void DraftView::showNextDoubt() {
    const std::vector<QPointF>& doubts = drafting_.sheet().doubts;
    if (!doubts.empty())
        moveCursor(doubts[nextDoubt_++ % doubts.size()]);
    setFocus();
}

void DraftView::paintBoard(QPainter& painter, const QRectF& board) {
    painter.save();
    if (showsPicture_ && !picture_.isNull()) {
        const double beyond = (Worksheet::margin - margin()) * viewport().cellSize();
        painter.setClipRect(board, Qt::IntersectClip);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(board.adjusted(-beyond, -beyond, beyond, beyond), picture_);
        paintReading(painter, board);
    } else {
        paintDraft(painter, board);
    }
    painter.restore();
    paintMarks(painter);
}

void DraftView::paintMarks(QPainter& painter) const {
    const Theme& theme = Theme::light();
    const double cell = std::max(viewport().cellSize(), 18.0);
    const double line = std::clamp(cell / 12, 2.5, 6.0);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPointF doubt : drafting_.sheet().doubts)
        paintRimmed(painter, squareAround(placeOf(doubt), 1.15 * cell), cell,
                    QPen(theme.red, line, Qt::DotLine));
    if (firstOfPair_)
        paintRimmed(painter, squareAround(placeOf(*firstOfPair_), cell - 2 * line), cell / 10,
                    QPen(theme.amber, line));
    if (showsCursor_ && hasFocus())
        paintRimmed(painter, squareAround(placeOf(cursor_), cell * (1 - 2 * margin() / 3) - line), cell / 8,
                    QPen(theme.accent, line));
}

void DraftView::dropInput() {
    stroke_.clear();
    drafting_.dropPreview();
}

void DraftView::pointerPressed(const QMouseEvent& event) {
    if (!stroke_.empty() || !showsPoint(event.position()) ||
        !(event.button() & (Qt::LeftButton | Qt::RightButton)))
        return;
    strokeTool_ = event.button() == Qt::LeftButton ? tool_.id : drafting_.draft()->otherTool();
    stroke_ = {pointUnder(event)};
    showsCursor_ = false;
    update();
}

void DraftView::pointerMoved(const QMouseEvent& event) {
    const QPointF point = pointUnder(event);
    // A finger shakes by some pixels however small the cells are.
    const double least = stroke_.size() == 1 ? std::max(tapReach, 4 / viewport().cellSize()) : strokeGrain;
    if (stroke_.empty() || QLineF(stroke_.back(), point).length() < least)
        return;
    stroke_.push_back(point);
    drafting_.preview(strokeTool_, stroke_);
}

void DraftView::pointerReleased(const QMouseEvent& event) {
    if (stroke_.empty() || event.buttons() != Qt::NoButton)
        return;
    Stroke stroke = std::exchange(stroke_, {});
    const Draft& draft = *drafting_.sheet().draft;
    const auto cell = draft.cellAt(pointUnder(event));
    if (cell)
        cursor_ = draft.centreOf(*cell);
    if (stroke.size() == 1 || (tool_.use == Tool::Use::Pairs && cell == draft.cellAt(stroke.front())))
        return tap(strokeTool_, stroke.front());
    stroke.push_back(pointUnder(event));
    drafting_.draw(strokeTool_, stroke);
}

void DraftView::tap(int tool, QPointF point) {
    const Draft& draft = *drafting_.sheet().draft;
    if (tool_.use != Tool::Use::Pairs)
        return drafting_.draw(tool, {point});
    drafting_.dropPreview();
    const auto cell = draft.cellAt(point);
    if (const auto first = std::exchange(firstOfPair_, std::nullopt); first && cell)
        drafting_.draw(tool, {*first, point});
    else if (cell)
        firstOfPair_ = draft.centreOf(*cell);
    update();
}

bool DraftView::takesToolKey(int key) {
    const std::vector<Tool> tools = drafting_.draft()->tools();
    const auto tool = std::ranges::find(tools, key, &Tool::key);
    if (tool == tools.end())
        return false;
    chooseTool(*tool);
    if (tool->use == Tool::Use::Types) {
        const int cell = cursorCell();
        drafting_.draw(tool->id, {drafting_.draft()->centreOf(cell)});
        moveCursor(drafting_.draft()->centreOf((cell + 1) % drafting_.draft()->size().cells()));
    }
    return true;
}

bool DraftView::keyPressed(const QKeyEvent& event) {
    if (!stroke_.empty()) {
        if (event.key() == Qt::Key_Escape)
            dropInput();
        return true;
    }
    const DraftPtr draft = drafting_.draft();
    const int cell = cursorCell();
    if (const auto way = directionOf(event) ? directionOf(event) : diagonalOf(event)) {
        if (!event.modifiers().testFlag(Qt::ShiftModifier)) {
            moveCursor(draft->centreOf(showsCursor_ ? draft->cellBeside(cell, *way) : cell));
        } else if (const Stroke stroke = draft->strokeFrom(cell, *way, tool_.id); !stroke.empty()) {
            drafting_.draw(tool_.id, stroke);
            moveCursor(stroke.size() > 1 ? stroke.back() : draft->centreOf(cell));
        }
        return true;
    }
    const bool rubs = event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace;
    if (rubs || event.key() == Qt::Key_Space) {
        tap(rubs ? draft->rubber() : tool_.id, draft->centreOf(cell));
        moveCursor(draft->centreOf(cell));
        return true;
    }
    return !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) &&
           takesToolKey(event.key());
}

} // namespace puzzlebox
