/* Keeps the solutions and proofs of a level. */

#include "analysis/skb-analysis-private.h"
#include "analysis/skb-mechanic-private.h"
#include "model/skb-move-list.h"
#include "rules/skb-moves.h"
#include "solver/skb-restrictions-private.h"

/**
 * SkbAnalysis:
 *
 * Answers questions about one level: what it needs, what is idle in it, what an edit would do.
 *
 * Each question is one call, which blocks until it has a proof, the solver's time limit has passed,
 * or it is cancelled. An analysis starts from those of the level's stored solution and move lists
 * that win, and keeps every solution and proof that it finds, so later questions often need no
 * search. One thread at a time may use it.
 */

G_DEFINE_BOXED_TYPE(SkbAnalysis, skb_analysis, skb_analysis_ref, skb_analysis_unref)

static guint
count_boxes(const SkbAnalysis *self)
{
  return self->start != NULL ? skb_game_get_n_boxes(self->start) : 0;
}

static void
necessity_free(gpointer data)
{
  g_autofree SkbNecessity *self = data;

  g_clear_pointer(&self->without, skb_witness_unref);
}

/* Takes @level and @start. */
static SkbAnalysis *
analysis_new(SkbLevel *level, SkbGame *start, SkbSolver *solver)
{
  SkbAnalysis *self = g_atomic_rc_box_new0(SkbAnalysis);

  self->level = level;
  self->solver = solver != NULL ? skb_solver_ref(solver) : skb_solver_new();
  self->start = start;
  self->unsolvable = start == NULL;
  self->boxes = g_new0(SkbNecessity, count_boxes(self) + 1);
  self->pins = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, necessity_free);
  return self;
}

/**
 * skb_analysis_new:
 * @level: any level, which is copied
 * @solver: (nullable): the limits of time and memory, read anew for each question; `NULL` for those
 *   of a new solver
 *
 * Prepares for questions. It searches nothing yet.
 *
 * Returns: (transfer full): the analysis
 */
SkbAnalysis *
skb_analysis_new(const SkbLevel *level, SkbSolver *solver)
{
  g_return_val_if_fail(level != NULL, NULL);

  return analysis_new(skb_level_copy(level), skb_game_new(level, NULL), solver);
}

static void
analysis_clear(gpointer data)
{
  SkbAnalysis *self = data;

  for (guint box = 1; box <= count_boxes(self); box++)
    g_clear_pointer(&self->boxes[box].without, skb_witness_unref);
  g_clear_pointer(&self->best, skb_witness_unref);
  g_clear_pointer(&self->found, skb_witness_unref);
  g_clear_pointer(&self->kept, g_ptr_array_unref);
  g_clear_pointer(&self->search, skb_solver_result_unref);
  g_clear_pointer(&self->difficulty, skb_difficulty_unref);
  g_clear_pointer(&self->start, skb_game_unref);
  g_free(self->boxes);
  g_hash_table_unref(self->pins);
  skb_solver_unref(self->solver);
  skb_level_unref(self->level);
}

/**
 * skb_analysis_ref:
 * @self: an analysis
 *
 * Takes a reference.
 *
 * Returns: (transfer full): @self
 */
SkbAnalysis *
skb_analysis_ref(SkbAnalysis *self)
{
  return g_atomic_rc_box_acquire(self);
}

/**
 * skb_analysis_unref:
 * @self: (transfer full): an analysis
 *
 * Drops a reference.
 */
void
skb_analysis_unref(SkbAnalysis *self)
{
  g_atomic_rc_box_release_full(self, analysis_clear);
}

static void
keep_shorter(SkbWitness **kept, SkbWitness *witness)
{
  if (*kept != NULL && skb_witness_get_n_pushes(*kept) <= skb_witness_get_n_pushes(witness))
    return;
  g_clear_pointer(kept, skb_witness_unref);
  *kept = skb_witness_ref(witness);
}

void
skb_analysis_record_solution(SkbAnalysis *self, SkbWitness *witness)
{
  if (witness == NULL)
    return;
  /* Only for the best one do the moves count as well. */
  if (self->best != NULL &&
      skb_score_beats(skb_witness_get_score(witness), skb_witness_get_score(self->best)))
    g_clear_pointer(&self->best, skb_witness_unref);
  keep_shorter(&self->best, witness);
  for (SkbMechanic mechanic = 0; mechanic < SKB_N_MECHANICS; mechanic++)
    if (!skb_restrictions_meet(&witness->broken, &skb_mechanics[mechanic].ban))
      keep_shorter(&skb_analysis_ensure_pin(self, skb_mechanics[mechanic].name)->without, witness);
  for (guint box = 1; box <= count_boxes(self); box++)
    if (!witness->moved[box])
      keep_shorter(&self->boxes[box].without, witness);
}

