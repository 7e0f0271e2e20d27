#include "document/health.h"

#include <glib/gi18n.h>

Health
health_copy(const Health *self)
{
  Health copy = *self;

  copy.verdict = verdict_copy(&self->verdict);
  if (copy.check != NULL)
    skb_health_ref(copy.check);
  if (copy.profile.difficulty != NULL)
    skb_difficulty_ref(copy.profile.difficulty);
  return copy;
}

static void
profile_clear(Profile *self)
{
  g_clear_pointer(&self->difficulty, skb_difficulty_unref);
  *self = (Profile){0};
}

void
health_clear(Health *self)
{
  g_clear_pointer(&self->check, skb_health_unref);
  verdict_clear(&self->verdict);
  profile_clear(&self->profile);
  *self = (Health){0};
}

void
health_forget(Health *self, LevelChange change)
{
  if (change == CHANGE_OF_DETAILS)
    return;
  self->stage = CHECK_NOT_BEGUN;
  if (change == CHANGE_OF_CLAIMS && self->verdict.next != VERDICT_STAGE_REPLAY)
    verdict_forget_own(&self->verdict);
  else
    verdict_forget(&self->verdict);
  /* New moves may be the first to win. */
  if (self->verdict.answer != SKB_VERDICT_SOLVED)
    profile_clear(&self->profile);
}

gboolean
health_reaches(const Health *self, Depth depth)
{
  return self->stage == CHECK_DONE && verdict_is_in(&self->verdict) &&
         (depth < DEPTH_FEWEST || self->verdict.next == VERDICT_STAGE_DONE) &&
         (depth < DEPTH_PROFILE || self->profile.is_in);
}

/* A solution that is at hand goes along as a move list, which spares the check its search. */
static void
check(Health *self, const SkbLevel *level, SkbSolver *solver, GCancellable *cancellable)
{
  g_autoptr(SkbLevel) copy = NULL;

  if (self->verdict.answer == SKB_VERDICT_SOLVED && !self->verdict.own_wins &&
      self->verdict.best.n_moves > 0) {
    g_autofree char *unused_name = g_uuid_string_random();

    copy = skb_level_copy(level);
    skb_level_set_move_list(copy, unused_name, self->verdict.solution, TRUE, NULL);
  }
  g_clear_pointer(&self->check, skb_health_unref);
  self->check = skb_health_new(copy != NULL ? copy : level, solver, cancellable);
}

static void
begin_check(Health *self, const SkbLevel *level, SkbSolver *solver, GCancellable *cancellable)
{
  if (self->verdict.next == VERDICT_STAGE_REPLAY || self->verdict.own_is_stale)
    verdict_advance(&self->verdict, level, solver, cancellable);
  check(self, level, NULL, cancellable);
  self->stage = CHECK_BEGUN;
}

static void
finish_check(Health *self, const SkbLevel *level, SkbSolver *solver, GCancellable *cancellable)
{
  skb_solver_set_optimal(solver, SKB_OPTIMAL_NONE);
  check(self, level, solver, cancellable);
  if (self->check != NULL)
    verdict_take_check(&self->verdict, level, self->check, cancellable);
  self->stage = CHECK_DONE;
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
find_profile(Health *self, const SkbLevel *level, SkbSolver *solver, GCancellable *cancellable)
{
  Profile *profile = &self->profile;

  profile->is_in = TRUE;
  profile->n_boxes = count_boxes(level);
  if (self->verdict.answer != SKB_VERDICT_SOLVED)
    return;

  /* The difficulty comes first, as on the command line, so that both give the same number. */
  g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, solver);
  profile->difficulty = skb_analysis_estimate_difficulty(analysis, cancellable);
  for (SkbMechanic mechanic = 0; mechanic < SKB_N_MECHANICS; mechanic++)
    profile->needs[mechanic] = skb_analysis_check_need(analysis, mechanic, NULL, cancellable);
}

void
health_advance(Health *self, const SkbLevel *level, SkbSolver *solver, GCancellable *cancellable)
{
  if (self->stage == CHECK_NOT_BEGUN)
    begin_check(self, level, solver, cancellable);
  else if (self->stage == CHECK_BEGUN)
    finish_check(self, level, solver, cancellable);
  else if (self->verdict.next != VERDICT_STAGE_DONE)
    verdict_advance(&self->verdict, level, solver, cancellable);
  else if (!self->profile.is_in)
    find_profile(self, level, solver, cancellable);
}

void
health_give_up(Health *self)
{
  if (self->stage == CHECK_NOT_BEGUN)
    g_clear_pointer(&self->check, skb_health_unref);
  self->stage = CHECK_DONE;
  self->verdict.next = VERDICT_STAGE_DONE;
  self->verdict.own_is_stale = FALSE;
  self->verdict.stop_cause = SKB_STOP_CAUSE_CANCELLED;
}

static gboolean
has_problem(const Health *self, const char *code)
{
  const GPtrArray *problems = health_get_problems(self);

  for (guint i = 0; i < problems->len; i++)
    if (g_str_equal(skb_problem_get_code(problems->pdata[i]), code))
      return TRUE;
  return FALSE;
}

gboolean
health_is_cut_short(const Health *self)
{
  return health_reaches(self, DEPTH_FEWEST) &&
         (self->verdict.stop_cause == SKB_STOP_CAUSE_TIME ||
          self->verdict.stop_cause == SKB_STOP_CAUSE_CANCELLED ||
          has_problem(self, "need-unproved"));
}

void
health_reopen(Health *self)
{
  Verdict *verdict = &self->verdict;

  self->stage = self->check != NULL ? CHECK_BEGUN : CHECK_NOT_BEGUN;
  verdict->own_is_stale = self->check == NULL;
  verdict->stop_cause = SKB_STOP_CAUSE_NONE;
  if (verdict->answer != SKB_VERDICT_SOLVED)
    verdict->next = VERDICT_STAGE_SEARCH;
  else if (!verdict->fewest)
    verdict->next = VERDICT_STAGE_FEWEST;
  profile_clear(&self->profile);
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
  if (self->stage == CHECK_NOT_BEGUN || (self->stage == CHECK_BEGUN && grade == GRADE_UNKNOWN))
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

double
health_get_difficulty(const Health *self)
{
  const SkbDifficulty *difficulty = self->profile.difficulty;

  return difficulty != NULL ? MAX(skb_difficulty_get(difficulty, SKB_MEASURE_DIFFICULTY), 0) : -1;
}
