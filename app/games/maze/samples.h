#pragma once

#include "gamecore/play/rulebook.h"

namespace puzzlebox::maze {

/// A choice, and the maze that pictures it. Four mazes share the picture, and with none it is a plus sign.
struct Sample {
    Choice choice;
    std::vector<Recipe> mazes;
    bool withSolution = false;
};

std::vector<Sample> kindSamples();
/// The first is the kind's usual motif.
std::vector<Sample> motifSamples(const QString& kind);
/// The motifs that a player supplies, for a kind that takes a mask: some text, and a picture.
std::vector<Sample> ownMotifSamples(const QString& kind);

} // namespace puzzlebox::maze
