#pragma once

#include "gamecore/slide/edit/slide_draft.h"
#include "widgets/editor/draft_view.h"
#include "widgets/paint/slide/slide_painter.h"

namespace puzzlebox::slide {

class SlideDraftView final : public DraftView {
public:
    explicit SlideDraftView(Drafting& drafting);

    /// Its one tool needs no button.
    void paintTool(QPainter& /*painter*/, int /*tool*/, const QRectF& /*box*/) const override {}

private:
    const SlideDraft& draft() const { return static_cast<const SlideDraft&>(*drafting().draft()); }
    CellRange cellRange() const override { return {.readable = 14, .largestFit = 220, .largest = 220}; }
    QColor ground() const override;
    void paintDraft(QPainter& painter, const QRectF& board) override;

    TileSheet sheet_;
    Worker cutter_{"draft's tiles"};
};

} // namespace puzzlebox::slide
