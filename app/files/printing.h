#pragma once

#include "app/book/printout.h"
#include "gamecore/play/playthrough.h"

class QWidget;

namespace puzzlebox {

/// The board on one page of the usual paper. `playthrough` must outlive the printout.
Result<book::Printout> printoutOf(const Playthrough& playthrough, bool withSolution,
                                  const QString& character = {});

/// Slow work that ends in a file or at a printer. Any thread may run it.
using Delivery = std::function<Result<>(const Job&)>;

/// Shows the system's print dialog and returns at once.
void askToPrint(QWidget& parent, const book::Printout& printout, const std::function<void(Delivery)>& chosen);

} // namespace puzzlebox
