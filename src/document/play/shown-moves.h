#pragma once

#include "document/play/playtest.h"

/* A copy of a level whose stored solution is what the designer is looking at: the playtest's moves,
 * else a legal proposal, else the solution of @design itself. */
SkbLevel *level_dup_with_shown_moves(const SkbLevel *design, Playtest *playtest,
                                     Proposal *proposal);
