#pragma once

#include "gamecore/mines/edit/mines_drafts.h"
#include "widgets/editor/draft_view.h"
#include "widgets/paint/mines/faces.h"

namespace puzzlebox::mines {

class MinesDraftView final : public DraftView {
    Q_OBJECT

public:
    explicit MinesDraftView(Drafting& drafting);

    /// How each cell looks, under any marks of the proof.
    std::vector<Face> faces() const;
    void paintTool(QPainter& painter, int tool, const QRectF& box) const override;
    QWidget* makeControls() override;

private:
    /// Null for a layout.
    const PositionDraft* position() const {
        return dynamic_cast<const PositionDraft*>(drafting().draft().get());
    }
    /// Null too while a reading waits to be accepted, since what follows from a wrong one would mislead.
    const MinesAppraisal* appraisal() const;
    CellRange cellRange() const override {
        return {.readable = 12, .largestFit = 64, .largest = 128, .zoomedIn = 24};
    }
    void draftChanged() override { page_ = 0; }
    void paintDraft(QPainter& painter, const QRectF& board) override;
    void paintReading(QPainter& painter, const QRectF& board) override;
    void paintConflicts(QPainter& painter, const QRectF& board) const;
    QWidget* makeMineCount();
    QWidget* makeProof();

    int page_ = 0; ///< Of the proof.
};

} // namespace puzzlebox::mines
