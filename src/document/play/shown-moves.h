#pragma once

#include "document/play/play-mode.h"

/* A copy of a level whose stored solution is what the designer is looking at: the moves played,
 * else a legal proposal, else the solution of @design itself. */
SkbLevel *level_dup_with_shown_moves(const SkbLevel *design, PlayMode *play_mode,
                                     Proposal *proposal);
