#include "document/health.h"

#include <glib/gi18n.h>

Health
health_copy(const Health *self)
{
  Health copy = *self;

  if (copy.analysis != NULL)
    skb_analysis_ref(copy.analysis);
  if (copy.check != NULL)
    skb_health_ref(copy.check);
  copy.last_win = g_strdup(self->last_win);
  return copy;
}

void
health_clear(Health *self)
{
  g_clear_pointer(&self->analysis, skb_analysis_unref);
  g_clear_pointer(&self->check, skb_health_unref);
  g_free(self->last_win);
  *self = (Health){0};
}

/* Whether the analysis is of the level's present solution, move lists and pins. */
static gboolean
is_replayed(const Health *self)
{
  return self->depth > DEPTH_NONE && self->check != NULL;
}

/* Takes @analysis, which may be NULL. */
static void
set_analysis(Health *self, SkbAnalysis *analysis)
{
  g_clear_pointer(&self->analysis, skb_analysis_unref);
  self->analysis = analysis;
  self->verdict = analysis != NULL ? skb_analysis_get_verdict(analysis) : (SkbVerdictInfo){0};
  self->verdict.stored_wins &= is_replayed(self);
}

void
health_forget(Health *self, LevelChange change)
{
  if (change == CHANGE_OF_DETAILS)
    return;
  self->depth = DEPTH_NONE;
  self->is_stopped = FALSE;
  self->verdict.stored_wins = FALSE;
  if (change == CHANGE_OF_CLAIMS)
    return;
  if (self->verdict.solution != NULL) {
    g_free(self->last_win);
    self->last_win = g_strdup(self->verdict.solution);
  }
  set_analysis(self, NULL);
}

gboolean
health_reaches(const Health *self, Depth depth)
{
  return self->depth >= depth;
}

gboolean
health_has_verdict(const Health *self)
{
  return self->verdict.answer != SKB_VERDICT_UNKNOWN || health_reaches(self, DEPTH_CHECK);
}

SkbAnalysis *
health_dup_analysis(const Health *self, const SkbLevel *level, SkbSolver *solver,
                    GCancellable *cancellable)
{
  if (is_replayed(self) && skb_analysis_is_of_puzzle(self->analysis, level))
    return skb_analysis_copy(self->analysis, solver);

  SkbAnalysis *analysis = skb_analysis_new(level, solver);
  skb_analysis_merge(analysis, self->analysis);
  if (self->last_win != NULL)
    skb_analysis_offer(analysis, self->last_win, cancellable);
  return analysis;
}

gboolean
health_merge(Health *self, const SkbAnalysis *analysis)
{
  if (self->analysis == NULL) {
    health_reopen(self);
    set_analysis(self, skb_analysis_copy(analysis, NULL));
    return TRUE;
  }

  g_autoptr(SkbAnalysis) merged = skb_analysis_copy(self->analysis, NULL);
  if (!skb_analysis_merge(merged, analysis))
    return FALSE;
  /* The list of problems says that these are not known, so it is made anew. */
  if (skb_analysis_count_open_questions(merged) < skb_analysis_count_open_questions(self->analysis))
    health_reopen(self);
  set_analysis(self, g_steal_pointer(&merged));
  return TRUE;
}

static guint
count_boxes(const SkbLevel *level)
{
  g_autoptr(GArray) parts = skb_level_list_parts(level);
  guint count = 0;

  for (guint i = 0; i < parts->len; i++)
    count += g_array_index(parts, SkbPart, i).kind == SKB_PART_KIND_BOX;
  return count;
}

static void
find_fewest(SkbAnalysis *analysis, GCancellable *cancellable)
{
  g_autofree char *solution = NULL; /* asking for it also saves moves */

  skb_analysis_find_fewest(analysis, NULL, &solution, cancellable);
}

static void
find_difficulty(SkbAnalysis *analysis, GCancellable *cancellable)
{
  g_autoptr(SkbDifficulty) estimate = skb_analysis_estimate_difficulty(analysis, cancellable);

  for (SkbMechanic mechanic = 0; estimate != NULL && mechanic < SKB_N_MECHANICS; mechanic++)
    skb_analysis_check_need(analysis, mechanic, NULL, cancellable);
}

