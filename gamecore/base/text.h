#pragma once

#include "gamecore/base/result.h"

#include <QCoreApplication>

/// `tr()` for code outside a QObject, with a context for each topic.
namespace puzzlebox {

// clang-format off
struct MazeText { Q_DECLARE_TR_FUNCTIONS(MazeText) };
struct MinesText { Q_DECLARE_TR_FUNCTIONS(MinesText) };
struct HintText { Q_DECLARE_TR_FUNCTIONS(HintText) }; ///< Minesweeper's hints, lessons and verdicts.
struct SlideText { Q_DECLARE_TR_FUNCTIONS(SlideText) };
struct BookText { Q_DECLARE_TR_FUNCTIONS(BookText) };
struct FileText { Q_DECLARE_TR_FUNCTIONS(FileText) };
struct StoreText { Q_DECLARE_TR_FUNCTIONS(StoreText) };
struct CommandText { Q_DECLARE_TR_FUNCTIONS(CommandText) };
struct Text { Q_DECLARE_TR_FUNCTIONS(Text) }; ///< What all games and screens share.
// clang-format on

/// One after another, with the space that Chinese leaves out. Empty ones are skipped.
inline QString sentences(const QStringList& all) {
    QString text;
    for (const QString& one : all) {
        const bool isSpaced =
            !text.isEmpty() && !one.isEmpty() && !QStringView(u"。！？").contains(text.back());
        text += isSpaced ? ' ' + one : one;
    }
    return text;
}

/// What work that was told to stop gives in place of its answer.
inline Error cancellation() {
    return {Text::tr("Cancelled.")};
}

} // namespace puzzlebox
