#include "widgets/mines/mines_draft_view.h"

#include "widgets/controls/appearance.h"
#include "widgets/controls/pager.h"
#include "widgets/mines/sentence_label.h"
#include "widgets/paint/art.h"
#include "widgets/paint/mines/explanation_painter.h"
#include "widgets/paint/mines/mines_painter.h"
#include "widgets/paint/visible_cells.h"

#include <QGridLayout>
#include <QPainterPath>
#include <QSpinBox>

namespace puzzlebox::mines {
namespace {

Face faceIn(const Position& position, int cell, std::span<const double> chances) {
    if (position.isOpen(cell))
        return static_cast<Face>(position.number(cell));
    if (position.isFlagged(cell))
        return chances.empty() || chances[cell] == 1 ? Face::Flag
                                                     : withOdds(Face::FlaggedOdds, chances[cell]);
    return chances.empty() ? Face::Covered : withOdds(Face::Odds, chances[cell]);
}

Face faceIn(const LayoutDraft& draft, int cell) {
    if (draft.layout().isMine(cell))
        return Face::Mine;
    return cell == draft.start() ? Face::Start : static_cast<Face>(draft.layout().number(cell));
}

} // namespace

MinesDraftView::MinesDraftView(Drafting& drafting) : DraftView(drafting) {
    load();
}

const MinesAppraisal* MinesDraftView::appraisal() const {
    return drafting().sheet().awaitsCheck() ? nullptr
                                            : dynamic_cast<const MinesAppraisal*>(drafting().appraisal());
}

std::vector<Face> MinesDraftView::faces() const {
    const Draft& draft = *drafting().draft();
    const PositionDraft* seen = position();
    const auto chances = appraisal() != nullptr ? std::span(appraisal()->chances) : std::span<const double>();
    std::vector<Face> faces(draft.size().cells());
    for (int cell = 0; cell < std::ssize(faces); ++cell)
        faces[cell] = seen != nullptr ? faceIn(seen->position(), cell, chances)
                                      : faceIn(static_cast<const LayoutDraft&>(draft), cell);
    return faces;
}

void MinesDraftView::paintDraft(QPainter& painter, const QRectF& board) {
    const std::vector<Face> looks = faces();
    const Faces shown(drafting().draft()->size(), looks);
    paintMines(painter, shown, board, currentTheme());
    if (const MinesAppraisal* found = appraisal())
        paintExplanation(painter,
                         found->proof.empty() ? Explanation{.shaded = found->stuckAt} : found->proof[page_],
                         shown, board, currentTheme());
    paintConflicts(painter, board);
}

// Small in each cell's corner, beside what the picture has there.
void MinesDraftView::paintReading(QPainter& painter, const QRectF& board) {
    const std::vector<Face> looks = faces();
    const Size size = drafting().draft()->size();
    const QRect cells = visibleCells(painter, board, size);
    for (int y = cells.top(); y <= cells.bottom(); ++y)
        for (int x = cells.left(); x <= cells.right(); ++x)
            paintFace(painter, looks[size.cellAt({x, y})],
                      cellsRect(board, size, {x + 0.58, y + 0.58, 0.42, 0.42}).toRect(), Theme::light());
    paintConflicts(painter, board);
}

void MinesDraftView::paintConflicts(QPainter& painter, const QRectF& board) const {
    const auto* found = dynamic_cast<const MinesAppraisal*>(drafting().appraisal());
    if (found == nullptr)
        return;
    const Size size = drafting().draft()->size();
    QColor wash = currentTheme().red;
    wash.setAlphaF(0.18F);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const int number : found->conflicts) {
        const QRectF cell = cellsRect(board, size, areaOf(size, number));
        const double line = std::max(2.0, cell.width() / 14);
        painter.setPen(QPen(currentTheme().red, line));
        painter.setBrush(wash);
        painter.drawRoundedRect(faceRect(cell).adjusted(line / 2, line / 2, -line / 2, -line / 2),
                                faceRadius(cell), faceRadius(cell));
        paintArt(painter, "icons/stray", {cell.topLeft(), cell.size() * 0.4}, Theme::light().red);
    }
}

void MinesDraftView::paintTool(QPainter& painter, int tool, const QRectF& box) const {
    constexpr std::array afterNumbers{Face::Covered, Face::Flag, Face::Mine, Face::Start};
    QPainterPath rounded;
    rounded.addRoundedRect(faceRect(box), faceRadius(box), faceRadius(box));
    painter.setClipPath(rounded);
    paintFace(painter,
              tool < PositionDraft::Covered ? static_cast<Face>(tool)
                                            : afterNumbers[tool - PositionDraft::Covered],
              box, currentTheme());
    if (tool == 0) {
        painter.setPen(currentTheme().dim);
        painter.setFont(boardFont(box.height() * 0.6));
        painter.drawText(box, Qt::AlignCenter, "0");
    }
}

QWidget* MinesDraftView::makeControls() {
    auto* controls = new QWidget;
    auto* layout = new QVBoxLayout(controls);
    layout->setContentsMargins({});
    layout->addWidget(makeMineCount());
    layout->addWidget(makeProof());
    const auto show = [=, this] { controls->setHidden(position() == nullptr); };
    connect(&drafting(), &Drafting::changed, controls, show);
    if (position() == nullptr)
        show();
    return controls;
}

QWidget* MinesDraftView::makeMineCount() {
    auto* row = new QWidget;
    auto* count = new QSpinBox;
    count->setObjectName("mines");
    count->setKeyboardTracking(false);
    auto* label = new QLabel(tr("Mines in all"));
    label->setBuddy(count);
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(label, 1);
    layout->addWidget(count);
    const auto show = [=, this] {
        const QSignalBlocker quiet(count);
        count->setRange(0, drafting().draft()->size().cells());
        if (position() != nullptr)
            count->setValue(position()->position().mineCount());
    };
    connect(&drafting(), &Drafting::changed, row, show);
    connect(count, &QSpinBox::valueChanged, this, [this](int mines) {
        if (position() != nullptr)
            drafting().change(position()->withMineCount(mines));
    });
    show();
    return row;
}

QWidget* MinesDraftView::makeProof() {
    auto* proof = new QWidget;
    auto* sentence = new SentenceLabel;
    auto* pager = new Pager(proof);
    auto* layout = new QVBoxLayout(proof);
    layout->setContentsMargins({});
    layout->addWidget(pager);
    layout->addWidget(sentence);
    const auto show = [=, this](int turn) {
        if (drafting().appraisal() == nullptr)
            return;
        const auto pages = static_cast<int>(appraisal() != nullptr ? appraisal()->proof.size() : 0);
        page_ = std::max(0, std::min(page_ + turn, pages - 1));
        sentence->setSentence(pages > 0 ? appraisal()->proof[page_].sentence : QString());
        pager->setPage(page_, pages);
        update();
    };
    connect(&drafting(), &Drafting::changed, proof, [=] { show(0); });
    connect(&drafting(), &Drafting::appraised, proof, [=] { show(0); });
    connect(pager, &Pager::turned, proof, show);
    show(0);
    return proof;
}

} // namespace puzzlebox::mines
