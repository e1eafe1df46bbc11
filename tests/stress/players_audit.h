#pragma once

#include "app/window/application.h"

namespace puzzlebox::testing {

/// Sees to it that nothing of one player's appears under another. It reads the store through a connection of
/// its own, and each function gives what is wrong, or nothing.
class PlayersAudit {
public:
    explicit PlayersAudit(const QString& dataDir);

    /// Call it for every new window before any input. Between two calls only the player of the first may gain
    /// or lose anything, unless `anyoneMayGain`.
    QString look(Application& application, bool anyoneMayGain);
    /// How often each thing that the store can tell of has come about in play.
    const std::map<QString, int>& counts() const { return counts_; }

private:
    std::map<PlayerId, QVariantList> belongings();
    QString checkLinks();
    QString checkScreen(Application& application);
    void tally(bool counts);

    Database database_;
    PlayerId playing_ = 0;
    std::map<PlayerId, QVariantList> belongings_;
    std::map<QString, int> levels_;
    std::map<QString, int> counts_;
};

} // namespace puzzlebox::testing
