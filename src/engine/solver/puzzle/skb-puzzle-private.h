/* A level as the search sees it: cropped, with numbered cells, and its boxes sorted into kinds. */

#pragma once

#include "model/skb-cell-private.h"
#include "solver/support/skb-bits-private.h"
#include "solver/support/skb-memory-private.h"

#define SKB_MAX_SEARCH_CELLS 65000
#define SKB_MAX_SEARCH_BOXES 2000

/* The distance to a place that cannot be reached. */
#define SKB_FAR G_MAXUINT16

/* The number of a cell. A ring of wall surrounds the board, so a neighbour is one addition away.
 * The place of a box is the spot of its first tile, its anchor. */
typedef guint16 SkbSpot;

/* A search goes from the start by pushes, or from a won position by taking pushes back. */
typedef enum {
  SKB_FORWARD,
  SKB_BACKWARD,
} SkbSide;

#define SKB_N_SIDES 2

/* The anchor of a box that is off the board, in a search of a part of the puzzle. */
#define SKB_ABSENT 0

/* Tiles, as offsets from the anchor. */
typedef struct {
  int *offsets;
  int length;
} SkbTiles;

typedef struct SkbWaves SkbWaves;
typedef struct SkbSpecials SkbSpecials;

/* Boxes that are interchangeable: of one shape and weight, with no lettered goal to tell them apart. */
typedef struct {
  SkbTiles tiles;
  SkbTiles edges[SKB_N_DIRECTIONS]; /* the tiles with no tile of the box next in that direction */
  SkbGoal letter;                   /* of its goals, or SKB_GOAL_NONE if it has none */
  guint weight;
  gboolean is_fixed; /* pinned, or heavier than the push limit */
  int first_box;
  int n_boxes;

  /* By anchor; see skb-placements.c. */
  guint8 *steps;    /* a bit for each direction in which it may ever be pushed */
  guint8 *ordinary; /* those of them that take it one cell on, and do no more */
  guint8 *pulls;    /* the same for taking an ordinary step back */
  guint16 *covers;  /* how many goals it satisfies */
  SkbSpot *places;  /* every anchor that it may ever reach */
  int n_places;
  SkbWaves *waves; /* NULL on plain terrain */
} SkbKind;

typedef struct {
  SkbBudget *budget;
  SkbPoint origin; /* the level's cell that is spot 0 */
  int stride;
  int n_cells;
  int n_words;
  int delta[SKB_N_DIRECTIONS];
  SkbCell *cells;
  SkbBits *inside;    /* not wall */
  SkbBits *walkable;  /* the pusher may step here, at least at times */
  SkbBits *ordinary;  /* it always may, and then stays there */
  SkbBits *boxable;   /* a tile may step here */
  SkbBits *exits;     /* NULL if the level has none */
  SkbBits *goal_bits; /* this and what follows are the goals for boxes */
  guint8 *goal_at;
  SkbSpot *goals;
  int n_goals;
  int n_spare_tiles;
  int limit;        /* the most boxes in one push, at least 1 */
  gboolean classic; /* single tiles, one at a time, plain goals, and nothing to spare */

  gboolean is_plain;       /* all of its terrain */
  SkbSpot *twins;          /* by spot: a portal's twin, or 0; NULL without portals */
  gboolean has_far_pushes; /* a box of several tiles may come out of a portal, and hit any tile */
  SkbSpecials *specials;   /* NULL but in a hunt on terrain that is not plain */

  SkbKind *kinds;
  int n_kinds;
  SkbKind **kind_of; /* by box; the boxes of a kind are numbered in a row */
  int n_boxes;

  /* A key is a position in short: the anchors, sorted within each kind, then the pusher, then
   * zeroes up to a whole number of words. */
  int key_length;
  SkbSpot *start;
  SkbSpot *queue;      /* scratch for any walk over the cells */
  SkbBits *exit_reach; /* scratch for the way to an exit */
} SkbPuzzle;

/* Returns FALSE if the budget stopped, as it does for a board that is too large. */
gboolean skb_puzzle_init(SkbPuzzle *self, const SkbLevel *level,
                         const SkbRestrictions *restrictions, SkbBudget *budget);

/* Makes @spot a plain goal for a spare crate. */
void skb_puzzle_add_goal(SkbPuzzle *self, int spot);

/* Makes @region the cells that @seed is joined to through @open, and @seed itself. */
void skb_puzzle_flood(const SkbPuzzle *self, const SkbBits *open, int seed, SkbBits *region);

/* Counts the parts of @cells that have an ordinary cell, and uses them up. @region is scratch. */
int skb_puzzle_count_regions(const SkbPuzzle *self, SkbBits *cells, SkbBits *region);

static inline const SkbTerrainInfo *
skb_puzzle_terrain(const SkbPuzzle *self, int spot)
{
  return &skb_terrains[self->cells[spot].terrain];
}

/* The first spot after @spot that is no gap. */
static inline int
skb_puzzle_skip_gaps(const SkbPuzzle *self, int spot, int direction)
{
  do
    spot += self->delta[direction];
  while (skb_puzzle_terrain(self, spot)->lets_through);
  return spot;
}

static inline int
skb_puzzle_twin(const SkbPuzzle *self, int spot)
{
  return self->twins != NULL ? self->twins[spot] : 0;
}

static inline SkbBits *
skb_puzzle_new_bits(const SkbPuzzle *self)
{
  return skb_budget_new(self->budget, SkbBits, self->n_words);
}

static inline SkbSpot *
skb_puzzle_new_key(const SkbPuzzle *self)
{
  return skb_budget_new(self->budget, SkbSpot, self->key_length);
}

/* The step from one spot to its neighbour @to. */
static inline int
skb_puzzle_direction(const SkbPuzzle *self, int from, int to)
{
  int direction = 0;

  while (from + self->delta[direction] != to)
    direction++;
  return direction;
}

/* Whether a neighbour of @spot is one of @cells. */
static inline gboolean
skb_puzzle_touches(const SkbPuzzle *self, const SkbBits *cells, int spot)
{
  return skb_bits_has(cells, spot - 1) | skb_bits_has(cells, spot + 1) |
         skb_bits_has(cells, spot - self->stride) | skb_bits_has(cells, spot + self->stride);
}

/* Into how many groups the open neighbours of @spot fall, if only the ring of eight cells around it
 * may join them. With two or more, a tile there closes a passage. */
static inline int
skb_puzzle_count_arcs(const SkbPuzzle *self, const SkbBits *open, int spot)
{
  int n_arcs = 0;

  for (int d = 0; d < SKB_N_DIRECTIONS; d++) {
    int ahead = spot + self->delta[d];
    int turn = self->delta[(d + 1) % SKB_N_DIRECTIONS];
    n_arcs += skb_bits_has(open, ahead) &
              !(skb_bits_has(open, spot + turn) & skb_bits_has(open, ahead + turn));
  }
  return n_arcs;
}

static inline SkbPoint
skb_puzzle_point(const SkbPuzzle *self, int spot)
{
  return (SkbPoint){self->origin.x + spot % self->stride, self->origin.y + spot / self->stride};
}

static inline int
skb_puzzle_spot(const SkbPuzzle *self, SkbPoint point)
{
  return (point.y - self->origin.y) * self->stride + point.x - self->origin.x;
}
