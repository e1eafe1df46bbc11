#pragma once

#include "gamecore/slide/coach/splits.h"

#include <QCoreApplication>
#include <map>

namespace puzzlebox::slide {

/// A game's splits in words, as the rows of a TextTable.
struct SplitsTable {
    Q_DECLARE_TR_FUNCTIONS(SplitsTable)

public:
    static constexpr int mostStages = 6;

    /// Against the player's usual times, by stage. Where there are too many stages, neighbours share a row.
    static std::vector<QStringList> ofResult(std::span<const Split> splits,
                                             const std::map<QString, std::int64_t>& usualMs);
    /// Against the best ways through them.
    static std::vector<QStringList> ofReview(std::span<const TimeSpent> stages);
};

} // namespace puzzlebox::slide
