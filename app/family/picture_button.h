#pragma once

#include <QAbstractButton>

namespace puzzlebox {

/// One of `playerPictures` on its own coloured disc, or any other drawing on a plain one.
void paintPortrait(QPainter& painter, const QString& picture, const QRectF& disc);

/// A portrait to click, with a caption that is only ever text.
class PictureButton : public QAbstractButton {
public:
    /// `side` is the portrait's.
    explicit PictureButton(int side, QWidget* parent = nullptr);

    const QString& picture() const { return picture_; }
    void present(const QString& picture, const QString& caption = {});
    QSize sizeHint() const override;

private:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    int side_;
    QString picture_;
    QString caption_;
};

} // namespace puzzlebox
