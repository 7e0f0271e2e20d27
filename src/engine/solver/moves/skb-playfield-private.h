/* A level that is searched by the core's own moves: its puzzle, and a position
 * on the same spots that can be packed, loaded, and moved and put back. */

#pragma once

#include "core/events.h"
#include "core/history.h"
#include "solver/puzzle/skb-puzzle-private.h"

/* What becomes of a pusher that heads for a cell without a box. */
typedef enum {
  SKB_ENTRY_REFUSED,
  SKB_ENTRY_PLAIN,  /* it stops there */
  SKB_ENTRY_VARIES, /* the core has to say */
} SkbEntry;

typedef struct {
  SkbPuzzle puzzle;
  SkbBudget *budget;
  const SkbRestrictions *restrictions;
  gboolean wants_events; /* which a restriction asks about */
  SkbPoint *points;      /* by spot, on the position's board */
  guint8 *entries;       /* by spot */
  SkbSpot *pits;
  int n_pits;

  guint *pieces; /* the core's number of each box; the boxes of a kind are in a row */
  guint pinned;  /* the core's number, or CORE_PUSHER for none */

  /* A layout is all of a position but the pusher: the spot of each box's first tile, sorted within
   * each kind and SKB_ABSENT once it has fallen; then a bit for each filled pit; then zeroes up to
   * a whole number of words. Where a pin is to be broken, one more spot at the end has its stage. */
  int layout_length;
  SkbSpot *loaded;

  CorePosition position;
  CorePlan plan;
  CoreEvents events;
  CoreHistory history;
} SkbPlayfield;

/* Whether the level has mechanics that no proof by pushes covers, so that it takes a playfield. */
gboolean skb_level_needs_playfield(const SkbLevel *level);

/* @self must be zeroed, and cleared whatever the result. Returns FALSE if the budget stopped, as it
 * does for a board that is too large. */
gboolean skb_playfield_init(SkbPlayfield *self, const SkbLevel *level,
                            const SkbRestrictions *restrictions, SkbBudget *budget);
void skb_playfield_clear(SkbPlayfield *self);

void skb_playfield_load(SkbPlayfield *self, const SkbSpot *layout);

typedef struct {
  SkbSpot pusher;   /* where it ends; 0 if the move is rejected, or against the restrictions */
  gboolean is_push; /* or a walk to another stage of the pin, which changes the layout too */
} SkbOutcome;

SkbOutcome skb_playfield_try_by_core(SkbPlayfield *self, int from, SkbDirection direction,
                                     SkbSpot *layout);

/* Tries a move in the loaded layout, which stays as it is. After a push, @layout has the new one. */
static inline SkbOutcome
skb_playfield_try(SkbPlayfield *self, int from, SkbDirection direction, SkbSpot *layout)
{
  int ahead = from + self->puzzle.delta[direction];

  if (self->entries[ahead] == SKB_ENTRY_REFUSED)
    return (SkbOutcome){0};
  if (self->entries[ahead] == SKB_ENTRY_PLAIN && self->position.grid[ahead] == CORE_NO_TILE)
    return (SkbOutcome){.pusher = ahead};
  return skb_playfield_try_by_core(self, from, direction, layout);
}

static inline int
skb_playfield_spot(const SkbPlayfield *self, SkbPoint point)
{
  return core_board_index(&self->position.board, point);
}

static inline const SkbCell *
skb_playfield_cell(const SkbPlayfield *self, int spot)
{
  return &self->position.board.cells[spot];
}

/* Whether the level is won with the pusher on @spot, once the boxes cover their goals. */
static inline gboolean
skb_playfield_may_end_on(const SkbPlayfield *self, int spot)
{
  return self->position.n_exits == 0 || skb_playfield_cell(self, spot)->goal == SKB_GOAL_EXIT;
}

static inline SkbPoint
skb_playfield_level_point(const SkbPlayfield *self, int spot)
{
  return skb_point_add(self->puzzle.origin, self->points[spot]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SkbPlayfield, skb_playfield_clear)
