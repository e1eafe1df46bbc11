#pragma once

#include "gamecore/edit/drafting.h"
#include "widgets/board/board_frame.h"

#include <QImage>

namespace puzzlebox {

/// The editor's board. It turns the pointer and the keys into strokes, and shows the cursor, and the picture
/// that a draft was read from with its doubts. A subclass paints the draft. Its constructor ends with
/// `load()`.
class DraftView : public BoardFrame {
    Q_OBJECT

public:
    explicit DraftView(Drafting& drafting);

    Drafting& drafting() const { return drafting_; }
    const Tool& tool() const { return tool_; }
    void chooseTool(const Tool& tool);
    /// Where a point of the draft is in the widget.
    QPointF placeOf(QPointF point) const;
    /// Puts the cursor on a doubt, and at the next call on the next.
    void showNextDoubt();
    void setPictureShown(bool shown);

    /// The picture on a tool's button, in a square.
    virtual void paintTool(QPainter& painter, int tool, const QRectF& box) const = 0;
    /// The game's own controls, to go under the appraisal's words. Null for none.
    virtual QWidget* makeControls() { return nullptr; }

signals:
    void toolChosen();

protected:
    void load();
    /// The draft's size with its `margin`, in cells.
    virtual QSizeF extent() const;
    /// How far the drawing reaches beyond the draft's cells.
    virtual double margin() const { return 0; }
    virtual CellRange cellRange() const = 0;
    virtual void draftChanged() {}
    virtual void paintDraft(QPainter& painter, const QRectF& board) = 0;
    /// What was read, so that the picture shows through.
    virtual void paintReading(QPainter& painter, const QRectF& board) { paintDraft(painter, board); }

private:
    QRectF playerArea() const override;
    void paintBoard(QPainter& painter, const QRectF& board) override;
    void paintMarks(QPainter& painter) const;
    void dropInput() override;
    void pointerPressed(const QMouseEvent& event) override;
    void pointerMoved(const QMouseEvent& event) override;
    void pointerReleased(const QMouseEvent& event) override;
    bool keyPressed(const QKeyEvent& event) override;

    void onChanged();
    QPointF pointUnder(const QMouseEvent& event) const;
    int cursorCell() const;
    void moveCursor(QPointF point);
    void tap(int tool, QPointF point);
    bool takesToolKey(int key);

    Drafting& drafting_;
    Tool tool_;
    QSizeF shownExtent_;
    QByteArray pictureFile_;
    QImage picture_;
    bool showsPicture_ = true;
    Stroke stroke_; ///< Empty unless a button is down. It has one point until the pointer has gone some way.
    int strokeTool_ = 0;
    std::optional<QPointF> firstOfPair_;
    QPointF cursor_;           ///< A point and not a cell, since an edit may number the cells anew.
    bool showsCursor_ = false; ///< From the first key until the next click.
    size_t nextDoubt_ = 0;
};

} // namespace puzzlebox
