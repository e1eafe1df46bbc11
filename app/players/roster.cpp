#include "app/players/roster.h"

#include "app/players/game_rows.h"
#include "gamecore/base/text.h"

namespace puzzlebox {
namespace {

Result<> checkName(const std::vector<Profile>& players, const Profile& profile) {
    if (keptName(profile.name).isEmpty())
        return Error{StoreText::tr("A player needs a name.")};
    const auto other = findNamed(players, profile.name);
    if (other && other->id != profile.id)
        return Error{StoreText::tr("There is already a player called “%1”.").arg(other->title())};
    return {};
}

// The id is drawn at random, so that it never passes to another player, here or in a store that is made anew.
Profile newcomer(const std::vector<Profile>& players, Profile profile) {
    profile.id = profile.uid = newGameId();
    profile.name = keptName(profile.name);
    if (profile.picture.isEmpty())
        profile.picture = freePicture(players);
    return profile;
}

} // namespace

std::vector<Profile> Roster::all() const {
    std::vector<Profile> players;
    store_->read([&](Database& database) { players = readProfiles(database); });
    return players;
}

Profile Roster::of(PlayerId id) const {
    const std::vector<Profile> players = all();
    const auto found = std::ranges::find(players, id, &Profile::id);
    return found != players.end() ? *found : Profile{id, {}, playerPictures().front(), 0, id};
}

// A store that cannot be written may only have yet to hear of them.
Profile Roster::ofOrLast(PlayerId id) const {
    const bool isThere = store_->value("SELECT 1 FROM players WHERE id = ?", {id}).isValid();
    return of(isThere || store_->problem() ? id : last());
}

int Roster::gamesOf(PlayerId id) const {
    return store_->value("SELECT count(*) FROM games WHERE player_id = ? AND sequence IS NOT NULL", {id})
        .toInt();
}

PlayerId Roster::last() const {
    PlayerId last = firstPlayer;
    store_->read([&](Database& database) { last = readLastPlayer(database); });
    return last;
}

void Roster::setLast(PlayerId id) {
    store_->keep([store = store_, id](Database& database) {
        store->lock()->setPlayer(id);
        if (readLastPlayer(database) != id)
            database.run("UPDATE players SET opened = (SELECT max(opened) + 1 FROM players) WHERE id = ?",
                         {id});
    });
}

Result<> Roster::edit(const std::function<Result<>(Database&)>& body) {
    Result<> done;
    if (!store_->write([&](Database& database) { done = body(database); }))
        return Error{store_->problem()->message};
    if (done)
        emit store_->playersChanged();
    return done;
}

Result<PlayerId> Roster::add(const Profile& profile) {
    Profile added;
    const Result<> done = edit([&](Database& database) {
        const std::vector<Profile> players = readProfiles(database);
        added = newcomer(players, profile);
        Result<> isFree = checkName(players, added);
        if (isFree)
            writeProfile(database, added);
        return isFree;
    });
    return done ? Result<PlayerId>(added.id) : done.error();
}

Result<> Roster::change(const Profile& profile) {
    return edit([&](Database& database) {
        const std::vector<Profile> players = readProfiles(database);
        const auto old = std::ranges::find(players, profile.id, &Profile::id);
        if (old == players.end())
            return Result<>(Error{StoreText::tr("There is no player called “%1”.").arg(profile.title())});
        Result<> isFree = old->name == profile.name ? Result<>() : checkName(players, profile);
        if (isFree)
            database.run("UPDATE players SET name = ifnull(?, ''), picture = ?, age = ? WHERE id = ?",
                         {keptName(profile.name), profile.picture, profile.age, profile.id});
        return isFree;
    });
}

Result<> Roster::remove(PlayerId id) {
    const QString title = of(id).title();
    return edit([&](Database& database) -> Result<> {
        if (!database.value("SELECT 1 FROM players WHERE id <> ?", {id}).isValid())
            return Error{StoreText::tr("The only player cannot be removed.")};
        bool isPlaying = store_->lock()->isPlayingElsewhere(id);
        database.run("SELECT DISTINCT holder FROM holds JOIN games ON id = game_id WHERE player_id = ?", {id},
                     [&](const QSqlQuery& row) {
                         const qint64 holder = row.value(0).toLongLong();
                         isPlaying = isPlaying || holder == store_->lock()->holder() ||
                                     WindowLock::isOpen(store_->folder(), holder);
                     });
        if (isPlaying)
            return Error{
                StoreText::tr("“%1” is playing in another Puzzlebox window. Close it first.").arg(title)};
        database.run("DELETE FROM players WHERE id = ?", {id});
        return {};
    });
}

Profile Roster::chosen(const QString& name) {
    if (keptName(name).isEmpty())
        return of(last());
    if (const auto known = findNamed(all(), name))
        return *known;
    Profile profile = newcomer(all(), {.name = name});
    // In one write, since another window may be opening with a new name too.
    std::ignore = store_->write([&](Database& database) {
        const std::vector<Profile> players = readProfiles(database);
        if (const auto known = findNamed(players, name)) {
            profile = *known;
        } else if (players.size() == 1 && players.front().name.isEmpty() &&
                   !store_->lock()->isPlayingElsewhere(players.front().id) &&
                   !database.value("SELECT 1 FROM games UNION ALL SELECT 1 FROM journey LIMIT 1").isValid()) {
            profile = players.front();
            profile.name = keptName(name);
        }
        writeProfile(database, profile);
    });
    return profile;
}

} // namespace puzzlebox
