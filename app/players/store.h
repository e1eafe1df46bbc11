#pragma once

#include "app/players/connection.h"
#include "app/players/window_lock.h"
#include "gamecore/base/worker.h"

#include <QDateTime>
#include <QTimer>
#include <atomic>

namespace puzzlebox {

/// One window's way into the data folder. It has one way of failing: what cannot be written waits, `problem`
/// says why, play goes on, and the store catches up when it can.
/// Player, Recorder, Records and Photos are its typed calls; nothing outside this folder needs a Database.
class Store : public QObject {
    Q_OBJECT

public:
    using Write = std::function<void(Database&)>;

    struct Timing {
        int retryMs = 2000; ///< Between attempts to catch up.
        int syncMs = 5000;  ///< From a write to the disk, which bounds what a power cut can lose.
    };

    Store(const QString& folder, Rulebooks rulebooks) : Store(folder, rulebooks, Timing()) {}
    Store(const QString& folder, Rulebooks rulebooks, Timing timing);
    ~Store() override;

    const DataFolder& folder() const { return folder_; }
    Rulebooks rulebooks() const { return rulebooks_; }
    const std::optional<StoreProblem>& problem() const { return problem_; }
    /// Null while the database is open only for reading.
    const WindowLock* lock() const { return lock_.get(); }

    /// Reads. What cannot be read gives no more rows, and `problem` says why.
    void read(const std::function<void(Database&)>& body);
    void forEachRow(const QString& sql, const QVariantList& values, const Database::Row& visit);
    /// The first column of the last row; null where there is none.
    QVariant value(const QString& sql, const QVariantList& values = {});
    /// For a reader on another thread to set. Nothing is written after that.
    std::shared_ptr<std::atomic<bool>> damageFlag() const { return readerMetDamage_; }
    /// Writes now or not at all, and says which.
    [[nodiscard]] bool write(const Write& body);
    /// Writes now, or else in its turn once that is possible. `body` must own all that it uses.
    void keep(Write body);
    /// What other writes rest on, such as a player's row. It goes before each of them, in whatever database,
    /// for as long as the caller keeps its pointer or anything waits.
    void restOn(std::shared_ptr<const Write> footing) { footings_.push_back(std::move(footing)); }
    /// One of the computer's. No value removes the key.
    void keepSetting(const QString& key, const QVariant& value);

    /// Sets a damaged database aside, and goes on in a new one with all that could be read of it.
    void repair();

signals:
    void problemChanged();
    /// Writing is possible again, perhaps in another database: whoever has something in hand writes it now.
    void catchingUp();
    /// Games are gone, perhaps one that is on a board.
    void gamesRemoved();
    /// A player has been added, changed or removed in this window.
    void playersChanged();
    void noticeRaised(const QString& text);

private:
    void connectToDatabase(int patienceMs);
    void fallBackToReading(int patienceMs);
    bool wasRemoved() const;
    void startAgain();
    void refuse(const StoreProblem& problem);
    void retry();
    void writeSettings();
    void sync();
    void announce();

    DataFolder folder_;
    Rulebooks rulebooks_;
    Timing timing_;
    Connection connection_; ///< Its problem is that of the last attempt to write.
    std::unique_ptr<WindowLock> lock_;
    std::vector<std::shared_ptr<const Write>> footings_;
    std::vector<Write> waiting_;
    QVariantMap waitingSettings_;
    std::optional<StoreProblem> settingsProblem_;
    std::optional<StoreProblem> syncProblem_;
    std::optional<StoreProblem> problem_; ///< As it was last told.
    QDateTime refusedFile_;               ///< When the file that has the problem was made.
    std::shared_ptr<std::atomic<bool>> readerMetDamage_ = std::make_shared<std::atomic<bool>>();
    bool isCatchingUp_ = false;
    QTimer retryTimer_;
    QTimer settingsTimer_;
    QTimer syncTimer_;
    Worker syncer_{"store sync"};
    Worker repairer_{"salvage"};
};

} // namespace puzzlebox
