#pragma once

#include <QAbstractButton>
#include <functional>

namespace puzzlebox {

/// A big button that needs no reading. Any button of the mouse presses it.
class BigButton : public QAbstractButton {
    Q_OBJECT

public:
    enum class Shape : std::uint8_t { Round, Tile };
    /// Paints on the button's top, which it is given.
    using Face = std::function<void(QPainter&, const QRectF&)>;

    /// The colour of the one button that leads on.
    static constexpr QRgb onward = 0x3FB56F;

    /// `name` is for a screen reader.
    BigButton(const QString& name, Shape shape, QWidget* parent);
    /// A round one with a drawing on it.
    BigButton(const QString& name, const QString& art, QWidget* parent, const QColor& colour = Qt::white);

    void setFace(Face face);

private:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

    Shape shape_;
    QColor colour_ = Qt::white;
    Face face_;
};

} // namespace puzzlebox
