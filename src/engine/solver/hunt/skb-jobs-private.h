/* A crate that no goal needs is likely there to fill a pit or to press a plate. As a goal of its own,
 * that gets its place in the packing order, and leaves no crate that may be wasted. */

#pragma once

#include "solver/puzzle/skb-puzzle-private.h"

/* Adds such goals, if all boxes are alike and of one tile. The placement graph must be there. */
void skb_jobs_assign(SkbPuzzle *puzzle);
