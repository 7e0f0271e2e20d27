/* The calls that each answer one question. */

#include "analysis/skb-analysis-private.h"
#include "analysis/skb-question-internal.h"
#include "model/skb-level-private.h"

static void
give_moves(char **moves, const SkbWitness *witness)
{
  if (moves != NULL)
    *moves = witness != NULL ? g_strdup(witness->moves) : NULL;
}

/**
 * skb_analysis_find_verdict:
 * @self: an analysis
 * @cancellable: (nullable): stops the search from another thread
 *
 * Finds out whether the level can be won. A stored solution or a move list that wins is proof
 * enough.
 *
 * Returns: the verdict
 */
SkbVerdict
skb_analysis_find_verdict(SkbAnalysis *self, GCancellable *cancellable)
{
  g_return_val_if_fail(self != NULL, SKB_VERDICT_UNKNOWN);

  skb_analysis_begin(self, cancellable);
  return skb_analysis_settle_verdict(self);
}

void
skb_analysis_find_own_solution(SkbAnalysis *self, GCancellable *cancellable)
{
  skb_analysis_begin(self, cancellable);
  skb_analysis_settle_found(self);
}

char *
skb_analysis_find_way_on(SkbAnalysis *self, const char *moves, GCancellable *cancellable)
{
  skb_analysis_begin(self, cancellable);
  if (self->best == NULL || self->kept == NULL)
    return NULL;

  g_autoptr(SkbWitness) win =
      skb_witness_new_joining(self->level, moves, self->best, &self->deadline);
  for (guint i = 0; win == NULL && i < self->kept->len; i++)
    win = skb_witness_new_joining(self->level, moves, self->kept->pdata[i], &self->deadline);
  return win != NULL ? g_strdup(win->moves + strlen(moves)) : NULL;
}

/**
 * skb_analysis_find_fewest:
 * @self: an analysis
 * @n_pushes: (out) (optional): the pushes of @solution, or 0
 * @solution: (out) (optional) (nullable) (transfer full): the shortest solution known, if any
 * @cancellable: (nullable): stops the search from another thread
 *
 * Finds the fewest pushes that win. If they cannot be proved the verdict is unknown, though there
 * may be a @solution all the same. Asking for @solution takes longer: among those with the fewest
 * pushes it is then one with the fewest moves, where the limits allow.
 *
 * Returns: "solved" if no solution has fewer pushes than @solution
 */
SkbVerdict
skb_analysis_find_fewest(SkbAnalysis *self, guint *n_pushes, char **solution,
                         GCancellable *cancellable)
{
  g_return_val_if_fail(self != NULL, SKB_VERDICT_UNKNOWN);

  skb_analysis_begin(self, cancellable);
  SkbVerdict verdict = skb_analysis_settle_fewest(self);
  if (verdict == SKB_VERDICT_SOLVED && solution != NULL)
    skb_analysis_save_moves(self);
  if (n_pushes != NULL)
    *n_pushes = self->best != NULL ? skb_witness_get_n_pushes(self->best) : 0;
  give_moves(solution, self->best);
  return verdict;
}

/**
 * skb_analysis_check_need:
 * @self: an analysis
 * @mechanic: a mechanic
 * @without: (out) (optional) (nullable) (transfer full): with a "no", a solution that does without
 * @cancellable: (nullable): stops the search from another thread
 *
 * Asks whether every solution uses a mechanic.
 *
 * Returns: the answer
 */
SkbAnswer
skb_analysis_check_need(SkbAnalysis *self, SkbMechanic mechanic, char **without,
                        GCancellable *cancellable)
{
  g_return_val_if_fail(self != NULL && (guint)mechanic < SKB_N_MECHANICS, SKB_ANSWER_UNKNOWN);

  return skb_analysis_check_pin(self, skb_mechanic_get_name(mechanic), without, cancellable);
}

/**
 * skb_analysis_check_must_move:
 * @self: an analysis
 * @x: the column of any tile of a box
 * @y: its row
 * @without: (out) (optional) (nullable) (transfer full): with a "no", a solution that leaves the
 *   box alone
 * @cancellable: (nullable): stops the search from another thread
 *
 * Asks whether every solution moves a box, even if only to put it back.
 *
 * Returns: the answer
 */