void
health_advance(Health *self, const SkbLevel *level, SkbSolver *solver, GCancellable *cancellable)
{
  g_return_if_fail(self->depth < DEPTH_DIFFICULTY);

  SkbAnalysis *analysis = health_dup_analysis(self, level, solver, cancellable);
  guint n_open = skb_analysis_count_open_questions(analysis);

  self->depth++;
  if (self->depth <= DEPTH_CHECK) {
    g_clear_pointer(&self->check, skb_health_unref);
    self->check = skb_analysis_check_health(analysis, self->depth == DEPTH_CHECK, cancellable);
  } else if (self->depth == DEPTH_SOLUTION) {
    skb_analysis_find_own_solution(analysis, cancellable);
  } else if (self->depth == DEPTH_FEWEST) {
    find_fewest(analysis, cancellable);
  } else {
    self->n_boxes = count_boxes(level);
    if (self->verdict.answer == SKB_VERDICT_SOLVED)
      find_difficulty(analysis, cancellable);
  }
  set_analysis(self, analysis);
  if (self->depth == DEPTH_CHECK && self->verdict.answer != SKB_VERDICT_SOLVED)
    self->depth = DEPTH_FEWEST;
  else if (self->depth > DEPTH_CHECK && skb_analysis_count_open_questions(analysis) < n_open)
    health_reopen(self); /* the list of problems calls a pin unproved that is now settled */
}

void
health_give_up(Health *self)
{
  if (self->depth == DEPTH_NONE)
    g_clear_pointer(&self->check, skb_health_unref);
  self->depth = DEPTH_FEWEST;
  self->is_stopped = TRUE;
}

gboolean
health_is_cut_short(const Health *self)
{
  gboolean has_open_pin = self->verdict.answer == SKB_VERDICT_SOLVED &&
                          skb_analysis_count_open_questions(self->analysis) > 0;

  return health_reaches(self, DEPTH_FEWEST) &&
         (self->is_stopped || self->verdict.stop_cause == SKB_STOP_CAUSE_TIME || has_open_pin);
}

void
health_reopen(Health *self)
{
  self->depth = is_replayed(self) ? DEPTH_REPLAY : DEPTH_NONE;
  self->is_stopped = FALSE;
}

Grade
health_get_grade(const Health *self)
{
  static const Grade grades[] = {
      [SKB_HEALTH_STATE_UNKNOWN] = GRADE_UNKNOWN,
      [SKB_HEALTH_STATE_SOUND] = GRADE_SOUND,
      [SKB_HEALTH_STATE_WARNINGS] = GRADE_WARNINGS,
      [SKB_HEALTH_STATE_ERRORS] = GRADE_ERRORS,
  };
  Grade grade = self->check != NULL ? grades[skb_health_get_state(self->check)] : GRADE_UNKNOWN;

  if (self->same_id_as > 0)
    return GRADE_ERRORS;
  if (self->depth == DEPTH_NONE || (self->depth == DEPTH_REPLAY && grade == GRADE_UNKNOWN))
    return GRADE_UNCHECKED;
  return grade;
}

const GPtrArray *
health_get_problems(const Health *self)
{
  static const GPtrArray none;

  return self->check != NULL ? skb_health_get_problems(self->check) : &none;
}

GStrv
health_dup_messages(const Health *self)
{
  const GPtrArray *problems = health_get_problems(self);
  g_autoptr(GStrvBuilder) messages = g_strv_builder_new();

  for (guint i = 0; i < problems->len; i++)
    g_strv_builder_add(messages, skb_problem_get_message(problems->pdata[i]));
  if (self->same_id_as > 0) {
    g_autofree char *message = g_strdup_printf(_("Level %u has the same id"), self->same_id_as);

    g_strv_builder_add(messages, message);
  }
  return g_strv_builder_end(messages);
}

gboolean
health_beats_stored(const Health *self)
{
  return self->verdict.stored_wins && skb_score_beats(self->verdict.best, self->verdict.stored);
}

SkbAnswer
health_get_need(const Health *self, SkbMechanic mechanic)
{
  return self->analysis != NULL
             ? skb_analysis_get_pin(self->analysis, skb_mechanic_get_name(mechanic))
             : SKB_ANSWER_UNKNOWN;
}

SkbDifficulty *
health_get_estimate(const Health *self)
{
  return self->analysis != NULL ? skb_analysis_get_difficulty(self->analysis) : NULL;
}

double
health_get_difficulty(const Health *self)
{
  const SkbDifficulty *difficulty = health_get_estimate(self);

  return difficulty != NULL ? MAX(skb_difficulty_get(difficulty, SKB_MEASURE_DIFFICULTY), 0) : -1;
}
