#pragma once

#include <QWidget>

namespace puzzlebox {

constexpr double cardRadius = 18;

/// A rounded panel. An invalid `edge` draws none.
void paintCard(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& edge,
               double radius = cardRadius);

/// A rounded panel to lay other widgets on.
class Card : public QWidget {
public:
    explicit Card(QWidget* parent = nullptr);

    /// A card over other things gets a firmer edge.
    void setFloating(bool floating) { floating_ = floating; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool floating_ = false;
};

} // namespace puzzlebox
