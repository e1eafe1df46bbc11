#pragma once

#include "gamecore/maze/edit/maze_draft.h"
#include "widgets/board/still_layer.h"
#include "widgets/editor/draft_view.h"

namespace puzzlebox {
class Preferences;
}

namespace puzzlebox::maze {

class MazeDraftView final : public DraftView {
    Q_OBJECT

public:
    MazeDraftView(Drafting& drafting, const Preferences& preferences);

    void paintTool(QPainter& painter, int tool, const QRectF& box) const override;
    QWidget* makeControls() override;

private:
    const MazeDraft& draft() const { return static_cast<const MazeDraft&>(*drafting().draft()); }
    QSizeF extent() const override;
    double margin() const override;
    CellRange cellRange() const override;
    void draftChanged() override { walls_.clear(); }
    void paintDraft(QPainter& painter, const QRectF& board) override;
    void paintReading(QPainter& painter, const QRectF& board) override;
    void paintContents(QPainter& painter, const QRectF& board) const;

    const Preferences& preferences_;
    StillLayer walls_;
    bool showsWay_ = false;
};

} // namespace puzzlebox::maze
