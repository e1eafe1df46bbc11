#pragma once

#include "gamecore/play/trainer.h"
#include "gamecore/slide/solver/shortest_solver.h"

namespace puzzlebox::slide {

/// Keeps a won game's splits and its par for the records.
class SlideTrainer final : public Trainer {
public:
    explicit SlideTrainer(ShortestSolver& solver) : solver_(solver) {}

    std::vector<Choice> parts() const override;
    Summary summarise(const History& history, const Job& job) const override;

private:
    ShortestSolver& solver_;
};

} // namespace puzzlebox::slide
