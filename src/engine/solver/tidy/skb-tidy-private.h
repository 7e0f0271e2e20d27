/* Shortens a path that wins. It still wins if the work stops at @last_work. */

#pragma once

#include "solver/puzzle/skb-path-private.h"

void skb_path_remove_detours(SkbVector *path, const SkbPuzzle *puzzle, guint64 last_work);
void skb_path_choose_push_cells(SkbVector *path, const SkbPuzzle *puzzle, guint64 last_work);

/* Does both, for a bounded amount of work. */
void skb_path_tidy(SkbVector *path, const SkbPuzzle *puzzle);
