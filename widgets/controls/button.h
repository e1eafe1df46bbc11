#pragma once

#include <QToolButton>

namespace puzzlebox {

/// An action as a rounded button. A click leaves the keyboard's focus on the board.
class Button : public QToolButton {
public:
    enum class Kind : std::uint8_t {
        Plain,
        Primary,
        Quiet,   ///< No ground until it is hovered.
        Rail,    ///< The icon above the text.
        Dropdown ///< Opens the menu given to `setMenu`.
    };

    explicit Button(QAction* action, Kind kind = Kind::Plain, QWidget* parent = nullptr);

    /// Leaves out the text, where there is an icon to stand for it.
    void setIconOnly(bool iconOnly);
    int widthFor(bool iconOnly) const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Measured {
        QString text;
        QFont font;
        int width = 0;
    };

    QString icon() const;
    int textWidth() const;
    QColor paintGround(QPainter& painter) const;

    Kind kind_;
    bool iconOnly_ = false;
    mutable Measured measured_;
};

/// Replaces all that is in the layout with a button for each action, the first of them primary.
QList<Button*> refillWithButtons(QLayout& layout, const QList<QAction*>& actions);

} // namespace puzzlebox
