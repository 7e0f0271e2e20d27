/* One position, unpacked for making and unmaking pushes. */

#pragma once

#include "solver/puzzle/skb-puzzle-private.h"

/* The pusher steps from a spot into a box. */
typedef struct {
  SkbSpot from;
  guint16 direction;
} SkbPush;

typedef struct SkbLinks SkbLinks;

typedef struct {
  const SkbPuzzle *puzzle;
  SkbSpot *anchors; /* by box */
  int pusher;
  gint16 *box_at; /* by spot, or -1 */
  SkbBits *open;  /* walkable, and free of boxes */
  int n_covered;

  /* The boxes that the latest push shifts. */
  int *group;
  int group_size;

  /* For special cells. A search that leaves boxes out gives them the benefit of the doubt. */
  SkbLinks *links;
  SkbVector special_pushes; /* scratch */
  const SkbBits *held;      /* unless NULL: plates that count as pressed */
  gboolean is_lenient;      /* gates, pits with a cellar, and perhaps ice count as floor */
} SkbState;

/* Starts at the puzzle's start. */
void skb_state_init(SkbState *self, const SkbPuzzle *puzzle);
void skb_state_load(SkbState *self, const SkbSpot *key);

/* Writes the position as a key, with the pusher on @pusher. */
void skb_state_pack(const SkbState *self, int pusher, SkbSpot *key);

/* Finds where the pusher can walk or, backward, where it can have walked from. */
void skb_state_flood(const SkbState *self, SkbSide side, SkbBits *reach);

/* Does the same, and returns one spot that stands for all where the pusher has just that reach. */
int skb_state_find_reach(const SkbState *self, SkbSide side, SkbBits *reach);

/* Counts the pusher's @reach and the parts that it is shut out of. @rest and @region are scratch. */
int skb_state_count_regions(const SkbState *self, const SkbBits *reach, SkbBits *rest,
                            SkbBits *region);

/* Where a move without a push takes the pusher from @from, or 0. */
int skb_state_find_walk(const SkbState *self, int from, int direction);

/* Gives each spot the pusher's steps to it, or SKB_FAR. It may stop once it has @target. */
void skb_state_measure_walks(const SkbState *self, int target, guint16 *distances);

gboolean skb_state_reaches_exit(const SkbState *self);

/* Returns the nearest exit that the pusher can walk to, or 0, and measures all walks. */
int skb_state_find_exit(const SkbState *self, guint16 *distances);

void skb_state_lift(SkbState *self, int box);
void skb_state_drop(SkbState *self, int box, int anchor);

static inline void
skb_state_remove(SkbState *self, int box)
{
  skb_state_lift(self, box);
  self->anchors[box] = SKB_ABSENT;
}

/* Whether it takes no more push to win. A walk to an exit may be left. */
static inline gboolean
skb_state_is_solved(const SkbState *self)
{
  return self->n_covered == self->puzzle->n_goals &&
         (self->puzzle->exits == NULL || skb_state_reaches_exit(self));
}

static inline gboolean
skb_state_in_group(const SkbState *self, int box)
{
  for (int i = 0; i < self->group_size; i++)
    if (self->group[i] == box)
      return TRUE;
  return FALSE;
}
