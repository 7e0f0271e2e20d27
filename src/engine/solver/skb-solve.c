/* One solve from start to finish: the simple proofs, the search, and the replay. */

#include "config.h"

#include "model/skb-problem-internal.h"
#include "rules/skb-moves.h"
#include "solver/deadlocks/skb-freeze-private.h"
#include "solver/moves/skb-move-search-private.h"
#include "solver/puzzle/skb-placements-private.h"
#include "solver/puzzle/skb-region-private.h"
#include "solver/search/skb-search-private.h"
#include "solver/tidy/skb-tidy-private.h"

#include <glib/gi18n-lib.h>

/* The most work for saving moves: about a second, and a multiple of the proof of the pushes. */
#define MOVES_BASE_WORK 300000000
#define MOVES_WORK_FACTOR 20

/* Takes @reason. */
static void
set_unsolvable(SkbSolverResult *result, const SkbPoint *cell, char *reason)
{
  result->verdict = SKB_VERDICT_UNSOLVABLE;
  result->reason = reason;
  result->has_cell = cell != NULL;
  if (cell != NULL)
    result->cell = *cell;
}

/* Answers a level that is not playable, plainly cannot be won, or is won already. */
static gboolean
answer_from_problems(SkbSolverResult *result, const SkbLevel *level, SkbOptimal optimal)
{
  g_autoptr(GPtrArray) problems = skb_level_find_problems(level);

  for (guint i = 0; i < problems->len; i++) {
    const SkbProblem *problem = g_ptr_array_index(problems, i);
    SkbPoint cell = {0};
    gboolean has_cell = skb_problem_get_cell(problem, &cell);

    if (skb_problem_get_kind(problem) == SKB_PROBLEM_BLOCKED_GOAL &&
        skb_level_get_goal(level, cell.x, cell.y) == SKB_GOAL_EXIT)
      continue; /* another exit may do */
    if (skb_problem_get_severity(problem) == SKB_SEVERITY_ERROR) {
      set_unsolvable(result, has_cell ? &cell : NULL, g_strdup(skb_problem_get_message(problem)));
      return TRUE;
    }
    if (skb_problem_get_kind(problem) == SKB_PROBLEM_ALREADY_SOLVED) {
      result->verdict = SKB_VERDICT_SOLVED;
      result->solution = g_strdup("");
      result->optimal = optimal;
      return TRUE;
    }
  }
  return FALSE;
}

/* Answers a level whose terrain alone keeps the pusher from every exit. */
static gboolean
answer_from_exits(SkbSolverResult *result, const SkbLevel *level)
{
  if (!skb_level_has_exit(level))
    return FALSE;

  g_autoptr(SkbRegion) range = skb_region_new_pusher_range(level);
  for (gsize i = 0; i < skb_level_get_area(level); i++)
    if (level->cells[i].goal == SKB_GOAL_EXIT && range->cells[i] &&
        core_terrain_may_hold_pusher(level->cells[i].terrain))
      return FALSE;
  set_unsolvable(result, NULL, g_strdup(_("The pusher cannot reach an exit")));
  return TRUE;
}

static gboolean
can_touch(const SkbPuzzle *puzzle, int goal)
{
  for (const SkbKind *kind = puzzle->kinds; kind < puzzle->kinds + puzzle->n_kinds; kind++) {
    if (puzzle->goal_at[goal] != SKB_GOAL_PLAIN && puzzle->goal_at[goal] != kind->letter)
      continue;
    for (int i = 0; i < kind->n_places && skb_budget_spend(puzzle->budget, kind->tiles.length); i++)
      for (int j = 0; j < kind->tiles.length; j++)
        if (kind->places[i] + kind->tiles.offsets[j] == goal)
          return TRUE;
  }
  return FALSE;
}

static char *
describe_uncovered_goal(SkbPoint at)
{
  return g_strdup_printf(_("No box can cover the goal at %d,%d and leave the other goals covered"),
                         at.x, at.y);
}

