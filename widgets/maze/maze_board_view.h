#pragma once

#include "widgets/board/still_layer.h"
#include "widgets/maze/key_steering.h"
#include "widgets/maze/maze_coach.h"
#include "widgets/maze/maze_show.h"
#include "widgets/maze/motion.h"
#include "widgets/maze/pointer_steering.h"

namespace puzzlebox::maze {

class SmallMap;

class MazeBoardView final : public BoardView {
    Q_OBJECT

public:
    explicit MazeBoardView(const ViewContext& context);

    const MazeGame& game() const { return session().gameAs<MazeGame>(); }
    QSizeF extent() const override;
    /// Where the maze's plane lies in the widget.
    Frame frame() const { return Frame::fitting(game().maze().lattice, viewport().boardRect()); }
    /// What is painted now.
    Moment moment() const;
    MazeCoach& coach() { return coach_; }

    /// Lets the enemies take a step.
    void wait() { play({game().player()}); }
    /// Any key or click ends it.
    void watch(MazeShow::Kind kind);
    bool isShowing() const { return show_.isRunning(); }

private:
    CellRange cellRange() const override;
    QRectF playerArea() const override;
    QString victoryArt() const override { return characters_.victory(); }
    QRegion opaqueRegion() const override { return show_.isRunning() ? QRect() : rect(); }
    void paintBoard(QPainter& painter, const QRectF& board) override;
    void gameLoaded() override;
    void gameChanged(const Change& change) override;
    void dropInput() override;
    void pointerPressed(const QMouseEvent& event) override;
    void pointerMoved(const QMouseEvent& event) override;
    void pointerReleased(const QMouseEvent& event) override;
    bool keyPressed(const QKeyEvent& event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

    void readPreferences();
    void play(const Route& steps);
    void bump(QPointF direction);
    bool hasClouds() const { return game().maze().lattice.isWinding() && game().maze().fog; }
    /// Nothing where no fog lies.
    std::optional<std::vector<bool>> seenCells() const;
    StillLayer::Paint wallsPaint() const;
    StillLayer::Paint cloudsPaint() const;
    Route newlyWalked();
    /// The part of the drawing, in cells, that holds whatever is painted at these places.
    QRectF areaAround(const QRectF& places) const;
    void showMotion();
    void endShow(bool ranToItsEnd);
    void placeSmallMap();

    Look look_ = Look::ThinWalls;
    Characters characters_;
    StillLayer walls_{*this, [this] { return wallsPaint(); }};
    /// Over a scene in fog, whose ground is slow to paint and never changes.
    StillLayer clouds_{*this, [this] { return cloudsPaint(); }, StillLayer::Ground::Clear};
    Motion motion_;
    KeySteering keys_;
    PointerSteering pointer_;
    MazeCoach coach_;
    MazeShow show_;
    SmallMap* smallMap_;
    int movesShown_ = 0;
    bool showsWin_ = false;
    bool showsCatch_ = false;
    std::optional<double> cellSizeBeforeShow_;
};

/// Gives the board its words for a screen reader.
void addSpeech(MazeBoardView& view);

} // namespace puzzlebox::maze
