/* Macro moves. A trip takes one box anywhere that it can go while the others stay put. */

#pragma once

#include "solver/puzzle/skb-path-private.h"

typedef struct {
  SkbSpot anchor;
  SkbSpot pusher;
  guint16 length;    /* in pushes, the fewest there are */
  guint16 n_regions; /* into which the box parts the room that the pusher would have without it */
  int previous;      /* the trip that is one push shorter */
  int twin;          /* an earlier trip to the same anchor, or -1 */
  SkbBits reach[];   /* of the pusher */
} SkbTrip;

typedef struct {
  const SkbPuzzle *puzzle;
  SkbVector trips;
  int *latest; /* by anchor: the latest trip there, or -1 */
  SkbBits *room;
  SkbBits *open;
  SkbBits *region;
} SkbTrips;

/* A box's trips take time and memory by the square of the board's size. */
static inline gboolean
skb_trips_are_affordable(const SkbPuzzle *puzzle)
{
  return puzzle->n_cells <= 8192;
}

void skb_trips_init(SkbTrips *self, const SkbPuzzle *puzzle);

/* Finds the trips of a box, shortest first, and returns their number. Trip 0 goes nowhere. */
int skb_trips_find(SkbTrips *self, SkbState *state, SkbSide side, int box);

#define SKB_ANY_SIDE G_MAXUINT16

/* Returns the shortest forward trip to @anchor after which the pusher can walk to @pusher, which may
 * be SKB_ANY_SIDE, or -1. */
int skb_trips_find_way(SkbTrips *self, SkbState *state, int box, int anchor, int pusher);

/* Appends the pushes of a forward trip to @path. */
void skb_trips_trace(const SkbTrips *self, int index, SkbVector *path);

static inline SkbTrip *
skb_trips_get(const SkbTrips *self, int index)
{
  return (SkbTrip *)(gpointer)(self->trips.items + (gsize)index * self->trips.item_size);
}

/* Returns the trip to @anchor after which the pusher can walk to @pusher, or -1. */
static inline int
skb_trips_look_up(const SkbTrips *self, int anchor, int pusher)
{
  int index = self->latest[anchor];

  while (index >= 0 && !skb_bits_has(skb_trips_get(self, index)->reach, pusher))
    index = skb_trips_get(self, index)->twin;
  return index;
}