static void
explain_too_few_boxes(SkbSolverResult *result)
{
  set_unsolvable(result, NULL, g_strdup(_("The boxes cannot cover all the goals at once")));
}

static void
explain_lost_box(SkbSolverResult *result, SkbPoint at)
{
  set_unsolvable(
      result, &at,
      g_strdup_printf(_("The box at %d,%d is needed, but cannot reach a goal"), at.x, at.y));
}

static void
explain_no_ending(SkbSolverResult *result, const SkbPuzzle *puzzle, int goal)
{
  if (goal == 0) {
    explain_too_few_boxes(result);
    return;
  }

  SkbPoint at = skb_puzzle_point(puzzle, goal);
  char letter = (char)puzzle->goal_at[goal];
  gboolean touches = can_touch(puzzle, goal);
  char *reason;

  if (puzzle->budget->stop != SKB_STOP_CAUSE_NONE)
    return;
  if (touches)
    reason = describe_uncovered_goal(at);
  else if (letter == SKB_GOAL_PLAIN)
    reason = g_strdup_printf(_("No box can reach the goal at %d,%d"), at.x, at.y);
  else
    reason = g_strdup_printf(_("No tile of %c can reach its goal at %d,%d"), letter, at.x, at.y);
  set_unsolvable(result, &at, reason);
}

/* Looks for a box that is lost where it starts. */
static gboolean
find_lost_box(SkbSolverResult *result, const SkbPuzzle *puzzle, const SkbEndings *endings)
{
  SkbState state;
  SkbFreeze freeze;

  skb_state_init(&state, puzzle);
  for (int box = 0; box < puzzle->n_boxes; box++) {
    const guint16 *nearest = endings->nearest[puzzle->kind_of[box] - puzzle->kinds];
    if (nearest != NULL && nearest[puzzle->start[box]] == SKB_FAR) {
      explain_lost_box(result, skb_puzzle_point(puzzle, puzzle->start[box]));
      return TRUE;
    }
    state.group[box] = box;
  }

  skb_freeze_init(&freeze, puzzle, endings);
  int frozen = skb_freeze_find_loss(&freeze, &state, state.group, puzzle->n_boxes);
  if (frozen >= 0) {
    SkbPoint at = skb_puzzle_point(puzzle, puzzle->start[frozen]);
    set_unsolvable(result, &at,
                   g_strdup_printf(_("The box at %d,%d has to move, but is stuck"), at.x, at.y));
  }
  return frozen >= 0;
}

/* Stops at a win: a hunt may go on to give a spare crate its job. */
static gboolean
spend_on_move(SkbGame *game, SkbDirection direction, const SkbStepList *steps, gpointer budget)
{
  g_return_val_if_fail(steps != NULL, FALSE);
  return skb_budget_spend(budget, 64 * skb_step_list_get_length(steps)) &&
         !skb_game_is_solved(game);
}

/* Only moves that win under the ordinary rules count as a solution. */
static void
replay(SkbSolverResult *result, const SkbLevel *level, const char *moves, SkbBudget *budget)
{
  g_autoptr(SkbGame) game = skb_game_new(level, NULL);

  if (!skb_game_play(game, moves, spend_on_move, budget, NULL, NULL) ||
      !skb_budget_spend(budget, 0))
    return;
  g_return_if_fail(skb_game_is_solved(game));

  result->verdict = SKB_VERDICT_SOLVED;
  g_free(result->solution);
  result->solution = skb_game_dup_moves(game);
  result->n_moves = skb_game_get_n_moves(game);
  result->n_pushes = skb_game_get_n_pushes(game);
}

typedef struct {
  const SkbLevel *level;
  const SkbRestrictions *restrictions;
  SkbBudget *budget;
  SkbCost cost;
  guint bound; /* on the pushes */
} Task;

static void
explain_exhaustion(SkbSolverResult *result)
{
  set_unsolvable(result, NULL, g_strdup(_("Every way to play ends without a win")));
}

