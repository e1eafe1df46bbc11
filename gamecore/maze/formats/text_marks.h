#pragma once

#include "gamecore/base/text.h"
#include "gamecore/files/clean_text.h"
#include "gamecore/maze/formats/blocks.h"

namespace puzzlebox::maze {

inline qsizetype indentOf(QStringView line) {
    return std::ranges::find_if(line, [](QChar letter) { return !letter.isSpace(); }) - line.begin();
}

/// Notes an S as the start, and a G or an E as a goal. Any other letter is passed over.
inline Result<> noteMark(Blocks& blocks, Point block, const Line& line, QChar letter) {
    if (letter == u's' && blocks.start)
        return line.fault(FileText::tr("The maze has a second start here. Keep only one S."));
    if (letter == u's')
        blocks.start = block;
    else if (letter == u'g' || letter == u'e')
        blocks.goals.push_back(block);
    if (std::ssize(blocks.goals) > largestSide)
        return tooManyGoals();
    return {};
}

} // namespace puzzlebox::maze
