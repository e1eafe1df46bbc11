#include "app/players/profile.h"

#include "gamecore/base/text.h"
#include "gamecore/files/decode_text.h"

namespace puzzlebox {

QString Profile::title() const {
    return name.isEmpty() ? StoreText::tr("Player %1").arg(1) : name;
}

const QStringList& playerPictures() {
    static const QStringList pictures{"characters/rabbit",   "characters/cat",      "characters/panda",
                                      "characters/dinosaur", "characters/penguin",  "characters/monkey",
                                      "characters/bee",      "characters/fish",     "characters/hedgehog",
                                      "characters/duck",     "characters/mouse",    "characters/ladybird",
                                      "characters/crab",     "characters/squirrel", "characters/knight",
                                      "characters/pirate",   "characters/rocket",   "characters/flower"};
    return pictures;
}

std::vector<Profile> readProfiles(Database& database, const QString& table) {
    std::vector<Profile> players;
    database.run("SELECT id, name, picture, age, uid FROM " + table + " ORDER BY place", {},
                 [&](const QSqlQuery& row) {
                     const QString picture = row.value(2).toString();
                     players.push_back(
                         {row.value(0).toLongLong(), row.value(1).toString(),
                          playerPictures().contains(picture) ? picture : playerPictures().front(),
                          row.value(3).toInt(), row.value(4).toLongLong()});
                 });
    return players;
}

// A new store's first player has no name, and takes that of the one whom it replaces.
void writeProfile(Database& database, const Profile& profile) {
    database.run("INSERT INTO players (id, uid, name, picture, age, place) "
                 "VALUES (?, ?, ifnull(?, ''), ?, ?, (SELECT ifnull(max(place), 0) + 1 FROM players)) "
                 "ON CONFLICT (id) DO UPDATE SET uid = excluded.uid, name = excluded.name, "
                 "picture = excluded.picture, age = excluded.age WHERE name = '' AND excluded.name <> ''",
                 {profile.id, profile.uid, profile.name, profile.picture, profile.age});
}

PlayerId readLastPlayer(Database& database) {
    const QVariant last = database.value("SELECT id FROM players ORDER BY opened DESC, place LIMIT 1");
    return last.isValid() ? last.toLongLong() : firstPlayer;
}

QString keptName(const QString& name) {
    return tidyName(name.normalized(QString::NormalizationForm_C));
}

std::optional<Profile> findNamed(const std::vector<Profile>& players, const QString& name) {
    const auto found = std::ranges::find_if(players, [kept = keptName(name)](const Profile& player) {
        return player.title().compare(kept, Qt::CaseInsensitive) == 0;
    });
    return found != players.end() ? std::optional(*found) : std::nullopt;
}

QString freeName(const std::vector<Profile>& players, const QString& wanted) {
    QString name = wanted;
    for (int number = 2; name.isEmpty() || findNamed(players, name); ++number)
        name = wanted.isEmpty()
                   ? StoreText::tr("Player %1").arg(number)
                   : keptName(wanted.left(longestPlayerName - 6)) + ' ' + QString::number(number);
    return name;
}

QString freePicture(const std::vector<Profile>& players) {
    return std::ranges::min(playerPictures(), {}, [&](const QString& picture) {
        return std::ranges::count(players, picture, &Profile::picture);
    });
}

} // namespace puzzlebox
