/* Finds and removes the solutions that a pack holds outside its fields for them. */

#pragma once

#include <sokenban.h>

/* Whether the property is named like a solution or a saved game, or holds moves that win. */
gboolean property_is_solution(const SkbLevel *level, const char *name);

/* Removes the solutions, the move lists and the pins that say more than a mechanic. Also removes
 * each property, line of notes and comment that gives a solution away. Those are guesses, so
 * @guesses gets a sentence for each, with the level's number from @numbers, which is NULL to count
 * from 1. With @notes_only, properties and comments stay. */
void pack_strip_solutions(SkbPack *pack, const guint *numbers, gboolean notes_only,
                          GPtrArray *guesses);
