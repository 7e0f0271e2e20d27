#pragma once

#include "solver/skb-solver.h"

/* Makes the time limit count only the time for which a search has had a processor. A busy machine
 * then makes it slower, but does not change how far it gets. */
SKB_API void skb_solver_count_processor_time(SkbSolver *self);
