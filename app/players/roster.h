#pragma once

#include "app/players/profile.h"
#include "app/players/store.h"

namespace puzzlebox {

/// The players of a store. There is always at least one, and no two have the same name.
class Roster {
public:
    explicit Roster(Store& store) : store_(&store) {}

    /// In the order in which they came.
    std::vector<Profile> all() const;
    Profile of(PlayerId id) const;
    /// For an id that has been in hand for a while: another window may have removed that player since.
    Profile ofOrLast(PlayerId id) const;
    /// How many are in their records.
    int gamesOf(PlayerId id) const;
    /// The one for whom a window was last opened.
    PlayerId last() const;
    /// This window is now theirs.
    void setLast(PlayerId id);

    /// Without a picture, the player gets one that nobody has.
    Result<PlayerId> add(const Profile& profile);
    /// Its name, picture and age.
    Result<> change(const Profile& profile);
    /// With all that they have. Fails for the only player, and for one whom a window has.
    Result<> remove(PlayerId id);

    /// The player of that name, or else a new one, who is stored now or with their Player's first write.
    /// In a store that nobody has used yet, the first player takes the name. No name means the last player.
    Profile chosen(const QString& name);

private:
    Result<> edit(const std::function<Result<>(Database&)>& body);

    Store* store_;
};

} // namespace puzzlebox