void
skb_analysis_offer(SkbAnalysis *self, const char *moves, GCancellable *cancellable)
{
  SkbDeadline never = skb_deadline_in(0, cancellable);
  g_autoptr(SkbWitness) witness = skb_witness_new(self->level, moves, &never);

  skb_analysis_record_solution(self, witness);
  skb_analysis_try_on_pins(self, witness, &never);
}

/* Adds them to @wins if they win, and returns whether they do. */
static gboolean
replay_text(SkbAnalysis *self, const char *text, const SkbDeadline *deadline, GPtrArray *wins)
{
  g_autofree char *moves = *text != '\0' ? skb_moves_expand(text, NULL) : NULL;
  SkbWitness *witness = moves != NULL ? skb_witness_new(self->level, moves, deadline) : NULL;

  if (witness == NULL)
    return FALSE;
  g_ptr_array_add(wins, witness);
  skb_analysis_record_solution(self, witness);
  return TRUE;
}

void
skb_analysis_replay_kept(SkbAnalysis *self, const SkbDeadline *deadline)
{
  if (self->kept != NULL)
    return;

  g_autoptr(GPtrArray) wins = g_ptr_array_new_with_free_func((GDestroyNotify)skb_witness_unref);
  self->stored_wins = replay_text(self, skb_level_get_solution(self->level), deadline, wins);
  for (guint i = 0; i < skb_level_get_n_move_lists(self->level); i++)
    replay_text(self, skb_level_get_move_list(self->level, i, NULL, NULL), deadline, wins);
  if (!g_cancellable_is_cancelled(deadline->cancellable))
    self->kept = g_steal_pointer(&wins);
}

void
skb_analysis_begin(SkbAnalysis *self, GCancellable *cancellable)
{
  self->deadline = skb_deadline_in(self->solver->time_limit, cancellable);
  skb_analysis_replay_kept(self, &self->deadline);
}

gboolean
skb_analysis_is_of_puzzle(const SkbAnalysis *self, const SkbLevel *level)
{
  return self->level == level || skb_level_same_puzzle(self->level, level);
}

/* Returns whether that settles it. */
static gboolean
merge_necessity(SkbNecessity *self, const SkbNecessity *other)
{
  SkbAnswer before = skb_necessity_get_answer(self);

  self->proved |= other->proved;
  if (other->without != NULL)
    keep_shorter(&self->without, other->without);
  return skb_necessity_get_answer(self) != before;
}

static gboolean
merge_pins(SkbAnalysis *self, const SkbAnalysis *other)
{
  gboolean has_learned = FALSE;
  GHashTableIter pins;
  gpointer word;
  gpointer necessity;

  g_hash_table_iter_init(&pins, other->pins);
  while (g_hash_table_iter_next(&pins, &word, &necessity))
    has_learned |= merge_necessity(skb_analysis_ensure_pin(self, word), necessity);
  return has_learned;
}

gboolean
skb_analysis_merge(SkbAnalysis *self, const SkbAnalysis *other)
{
  if (other == NULL || !skb_analysis_is_of_puzzle(self, other->level))
    return FALSE;

  const SkbWitness *best = self->best;
  gboolean is_refuted = other->unsolvable && !self->unsolvable;
  gboolean has_learned = is_refuted || other->at_least > self->at_least;

  for (guint box = 1; box <= count_boxes(self); box++)
    has_learned |= merge_necessity(&self->boxes[box], &other->boxes[box]);
  has_learned |= merge_pins(self, other);
  skb_analysis_record_solution(self, other->best);
  self->unsolvable |= other->unsolvable;
  self->at_least = MAX(self->at_least, other->at_least);
  self->has_saved_moves |= other->has_saved_moves;

  if (other->search != NULL && (self->search == NULL || is_refuted)) {
    g_clear_pointer(&self->search, skb_solver_result_unref);
    self->search = skb_solver_result_ref(other->search);
  }
  if (other->found != NULL)
    keep_shorter(&self->found, other->found);
  if (other->difficulty != NULL && self->difficulty == NULL)
    self->difficulty = skb_difficulty_ref(other->difficulty);
  return has_learned || self->best != best;
}

