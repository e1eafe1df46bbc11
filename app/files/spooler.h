#pragma once

#include "app/book/printout.h"

class QPrinter;

/// The system's queue of print jobs. The build takes one of the two files `spooler_*.cpp`.
namespace puzzlebox {

/// Slow work that ends in a file or at a printer. Any thread may run it.
using Delivery = std::function<Result<>(const Job&)>;

/// For a printer that the print dialog has set up. The printout's pages and their order are settled already.
/// The delivery succeeds only if the system takes the job, and leaves none behind if it is cancelled.
Result<Delivery> spooling(book::Printout printout, const std::shared_ptr<QPrinter>& printer);

} // namespace puzzlebox
