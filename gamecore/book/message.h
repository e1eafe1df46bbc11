#pragma once

#include "gamecore/base/result.h"

#include <QStringList>
#include <vector>

/// The words that the mazes of a message book spell.
namespace puzzlebox::book {

constexpr int mostMessageLetters = 60;
/// With its spaces and punctuation.
constexpr int longestMessage = 200;

/// What a reader takes for one character.
struct Sign {
    QString text;
    bool isHidden = true; ///< Punctuation is not: it is printed between the boxes.
};
using Word = std::vector<Sign>;

/// A letter with its accents is one of them.
QStringList graphemesOf(const QString& text);

/// In capitals, which is what a small child can read and write.
std::vector<Word> wordsOf(const QString& message);
/// One for each maze, in order.
QStringList hiddenLettersOf(const QString& message);

/// Refuses a message with nothing to hide, or too much.
Result<> checkMessage(const QString& message);

} // namespace puzzlebox::book
