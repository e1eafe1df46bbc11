#pragma once

#include <QWidget>

namespace puzzlebox {

/// What a page adds to each menu while it is shown.
struct PageMenus {
    QList<QAction*> game;
    QList<QAction*> level;
    QList<QAction*> edit;
    QList<QAction*> copy;
    QList<QAction*> view;
    QList<QAction*> help;
};

/// One screen of the window: a game, the records or a replay.
class Page : public QWidget {
    Q_OBJECT

public:
    virtual PageMenus menus() const = 0;

signals:
    void noticeRaised(const QString& text);

protected:
    static constexpr QMargins margins{24, 16, 24, 20};
    static constexpr int spacing = 16;
};

} // namespace puzzlebox
