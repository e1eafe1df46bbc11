#pragma once

#include "app/files/spooler.h"
#include "gamecore/play/playthrough.h"

class QWidget;

namespace puzzlebox {

/// The board on one page of the usual paper. `playthrough` must outlive the printout.
Result<book::Printout> printoutOf(const Playthrough& playthrough, bool withSolution,
                                  const QString& character = {});

/// Shows the system's print dialog and returns at once. Its page range counts the printout's pages.
void askToPrint(QWidget& parent, const book::Printout& printout, const std::function<void(Delivery)>& chosen);

} // namespace puzzlebox
