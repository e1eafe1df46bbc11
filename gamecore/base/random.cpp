#include "gamecore/base/random.h"

#include <QRandomGenerator>

namespace puzzlebox {

std::uint64_t freshSeed() {
    return QRandomGenerator::system()->generate64();
}

} // namespace puzzlebox