/* Returns FALSE if the budget stopped, or if the level is lost, which @result then explains. */
static gboolean
find_endings(SkbSolverResult *result, SkbPuzzle *puzzle, SkbEndings *endings)
{
  if (skb_endings_init(endings, puzzle))
    return !find_lost_box(result, puzzle, endings);
  if (puzzle->budget->stop == SKB_STOP_CAUSE_NONE)
    explain_no_ending(result, puzzle, endings->bare_goal);
  return FALSE;
}

/* Returns the solution, if it finds one. So do the next functions. */
static char *
find_any(SkbSolverResult *result, const Task *task, const SkbPuzzle *puzzle,
         const SkbEndings *endings)
{
  SkbAnySearch *search = skb_any_search_new(puzzle, endings);
  SkbHunt hunt;
  SkbTurn turn;

  skb_hunt_init(&hunt, task->level, task->restrictions, puzzle);
  while ((turn = skb_any_search_take_turn(search)) == SKB_TURN_GOES_ON) {
    char *moves = skb_hunt_keep_up(&hunt);
    if (moves != NULL)
      return moves;
  }
  if (turn == SKB_TURN_REFUTES)
    explain_exhaustion(result);
  return turn == SKB_TURN_SOLVES ? skb_any_search_dup_moves(search) : NULL;
}

static char *
solve_by_pushes(SkbSolverResult *result, const Task *task)
{
  SkbVector path = SKB_EMPTY_PATH;
  SkbPuzzle puzzle;
  SkbEndings endings;

  if (!skb_puzzle_init(&puzzle, task->level, task->restrictions, task->budget) ||
      !skb_placements_explore(&puzzle) || !find_endings(result, &puzzle, &endings))
    return NULL;
  if (task->cost == SKB_COST_NONE)
    return find_any(result, task, &puzzle, &endings);

  SkbVerdict verdict = skb_search_fewest(&puzzle, &endings, task->cost, task->bound, &path);
  if (verdict == SKB_VERDICT_UNSOLVABLE)
    explain_exhaustion(result);
  if (verdict != SKB_VERDICT_SOLVED)
    return NULL;
  if (task->cost == SKB_COST_PUSHES)
    skb_path_choose_push_cells(&path, &puzzle, G_MAXUINT64);
  return skb_path_to_lurd(&path, &puzzle);
}

static void
explain_lost_layout(SkbSolverResult *result, const SkbPlayfield *field, const SkbLayoutBound *bound)
{
  SkbPoint goal = skb_playfield_level_point(field, bound->bare_goal);

  if (bound->lost_box != 0)
    explain_lost_box(result, skb_playfield_level_point(field, bound->lost_box));
  else if (bound->bare_goal != 0)
    set_unsolvable(result, &goal, describe_uncovered_goal(goal));
  else
    explain_too_few_boxes(result);
}

static char *
solve_by_moves(SkbSolverResult *result, const Task *task)
{
  g_auto(SkbPlayfield) field = {0};
  SkbLayoutBounds bounds;
  SkbLayoutBound bound;
  SkbEndings endings;
  SkbHunt hunt;
  char *moves = NULL;

  if (!skb_playfield_init(&field, task->level, task->restrictions, task->budget) ||
      !skb_layout_bounds_init(&bounds, &field))
    return NULL;
  if (!skb_layout_bounds_find(&bounds, field.loaded, &bound)) {
    explain_lost_layout(result, &field, &bound);
    return NULL;
  }
  if (!find_endings(result, &field.puzzle, &endings))
    return NULL;

  skb_hunt_init(&hunt, task->level, task->restrictions, &field.puzzle);
  if (skb_search_moves(&field, &bounds, &endings, &hunt, task->cost, task->bound, &moves) ==
      SKB_VERDICT_UNSOLVABLE)
    explain_exhaustion(result);
  return moves;
}

static void
run_task(SkbSolverResult *result, const Task *task)
{
  gboolean is_by_moves =
      task->restrictions->breaks != NULL || skb_level_needs_playfield(task->level);
  g_autofree char *moves =
      is_by_moves ? solve_by_moves(result, task) : solve_by_pushes(result, task);
  if (moves != NULL)
    replay(result, task->level, moves, task->budget);
}

