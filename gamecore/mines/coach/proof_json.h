#pragma once

#include "gamecore/mines/coach/proof.h"

#include <QJsonArray>

namespace puzzlebox::mines {

/// The `proof` of the command line's `solve`, from one that `easiestProof` gave with nothing granted. People
/// take every found mine off a number, whether that matters or not; here only the steps that matter are left.
QJsonArray proofToJson(const Proof& proof, const Position& position);

} // namespace puzzlebox::mines