SkbAnswer
skb_analysis_check_must_move(SkbAnalysis *self, int x, int y, char **without,
                             GCancellable *cancellable)
{
  g_return_val_if_fail(self != NULL, SKB_ANSWER_UNKNOWN);
  g_return_val_if_fail(skb_piece_is_box(skb_level_get_piece(self->level, x, y)),
                       SKB_ANSWER_UNKNOWN);

  if (self->start == NULL) {
    give_moves(without, NULL);
    return SKB_ANSWER_UNKNOWN;
  }
  skb_analysis_begin(self, cancellable);
  SkbAnswer answer = skb_analysis_settle_box(self, (SkbPoint){x, y});
  give_moves(without, self->boxes[skb_game_get_box(self->start, x, y)].without);
  return answer;
}

/* Returns NULL if the level has none of the terrain. */
static SkbLevel *
dup_without_terrain(const SkbLevel *level, SkbTerrain terrain)
{
  if (!skb_level_has_terrain(level, terrain))
    return NULL;

  SkbLevel *copy = skb_level_copy(level);
  for (int y = 0; y < copy->height; y++)
    for (int x = 0; x < copy->width; x++)
      if (skb_level_cell(copy, x, y)->terrain == terrain)
        skb_level_set_terrain(copy, x, y, SKB_TERRAIN_FLOOR);
  return copy;
}

/**
 * skb_analysis_check_matters:
 * @self: an analysis
 * @terrain: any terrain but floor
 * @same: (out) (optional) (nullable) (transfer full): with a "no", a solution of this level that
 *   none on the changed level would beat
 * @cancellable: (nullable): stops the search from another thread
 *
 * Asks whether turning all of one terrain into floor changes the fewest pushes.
 *
 * Returns: the answer
 */
SkbAnswer
skb_analysis_check_matters(SkbAnalysis *self, SkbTerrain terrain, char **same,
                           GCancellable *cancellable)
{
  g_return_val_if_fail(self != NULL, SKB_ANSWER_UNKNOWN);
  g_return_val_if_fail(terrain != SKB_TERRAIN_FLOOR && (guint)terrain < SKB_N_TERRAINS,
                       SKB_ANSWER_UNKNOWN);

  g_autoptr(SkbLevel) bare = dup_without_terrain(self->level, terrain);
  SkbAnswer answer = SKB_ANSWER_UNKNOWN;

  skb_analysis_begin(self, cancellable);
  if (bare == NULL) {
    if (skb_analysis_settle_verdict(self) == SKB_VERDICT_SOLVED)
      answer = SKB_ANSWER_NO;
  } else if (skb_analysis_settle_fewest(self) == SKB_VERDICT_SOLVED) {
    g_autoptr(SkbAnalysis) child =
        skb_analysis_derive(self, g_steal_pointer(&bare), FALSE, &self->deadline);
    answer = skb_answer_negate(skb_analysis_settle_exactly(child, self->at_least));
  }
  give_moves(same, answer == SKB_ANSWER_NO ? self->best : NULL);
  return answer;
}

SkbAnswer
skb_analysis_ask(SkbAnalysis *self, const SkbQuestion *question, char **solution,
                 GCancellable *cancellable)
{
  g_return_val_if_fail(question != NULL, SKB_ANSWER_UNKNOWN);

  SkbPoint cell = question->part.cell;

  switch (question->topic) {
  case SKB_TOPIC_NEED:
    return skb_analysis_check_pin(self, question->pin, solution, cancellable);
  case SKB_TOPIC_MATTERS:
    return skb_analysis_check_matters(self, question->terrain, solution, cancellable);
  case SKB_TOPIC_MUST_MOVE:
    return skb_analysis_check_must_move(self, cell.x, cell.y, solution, cancellable);
  default:
    give_moves(solution, NULL);
    return skb_analysis_check_idle(self, &question->part, cancellable);
  }
}
