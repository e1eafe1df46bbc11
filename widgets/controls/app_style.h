#pragma once

#include <QProxyStyle>

class QToolButton;

namespace puzzlebox {

/// Fusion, made flat and roomy. It draws every button and bar of the app.
class AppStyle final : public QProxyStyle {
    Q_OBJECT

public:
    AppStyle() : QProxyStyle("Fusion") {}

    /// Of a button from `makeButton`, with its words or without.
    static int buttonWidth(const QToolButton& button, bool iconOnly);

    using QProxyStyle::polish;
    void polish(QWidget* widget) override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override;
    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override;

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace puzzlebox
