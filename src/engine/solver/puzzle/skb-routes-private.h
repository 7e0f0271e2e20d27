/* Macro moves. A route takes one box anywhere that it can go while the others stay put. */

#pragma once

#include "solver/puzzle/skb-path-private.h"

typedef struct {
  SkbSpot anchor;
  SkbSpot pusher;
  guint16 length;    /* in pushes, the fewest there are */
  guint16 n_regions; /* into which the box parts the room that the pusher would have without it */
  SkbPush push;      /* the last one, on a forward route */
  int previous;      /* the route that is one push shorter */
  int same_anchor;   /* an earlier route to the same anchor, or -1 */
  SkbBits reach[];   /* of the pusher */
} SkbBoxRoute;

typedef struct {
  const SkbPuzzle *puzzle;
  SkbVector routes;
  int *latest; /* by anchor: the latest route there, or -1 */

  /* The box in hand, which is lifted from the state. */
  SkbState *state;
  SkbSide side;
  int box;
  SkbBits *room;
  SkbBits *round_trips; /* among special cells: from where the pusher has all of the room */
  SkbBits *open;
  SkbBits *shut;
  SkbBits *region;
} SkbRoutes;

/* A box's routes take time and memory by the square of the board's size. */
static inline gboolean
skb_routes_are_affordable(const SkbPuzzle *puzzle)
{
  return puzzle->n_cells <= 8192;
}

void skb_routes_init(SkbRoutes *self, const SkbPuzzle *puzzle);

/* A quick test, by the pusher's @reach. If it fails, the box has no route but the first. */
gboolean skb_routes_may_start(const SkbState *state, SkbSide side, int box, const SkbBits *reach);

/* Finds the routes of a box, shortest first, and returns their number. Route 0 goes nowhere. */
int skb_routes_find(SkbRoutes *self, SkbState *state, SkbSide side, int box);

#define SKB_ANY_SIDE G_MAXUINT16

/* Returns the shortest forward route to @anchor after which the pusher can walk to @pusher, which may
 * be SKB_ANY_SIDE, or -1. */
int skb_routes_find_way(SkbRoutes *self, SkbState *state, int box, int anchor, int pusher);

/* Appends the pushes of a forward route to @path. */
void skb_routes_trace(const SkbRoutes *self, int index, SkbVector *path);

static inline SkbBoxRoute *
skb_routes_get(const SkbRoutes *self, int index)
{
  return (SkbBoxRoute *)(gpointer)(self->routes.items + (gsize)index * self->routes.item_size);
}

/* Returns the route to @anchor after which the pusher can walk to @pusher, or -1. */
static inline int
skb_routes_look_up(const SkbRoutes *self, int anchor, int pusher)
{
  int index = self->latest[anchor];

  while (index >= 0 && !skb_bits_has(skb_routes_get(self, index)->reach, pusher))
    index = skb_routes_get(self, index)->same_anchor;
  return index;
}
