#pragma once

#include <QAbstractButton>
#include <QTimer>
#include <QVariantAnimation>

namespace puzzlebox {

/// A button that answers only when it has been held down for a while, which a small child seldom does.
class HoldButton : public QAbstractButton {
    Q_OBJECT

public:
    static constexpr int holdMs = 2000;

    /// With a drawing, the text is only its name.
    HoldButton(const QString& text, QString art, QWidget* parent);

    void setHeld(bool held);

signals:
    void heldLongEnough();

private:
    void paintEvent(QPaintEvent* event) override;

    QString art_;
    QVariantAnimation filling_{this};
    QTimer lettingGo_;
};

} // namespace puzzlebox
