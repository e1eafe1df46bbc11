#pragma once

#include "app/players/player.h"

#include <QPointF>

namespace puzzlebox {

struct Sticker {
    GameId game = 0; ///< The one that earned it, which may since have been deleted.
    QString art;
    QString page;  ///< Empty until it is placed.
    QPointF place; ///< Its middle, in shares of the page's width and height.
    int turn = 0;  ///< A later one lies on top.
};

/// One player's stickers.
class Album : public QObject {
    Q_OBJECT

public:
    explicit Album(Player& player);

    /// In the order of their turns.
    const std::vector<Sticker>& stickers() const { return stickers_; }
    const Sticker* earnedBy(GameId game) const;
    /// The latest that is on no page, or null.
    const Sticker* waiting() const;

    /// Adds a sticker or moves it, which puts it on top. A game has only one.
    void keep(Sticker sticker);

signals:
    void changed();

private:
    Player& player_;
    std::vector<Sticker> stickers_;
};

} // namespace puzzlebox
