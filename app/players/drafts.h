#pragma once

#include <QJsonObject>

namespace puzzlebox {

class Player;

/// What a player's editor holds for one game.
struct KeptDraft {
    QJsonObject draft;
    QByteArray picture;  ///< The one that it was read from, until the reading is accepted.
    QJsonObject earlier; ///< The drawing that it took the place of. Empty for none.
};

/// A player's work in the editor, by game.
class Drafts {
public:
    explicit Drafts(Player& player) : player_(player) {}

    /// Its draft is empty if there is none.
    KeptDraft of(const QString& game) const;
    /// Whether the editor was left open, and so is shown in the game's place.
    bool isOpen(const QString& game) const;
    /// Keeps the draft as open.
    void keep(const QString& game, const KeptDraft& kept);
    void close(const QString& game);

private:
    Player& player_;
};

} // namespace puzzlebox
