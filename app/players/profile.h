#pragma once

#include "app/players/database.h"
#include "app/players/schema.h"

namespace puzzlebox {

constexpr int longestPlayerName = 40;

/// Who a player is.
struct Profile {
    PlayerId id = 0;
    QString name;    ///< Only a store's first player can be without one.
    QString picture; ///< One of `playerPictures`.
    int age = 0;     ///< In years, or 0 if nobody has said.
    qint64 uid = 0;  ///< Names the player in any store. It is the `id` too, but for a store's first player.

    /// The name, or what stands for it.
    QString title() const;
    static constexpr int oldestChild = 12;
    bool isChild() const { return age > 0 && age <= oldestChild; }
};

/// The drawings that a player can choose from.
const QStringList& playerPictures();

// These run inside a transaction.
/// In the order in which they came.
std::vector<Profile> readProfiles(Database& database, const QString& table = "players");
/// Adds the player if the store lacks them.
void writeProfile(Database& database, const Profile& profile);
/// The player for whom a window was last opened.
PlayerId readLastPlayer(Database& database);

/// A name as it is kept.
QString keptName(const QString& name);
/// Names match whatever their case and the spaces around them.
std::optional<Profile> findNamed(const std::vector<Profile>& players, const QString& name);
/// `wanted`, with a number if one of them has that name. No name gives "Player 2" or the like.
QString freeName(const std::vector<Profile>& players, const QString& wanted);
/// The picture that the fewest of them have.
QString freePicture(const std::vector<Profile>& players);

} // namespace puzzlebox
