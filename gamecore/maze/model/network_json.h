#pragma once

#include "gamecore/base/result.h"
#include "gamecore/maze/model/network.h"

#include <QJsonArray>
#include <QJsonObject>

namespace puzzlebox::maze {

/// Lengths are written to hundredths, so a network that is to read back the same has them so already.
inline double inHundredths(double length) {
    return qRound(length * 100) / 100.0;
}

QJsonObject networkToJson(const Network& network);
Result<Network> networkFromJson(const QJsonObject& json);

/// Each as `[[a, b], [c, d]]`, the upper passage first.
QJsonArray bridgesToJson(const Network& network);

} // namespace puzzlebox::maze
