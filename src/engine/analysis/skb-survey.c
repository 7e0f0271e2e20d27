#include "analysis/skb-survey-private.h"

#include "analysis/skb-analysis-private.h"
#include "analysis/skb-duplicates-private.h"

#define MAX_POSITIONS 10000
#define MAX_WORK 60000000

void
skb_survey_free(SkbSurvey *self)
{
  skb_playfield_clear(&self->field);
  skb_budget_clear(&self->budget);
  skb_level_unref(self->level);
  g_free(self);
}

/* Explores from the start, and from all along @solution unless that is NULL. Without a solution it
 * fails unless it sees all positions. */
static SkbSurvey *
explore(const SkbAnalysis *analysis, const char *solution)
{
  static const SkbRestrictions none = {0};
  g_autoptr(SkbSurvey) self = g_new0(SkbSurvey, 1);

  self->level =
      skb_level_dup_upright(analysis->level, solution != NULL ? solution : "", &self->orientation);
  /* Bounded by work alone, so that every run gives the same. */
  self->limits.memory_limit = analysis->solver->memory_limit;
  skb_budget_init(&self->budget, &self->limits, analysis->deadline.cancellable);
  if (!skb_playfield_init(&self->field, self->level, &none, &self->budget) ||
      !skb_layout_bounds_init(&self->bounds, &self->field))
    return NULL;
  skb_push_graph_init(&self->graph, &self->field, &self->bounds);
  if (solution != NULL && skb_budget_spend(&self->budget, 0))
    skb_push_graph_add_solution(&self->graph, skb_level_get_solution(self->level));

  self->is_sampled =
      !skb_push_graph_explore(&self->graph, G_MAXUINT, MAX_POSITIONS, self->budget.work + MAX_WORK);
  if (self->budget.stop != SKB_STOP_CAUSE_NONE || (self->is_sampled && solution == NULL))
    return NULL;
  skb_win_map_init(&self->map, &self->graph);
  return self->map.to_win[0] != SKB_NO_WAY ? g_steal_pointer(&self) : NULL;
}

/* The solution near which a large level is sampled: one that it stores, or else one for the upright
 * level, with the fewest pushes if that takes little work. The best one of the analysis depends on
 * what was asked before, so it serves only when the time is up. */
static char *
dup_sample(const SkbAnalysis *analysis)
{
  if (analysis->kept != NULL && analysis->kept->len > 0)
    return g_strdup(((const SkbWitness *)analysis->kept->pdata[0])->moves);

  guint orientation;
  SkbLevel *level = skb_level_dup_upright(analysis->level, "", &orientation);
  g_autoptr(SkbAnalysis) upright = skb_analysis_derive(analysis, level, FALSE, &analysis->deadline);
  SkbSolver brief = {.optimal = SKB_OPTIMAL_PUSHES,
                     .ignores_moves = TRUE,
                     .memory_limit = analysis->solver->memory_limit,
                     .work_limit = MAX_WORK / 2};
  g_autoptr(SkbSolverResult) fewest =
      skb_solver_solve(&brief, level, analysis->deadline.cancellable);

  if (fewest->verdict == SKB_VERDICT_SOLVED)
    return skb_moves_turn_back(fewest->solution, orientation);
  skb_analysis_settle_found(upright);
  return upright->found != NULL ? skb_moves_turn_back(upright->found->moves, orientation)
                                : g_strdup(analysis->best->moves);
}

SkbSurvey *
skb_survey_new(const SkbAnalysis *analysis)
{
  g_autoptr(SkbRegion) rooms = skb_region_new_rooms(analysis->level);
  SkbPoint span = skb_point_subtract(rooms->high, rooms->low);

  /* Even turning such a board takes long. */
  if ((gint64)span.x * span.y > SKB_MAX_SEARCH_CELLS)
    return NULL;

  SkbSurvey *self = explore(analysis, NULL);
  if (self != NULL || g_cancellable_is_cancelled(analysis->deadline.cancellable))
    return self;

  g_autofree char *sample = dup_sample(analysis);
  return explore(analysis, sample);
}
