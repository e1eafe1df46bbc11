#pragma once

#include "app/child/child_screen.h"
#include "app/players/album.h"

namespace puzzlebox {

class HoldButton;
class BigButton;
class Preferences;

/// A page of the album. A click puts the waiting sticker there, and any sticker can be dragged: about the
/// page, or off it to wait again.
class AlbumScreen final : public ChildScreen {
    Q_OBJECT

public:
    AlbumScreen(Album& album, Preferences& preferences, QWidget* parent);

    QString task() const override;
    void showHow(bool isStuck) override;
    QRectF pageRect() const;

signals:
    void stuck();
    void printRequested();

private:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    QString page() const;
    void turnPage(int by);
    void paintPage(QPainter& painter);
    void stick(Sticker sticker, QPointF point);
    QRectF boxAt(QPointF point) const;

    Album& album_;
    Preferences& preferences_;
    BigButton* back_;
    BigButton* forward_;
    BigButton* onward_;
    BigButton* home_;
    HoldButton* print_;
    QImage backdrop_; ///< Null until this page is painted at this size.
    std::optional<Sticker> carried_;
    QPointF pointer_;
};

} // namespace puzzlebox
