/* Every line of play of one attempt. An undo or a restart goes back up the tree, so however much a
 * tester tried, each different move is held and replayed once. */

#pragma once

#include "reports/report.h"

#define MOVE_TREE_START 0

/* How much an attempt had cost at some moment. */
typedef struct {
  guint64 seconds;
  guint n_undos;
  guint n_restarts;
} Effort;

/* A position, and the move that leads to it. */
typedef struct {
  guint parent;
  guint children[4]; /* by direction; MOVE_TREE_START for none */
  guint n_moves;
  SkbDirection direction;
  Effort effort; /* when it was first reached */

  /* What the replay found. The rest is zero unless it is legal, as are all moves before it. */
  gboolean is_legal;
  gboolean is_won; /* here or on the way here */
  guint n_pushes;
  SkbPoint pusher;
} MoveNode;

typedef struct {
  GArray *nodes; /* MoveNode, in the order in which they were first reached */
  guint last;    /* where the tester stopped; if that is the start, where they last moved to */
  gboolean ends_at_start;
  Effort effort;
} MoveTree;

/* Follows @events and replays them on @game, which is at its start before and after. Moves past
 * the replay limit or a cancellation count as not legal, as do all if @game is NULL. */
MoveTree *move_tree_new(const char *events, SkbGame *game, GCancellable *cancellable);
void move_tree_free(MoveTree *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MoveTree, move_tree_free)

static inline MoveNode *
move_tree_get(const MoveTree *self, guint node)
{
  return &g_array_index(self->nodes, MoveNode, node);
}

/* Whether the level is won at this node, and not before. */
gboolean move_tree_is_win(const MoveTree *self, guint node);

/* The moves from the start to a legal node, as LURD with pushes in capitals. */
char *move_tree_dup_moves(const MoveTree *self, guint node);
