#include "gamecore/mines/model/pattern.h"

#include "gamecore/base/text.h"

namespace puzzlebox::mines {

QString titleOf(Pattern pattern) {
    switch (pattern) {
    case Pattern::Single: return HintText::tr("One number");
    case Pattern::Reduction: return HintText::tr("Reduction");
    case Pattern::Pair: return HintText::tr("Two numbers");
    case Pattern::Chain: return HintText::tr("A chain");
    case Pattern::Count: return HintText::tr("The mine count");
    default: return QString::fromLatin1(patternKeys[static_cast<size_t>(pattern)]);
    }
}

Technique techniqueOf(Pattern pattern) {
    switch (pattern) {
    case Pattern::Single: return Technique::Single;
    case Pattern::Chain: return Technique::Chain;
    case Pattern::Count: return Technique::Count;
    default: return Technique::Pair;
    }
}

} // namespace puzzlebox::mines
