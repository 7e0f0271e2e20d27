/* An exhaustive search to check the solver against. It shares no code with it: it plays every move
 * of every position under the ordinary rules, and prunes nothing. For small levels only. */

#pragma once

#include "solver/skb-solver-private.h"

#include <sokenban.h>

typedef struct {
  SkbVerdict verdict; /* unknown if there are too many positions */
  guint fewest_pushes;
  guint fewest_moves;           /* takes no notice of `pushes_below` */
  guint moves_of_fewest_pushes; /* the fewest among those solutions */
} SupportAnswer;

/* @restrictions may be NULL. A level that is not playable is unsolvable. */
SupportAnswer support_search(const SkbLevel *level, const SkbRestrictions *restrictions,
                             guint max_positions);

/* Whether @moves win, with none rejected and none against the restrictions. */
gboolean support_moves_win(const SkbLevel *level, const SkbRestrictions *restrictions,
                           const char *moves);

/* A playable level of about 25 cells that is not won yet, and can be about half of the time. Such
 * levels have split letters, spare boxes, both kinds of goal, posts, spikes and limits 0 to 3. */
SkbLevel *support_puzzle_new_random(GRand *random);

/* The same with crates, plain goals, walls and a limit of 1 only. */
SkbLevel *support_puzzle_new_classic(GRand *random);

/* The same with ice, pits, portals, plates, gates or weights. */
SkbLevel *support_puzzle_new_mechanics(GRand *random);

/* A classic level but for posts and spikes, which may lie under goals. */
SkbLevel *support_puzzle_new_posts_and_spikes(GRand *random);

/* Crates and a limit of 1 among a few cells of any terrain, at times with an exit or a crate to
 * spare. It may be won already, or not be playable. */
SkbLevel *support_puzzle_new_crates_on_any_terrain(GRand *random);

/* A plain or classic level with up to two exits, and often no other goal. It may be won already. */
SkbLevel *support_puzzle_new_with_exits(GRand *random);

/* The same with ledges, ramps and gaps, and often the other mechanics. */
SkbLevel *support_puzzle_new_ground(GRand *random);

/* The level as support_level_new() reads it, with its limit and weights, for the message of a failed test. */
char *support_puzzle_describe(const SkbLevel *level);
