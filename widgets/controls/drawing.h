#pragma once

#include "widgets/paint/theme.h"

#include <QWidget>

namespace puzzlebox {

/// One of the app's drawings as a widget of a fixed size.
class Drawing : public QWidget {
public:
    explicit Drawing(int side, QWidget* parent = nullptr);

    const QString& art() const { return name_; }
    void setArt(const QString& name, QColor Theme::* tint = &Theme::ink);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString name_;
    QColor Theme::* tint_ = &Theme::ink;
};

} // namespace puzzlebox
