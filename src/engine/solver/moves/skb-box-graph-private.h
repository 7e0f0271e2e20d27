/* Where the boxes of one kind may go under relaxed rules: every gate is open, every pit is filled,
 * any portal may be taken or covered, and something may stop a slide anywhere. Each real step of a
 * box is an edge. So what the graph does not reach is proved out of reach, and its distances, in
 * pushes, are lower bounds. */

#pragma once

#include "solver/moves/skb-playfield-private.h"

typedef struct {
  const SkbPlayfield *field;
  const SkbBoxKind *kind;
  SkbSpot *places; /* the spots that its first tile may reach */
  int n_places;
  guint8 *traits;  /* by spot */
  int *last_edges; /* by spot: 1 + the last edge that leads there */
  SkbVector edges;

  /* For measuring */
  guint8 *followed;
  SkbSpot *queue;
  SkbSpot *stack;
} SkbBoxGraph;

/* It starts where the kind's boxes are in the loaded layout or, with @from_anywhere, wherever they
 * fit. Returns FALSE if the budget stopped. */
gboolean skb_box_graph_init(SkbBoxGraph *self, const SkbPlayfield *field, const SkbBoxKind *kind,
                            gboolean from_anywhere);
void skb_box_graph_clear(SkbBoxGraph *self);

/* Gives each place its pushes to the nearest end, or SKB_FAR. An end is a place on some goal that a
 * won level may have: it covers all the goals of the box's letter, hides none of another, and
 * wastes no more tiles than the level has to spare. Unless @goal is 0, it must cover that spot.
 * A place's value goes to @distances[place * @stride]. */
void skb_box_graph_measure(SkbBoxGraph *self, int goal, guint16 *distances, gsize stride);

/* How many more box tiles than goals the level has at its start. */
static inline int
skb_playfield_count_spare_tiles(const SkbPlayfield *field)
{
  return (int)field->position.n_tiles - (CORE_PUSHER_TILE + 1) - field->n_goals;
}

static inline int
skb_box_graph_tile_spot(const SkbBoxGraph *self, int place, int tile)
{
  return place + skb_playfield_spot(self->field, self->kind->offsets[tile]);
}
