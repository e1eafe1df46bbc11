#include "tests/stress/frames.h"

#include "app/games/catalog.h"
#include "app/players/drafts.h"
#include "app/players/play_settings.h"
#include "app/players/roster.h"
#include "gamecore/edit/draft.h"
#include "tests/support/core/invariants.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>

namespace puzzlebox::testing {
namespace {

QString hashOf(const QByteArray& text) {
    return QCryptographicHash::hash(text, QCryptographicHash::Sha1).toHex();
}

bool holdsGame(OpenStore& home, const Frame& frame) {
    const auto game = home.load(frame.game);
    return game && std::ssize(game->history.events()) >= frame.events &&
           fingerprintOf(game->history.replayed(frame.events)) == frame.fingerprint &&
           home.store.value("SELECT player_id FROM games WHERE uid = ?", {frame.game}) == frame.player;
}

int storedCount(Store& store, PlayerId player, const QString& key) {
    static const QMap<QString, QString> rows{
        {"sticker", "stickers WHERE uid = %1"},
        {"placed", "stickers WHERE page IS NOT NULL AND uid = %1"},
        {"journey", "journey WHERE level = %1"},
        {"drills", "drills JOIN games ON id = game_id WHERE due IS NOT 0"},
        {"imports", QStringLiteral("games WHERE origin = %1").arg(static_cast<int>(Origin::Imported))}};
    const QString chosen = rows[key.section(' ', 0, 0)].replace("%1", key.section(' ', 1));
    return store.value("SELECT count(*) FROM " + chosen + " AND player_id = ?", {player}).toInt();
}

QString storedValue(Store& store, const QString& key) {
    if (key == "last player")
        return QString::number(Roster(store).last());
    const QStringList words = key.split(' ');
    Player player(store, words[1].toLongLong());
    if (words[0] == "settings")
        return settingsText(player.settings());
    const auto draft =
        moduleOf(**rulebookNamed(rulebooks(), words[2])).readDraft(Drafts(player).of(words[2]).draft);
    return draft ? fingerprintOf((*draft)->toJson()) : draft.error().message;
}

} // namespace

QByteArray Frame::toLine() const {
    return QJsonDocument::fromVariant(
               QVariantList{isShown, area, player, game, events, fingerprint, values, counts})
        .toJson(QJsonDocument::Compact);
}

Frame Frame::fromLine(const QByteArray& line) {
    const QVariantList parts = QJsonDocument::fromJson(line).array().toVariantList();
    return {parts[0].toBool(), parts[1].toString(), parts[2].toLongLong(), parts[3].toLongLong(),
            parts[4].toInt(),  parts[5].toString(), parts[6].toMap(),      parts[7].toMap()};
}

QString fingerprintOf(const History& history) {
    QByteArray text = QJsonDocument(history.game().puzzle()).toJson();
    for (const Move move : history.standing())
        text += QByteArray::number(move.cell) + ' ';
    for (const int part : stateOf(history.game()))
        text += QByteArray::number(part) + ' ';
    return hashOf(text);
}

QString fingerprintOf(const QJsonObject& json) {
    return hashOf(QJsonDocument(json).toJson());
}

QString settingsText(const QVariantMap& preferences) {
    QString text;
    for (const auto& [key, value] : preferences.asKeyValueRange())
        if (isPlaySetting(key))
            text += key + '=' + value.toString() + ' ';
    return text;
}

QString firstLoss(OpenStore& home, const std::vector<Frame>& frames) {
    if (home.store.problem() || home.store.value("PRAGMA integrity_check") != "ok")
        return "The store is not sound.";
    // By key: the value that was last shown, and any that were being written since.
    QMap<QString, QStringList> allowed;
    for (const Frame& frame : frames) {
        if (frame.game != 0 && !holdsGame(home, frame))
            return "The game of " + frame.toLine();
        for (const auto& [key, count] : frame.counts.asKeyValueRange())
            if (storedCount(home.store, frame.player, key) < count.toInt())
                return key + " of " + frame.toLine();
        for (const auto& [key, value] : frame.values.asKeyValueRange())
            if (frame.isShown)
                allowed[key] = {value.toString()};
            else if (allowed.contains(key))
                allowed[key] << value.toString();
    }
    for (const auto& [key, values] : allowed.asKeyValueRange())
        if (const QString stored = storedValue(home.store, key); !values.contains(stored))
            return QStringLiteral("%1 is “%2”, and not “%3”").arg(key, stored, values.join("” or “"));
    return {};
}

} // namespace puzzlebox::testing
