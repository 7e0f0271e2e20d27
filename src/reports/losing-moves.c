#include "reports/losing-moves.h"

#include "common/cell-rect.h"

/* One line takes several searches, and a hard one must leave time for the others. */
#define SEARCHES_IN_THE_TIME_LEFT 8

typedef struct {
  LosingMove move; /* first, so that the findings can hold it as that */
  const Report *last_report;
} Tally;

typedef struct {
  LevelFindings *findings;
  SkbSolver *solver;
  GCancellable *cancellable;
  double seconds;
  GTimer *timer;
  GHashTable *tallies[4]; /* by direction, and then by point_to_key() of the pusher's cell */
} Search;

static void
tally_free(gpointer data)
{
  g_autofree Tally *self = data;

  g_free(self->move.moves);
}

static void
count_loss(Search *search, const Report *report, const MoveTree *tree, guint node,
           gboolean is_exact)
{
  SkbDirection direction = move_tree_get(tree, node)->direction;
  SkbPoint from = move_tree_get(tree, move_tree_get(tree, node)->parent)->pusher;
  Tally *tally = g_hash_table_lookup(search->tallies[direction], point_to_key(from));

  if (tally == NULL) {
    tally = g_new0(Tally, 1);
    tally->move = (LosingMove){from, direction, .moves = move_tree_dup_moves(tree, node)};
    g_hash_table_insert(search->tallies[direction], point_to_key(from), tally);
    g_ptr_array_add(search->findings->losing_moves, tally);
  }
  tally->move.n_testers += tally->last_report != report;
  tally->move.n_times++;
  tally->move.is_exact |= is_exact;
  tally->last_report = report;
}

static gboolean
ends_a_line(const MoveTree *tree, guint node)
{
  const MoveNode *end = move_tree_get(tree, node);

  for (gsize i = 0; i < G_N_ELEMENTS(end->children); i++)
    if (end->children[i] != MOVE_TREE_START && move_tree_get(tree, end->children[i])->is_legal)
      return FALSE;
  return end->is_legal && !end->is_won;
}

static gboolean
follows_a_loss(const MoveTree *tree, const gboolean *loses, guint node)
{
  while (node != MOVE_TREE_START && !loses[node])
    node = move_tree_get(tree, node)->parent;
  return loses[node];
}

/* Returns whether it came to an answer. @loses marks the nodes that have been counted. */
static gboolean
judge_line(Search *search, const Report *report, const MoveTree *tree, gboolean *loses, guint node)
{
  double seconds_left = search->seconds - g_timer_elapsed(search->timer, NULL);

  if (seconds_left <= 0 || g_cancellable_is_cancelled(search->cancellable))
    return FALSE;
  if (follows_a_loss(tree, loses, node))
    return TRUE;

  g_autofree char *moves = move_tree_dup_moves(tree, node);
  guint n_moves = 0;
  gboolean is_exact = FALSE;

  skb_solver_set_time_limit(search->solver, seconds_left / SEARCHES_IN_THE_TIME_LEFT);
  SkbVerdict verdict = skb_solver_find_point_of_no_return(
      search->solver, search->findings->level, moves, &n_moves, &is_exact, search->cancellable);
  if (verdict != SKB_VERDICT_UNSOLVABLE)
    return verdict == SKB_VERDICT_SOLVED;

  while (move_tree_get(tree, node)->n_moves > n_moves)
    node = move_tree_get(tree, node)->parent;
  loses[node] = TRUE;
  if (node != MOVE_TREE_START)
    count_loss(search, report, tree, node, is_exact);
  return TRUE;
}

static void
judge_tester(Search *search, const TesterFindings *tester, SkbGame *game)
{
  for (guint i = 0; i < tester->attempts->len; i++) {
    const PlayedAttempt *attempt = tester->attempts->pdata[i];
    if (attempt->is_changed || g_cancellable_is_cancelled(search->cancellable))
      continue;

    g_autoptr(MoveTree) tree = move_tree_new(attempt->recorded->events, game, search->cancellable);
    g_autofree gboolean *loses = g_new0(gboolean, tree->nodes->len);

    for (guint node = MOVE_TREE_START + 1; node < tree->nodes->len; node++)
      if (ends_a_line(tree, node) && !judge_line(search, tester->report, tree, loses, node))
        search->findings->n_unjudged++;
  }
}

static int
compare_commonness(gconstpointer a, gconstpointer b)
{
  const LosingMove *one = *(LosingMove *const *)a;
  const LosingMove *other = *(LosingMove *const *)b;

  return one->n_testers != other->n_testers ? (int)other->n_testers - (int)one->n_testers
                                            : (int)other->n_times - (int)one->n_times;
}

void
losing_moves_find(LevelFindings *findings, SkbSolver *solver, GCancellable *cancellable)
{
  g_autoptr(SkbGame) game = skb_game_new(findings->level, NULL);
  g_autoptr(SkbSolver) own_solver = skb_solver_new();
  g_autoptr(GTimer) timer = g_timer_new();
  Search search = {findings, own_solver, cancellable, skb_solver_get_time_limit(solver), timer};

  skb_solver_set_memory_limit(own_solver, skb_solver_get_memory_limit(solver));
  skb_solver_share_memory(own_solver, solver);
  g_clear_pointer(&findings->losing_moves, g_ptr_array_unref);
  findings->losing_moves = g_ptr_array_new_with_free_func(tally_free);
  findings->n_unjudged = 0;
  for (gsize i = 0; i < G_N_ELEMENTS(search.tallies); i++)
    search.tallies[i] = g_hash_table_new(NULL, NULL);

  for (guint i = 0; i < findings->testers->len; i++)
    judge_tester(&search, findings->testers->pdata[i], game);
  g_ptr_array_sort(findings->losing_moves, compare_commonness);

  for (gsize i = 0; i < G_N_ELEMENTS(search.tallies); i++)
    g_hash_table_unref(search.tallies[i]);
}