static void
solve(SkbSolverResult *result, const SkbLevel *level, const SkbRestrictions *restrictions,
      SkbBudget *budget)
{
  static const SkbCost costs[] = {
      [SKB_OPTIMAL_NONE] = SKB_COST_NONE,
      [SKB_OPTIMAL_PUSHES] = SKB_COST_PUSHES,
      [SKB_OPTIMAL_MOVES] = SKB_COST_MOVES,
  };
  guint bound = restrictions->pushes_below > 0 ? restrictions->pushes_below : G_MAXINT;
  SkbOptimal optimal =
      restrictions->pushes_below > 0 ? SKB_OPTIMAL_PUSHES : budget->solver->optimal;

  if (!skb_budget_check(budget) || answer_from_problems(result, level, optimal) ||
      answer_from_exits(result, level) || !skb_budget_check(budget))
    return;

  run_task(result, &(Task){level, restrictions, budget, costs[optimal], bound});
  if (result->verdict == SKB_VERDICT_SOLVED)
    result->optimal = optimal;
}

/* Searches again, for as many pushes in the fewest moves. @result changes only if that succeeds, so
 * no limit can cost it its proof. */
static void
save_moves(SkbSolverResult *result, const SkbLevel *level, const SkbRestrictions *restrictions,
           SkbBudget *budget)
{
  guint64 last_work = budget->work + MOVES_BASE_WORK + MOVES_WORK_FACTOR * budget->work;
  const SkbSolver *solver = budget->solver;
  SkbSolver bounded = *solver;

  bounded.work_limit = solver->work_limit > 0 ? MIN(solver->work_limit, last_work) : last_work;
  budget->solver = &bounded;
  skb_budget_release_all(budget);
  if (skb_budget_check(budget))
    run_task(result, &(Task){level, restrictions, budget, SKB_COST_PUSHES_THEN_MOVES,
                             result->n_pushes + 1});
  budget->solver = solver;
}

static const char *
describe_stop(SkbStopCause cause)
{
  switch (cause) {
  case SKB_STOP_CAUSE_TIME:
    return _("The time ran out");
  case SKB_STOP_CAUSE_MEMORY:
    return _("The memory ran out");
  case SKB_STOP_CAUSE_SIZE:
    return _("The board is too large to search");
  default:
    return _("The search was stopped");
  }
}

SkbSolverResult *
skb_solver_solve_restricted(const SkbSolver *self, const SkbLevel *level,
                            const SkbRestrictions *restrictions, GCancellable *cancellable)
{
  SkbSolverResult *result = skb_solver_result_new();
  g_auto(SkbBudget) budget;

  skb_budget_init(&budget, self, cancellable);
  solve(result, level, restrictions, &budget);
  if (result->optimal == SKB_OPTIMAL_PUSHES && result->n_moves > result->n_pushes &&
      !self->ignores_moves)
    save_moves(result, level, restrictions, &budget);
  if (result->verdict == SKB_VERDICT_UNKNOWN) {
    result->stop_cause = budget.stop;
    result->reason = g_strdup(describe_stop(budget.stop));
  }
  result->n_positions = budget.n_positions;
  result->seconds = skb_budget_get_seconds(&budget);
  return result;
}

/**
 * skb_solver_solve:
 * @self: a solver
 * @level: any level
 * @cancellable: (nullable): stops the search from another thread
 *
 * Finds out whether a level can be won, on the calling thread. Its stored solution plays no part,
 * and a level that is not playable is unsolvable. A search that no limit cuts short gives the same
 * answer each time.
 *
 * For a hint during play, solve [method@Game.dup_position].
 *
 * Returns: (transfer full): the result
 */
SkbSolverResult *
skb_solver_solve(const SkbSolver *self, const SkbLevel *level, GCancellable *cancellable)
{
  g_return_val_if_fail(self != NULL && level != NULL, NULL);
  return skb_solver_solve_restricted(self, level, &(SkbRestrictions){0}, cancellable);
}
