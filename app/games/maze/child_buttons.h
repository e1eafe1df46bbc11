#pragma once

#include <QAbstractButton>
#include <QTimer>
#include <QVariantAnimation>

namespace puzzlebox::maze {

/// A big button that needs no reading: a picture with a round sign under it, or only the sign.
class PictureButton : public QAbstractButton {
    Q_OBJECT

public:
    PictureButton(const QString& name, QString sign, QWidget* parent);

    void setSign(const QString& art);
    void setPicture(const QString& art);

private:
    void paintEvent(QPaintEvent* event) override;

    QString sign_;
    QString picture_;
};

/// A button that answers only when it has been held down for a while, which a small child seldom does.
class HoldButton : public QAbstractButton {
    Q_OBJECT

public:
    static constexpr int holdMs = 2000;

    HoldButton(const QString& text, QWidget* parent);

    void setHeld(bool held);

signals:
    void heldLongEnough();

private:
    void paintEvent(QPaintEvent* event) override;

    QVariantAnimation filling_{this};
    QTimer lettingGo_;
};

} // namespace puzzlebox::maze