SkbAnalysis *
skb_analysis_copy(const SkbAnalysis *self, SkbSolver *solver)
{
  SkbAnalysis *copy = analysis_new(skb_level_ref(self->level),
                                   self->start != NULL ? skb_game_ref(self->start) : NULL, solver);

  copy->kept = self->kept != NULL ? g_ptr_array_ref(self->kept) : NULL;
  copy->stored_wins = self->stored_wins;
  skb_analysis_merge(copy, self);
  return copy;
}

/* Tries a solution of a similar level, which may be NULL, and returns it if it wins this one. */
static SkbWitness *
offer_similar(SkbAnalysis *self, const SkbWitness *model)
{
  SkbWitness *witness =
      model != NULL ? skb_witness_new_like(self->level, model, &self->deadline) : NULL;

  skb_analysis_record_solution(self, witness);
  return witness;
}

/* Nothing asks an edited level about other pins than these. */
static void
inherit_needs(SkbAnalysis *self, const SkbAnalysis *parent, gboolean is_stricter)
{
  g_auto(GStrv) words = skb_level_list_needs(parent->level);

  for (char **word = words; *word != NULL; word++) {
    const SkbNecessity *known = skb_analysis_find_pin(parent, *word);

    if (known == NULL)
      continue;

    g_autoptr(SkbWitness) witness =
        known->without != parent->best ? offer_similar(self, known->without) : NULL;
    skb_analysis_try_on_pin(self, *word, witness, &self->deadline);
    skb_analysis_ensure_pin(self, *word)->proved = known->proved && is_stricter;
  }
}

SkbAnalysis *
skb_analysis_derive(const SkbAnalysis *self, SkbLevel *edited, gboolean is_stricter,
                    const SkbDeadline *deadline)
{
  SkbAnalysis *child = analysis_new(edited, skb_game_new(edited, NULL), self->solver);

  child->deadline = *deadline;
  child->is_derived = TRUE;
  child->kept = g_ptr_array_new();
  if (is_stricter) {
    child->unsolvable |= self->unsolvable;
    child->at_least = self->at_least;
  }

  g_autoptr(SkbWitness) best = offer_similar(child, self->best);
  skb_analysis_try_on_pins(child, best, deadline);
  inherit_needs(child, self, is_stricter);
  return child;
}

SkbVerdictInfo
skb_analysis_get_verdict(const SkbAnalysis *self)
{
  SkbVerdictInfo info = {.answer = self->unsolvable ? SKB_VERDICT_UNSOLVABLE : SKB_VERDICT_UNKNOWN};

  if (self->best != NULL) {
    info.answer = SKB_VERDICT_SOLVED;
    info.solution = self->best->moves;
    info.best = skb_witness_get_score(self->best);
    info.fewest = info.best.n_pushes <= self->at_least;
  }
  if (self->stored_wins && self->kept != NULL) {
    info.stored_wins = TRUE;
    info.stored = skb_witness_get_score(self->kept->pdata[0]);
  }
  if (self->search != NULL && !info.fewest) {
    info.reason = self->best == NULL ? self->search->reason : NULL;
    info.stop_cause = self->search->stop_cause;
  }
  return info;
}

SkbDifficulty *
skb_analysis_get_difficulty(const SkbAnalysis *self)
{
  return self->difficulty;
}

guint
skb_analysis_count_open_questions(const SkbAnalysis *self)
{
  if (self->unsolvable)
    return 0;

  g_auto(GStrv) pins = skb_level_list_pins(self->level);
  guint count = self->best == NULL;
  for (char **pin = pins; *pin != NULL; pin++)
    count += skb_analysis_get_pin(self, *pin) == SKB_ANSWER_UNKNOWN;
  return count;
}

guint
skb_analysis_count_answers(const SkbAnalysis *self)
{
  SkbVerdictInfo verdict = skb_analysis_get_verdict(self);
  guint count = (verdict.answer != SKB_VERDICT_UNKNOWN) + verdict.fewest;

  for (guint box = 1; box <= count_boxes(self); box++)
    count += skb_necessity_get_answer(&self->boxes[box]) != SKB_ANSWER_UNKNOWN;

  GHashTableIter pins;
  gpointer necessity;
  g_hash_table_iter_init(&pins, self->pins);
  while (g_hash_table_iter_next(&pins, NULL, &necessity))
    count += skb_necessity_get_answer(necessity) != SKB_ANSWER_UNKNOWN;
  return count;
}
