/* Finds what is wrong with a board, in one pass over its cells. */

#include "config.h"

#include "model/skb-level-private.h"
#include "model/skb-problem-private.h"

#include <glib/gi18n-lib.h>

/* A board has up to a million cells; nobody mends that many from a list. */
#define MAX_CELL_PROBLEMS 1000

typedef struct {
  GPtrArray *unplayable;
  GPtrArray *others;
  guint n_pushers;
  guint n_tiles;
  guint n_goals;
  guint n_covered;
  guint letter_tiles[SKB_N_LETTERS];
  guint letter_goals[SKB_N_LETTERS];
  SkbPoint first_letter_goal[SKB_N_LETTERS];
} Survey;

static void
survey_clear(Survey *survey)
{
  g_clear_pointer(&survey->unplayable, g_ptr_array_unref);
  g_clear_pointer(&survey->others, g_ptr_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Survey, survey_clear)

static SkbProblem *
misplaced_piece(SkbPiece piece, SkbPoint at)
{
  static const char code[] = "misplaced-piece";

  if (piece == SKB_PIECE_PUSHER)
    return skb_problem_new(SKB_SEVERITY_ERROR, code, &at,
                           _("The pusher at %d,%d stands on terrain that it may not enter"), at.x,
                           at.y);
  if (piece == SKB_PIECE_CRATE)
    return skb_problem_new(SKB_SEVERITY_ERROR, code, &at,
                           _("The crate at %d,%d stands on terrain that it may not enter"), at.x,
                           at.y);
  return skb_problem_new(SKB_SEVERITY_ERROR, code, &at,
                         _("The tile of %c at %d,%d stands on terrain that it may not enter"),
                         (char)piece, at.x, at.y);
}

static void
survey_piece(Survey *survey, const SkbCell *cell, SkbPoint at)
{
  if (cell->piece == SKB_PIECE_PUSHER)
    survey->n_pushers++;
  else
    survey->n_tiles++;
  if (skb_piece_is_letter(cell->piece))
    survey->letter_tiles[cell->piece - 'A']++;

  if (survey->unplayable->len >= MAX_CELL_PROBLEMS)
    return;
  if (cell->piece == SKB_PIECE_PUSHER && survey->n_pushers > 1)
    g_ptr_array_add(survey->unplayable,
                    skb_problem_new(SKB_SEVERITY_ERROR, "several-pushers", &at,
                                    _("There is another pusher at %d,%d"), at.x, at.y));
  if (!skb_terrain_admits(cell->terrain, cell->piece))
    g_ptr_array_add(survey->unplayable, misplaced_piece(cell->piece, at));
}

static void
survey_goal(Survey *survey, const SkbCell *cell, SkbPoint at)
{
  survey->n_goals++;
  survey->n_covered += skb_goal_accepts(cell->goal, cell->piece);
  if (cell->goal != SKB_GOAL_PLAIN && survey->letter_goals[cell->goal - 'A']++ == 0)
    survey->first_letter_goal[cell->goal - 'A'] = at;

  if (!skb_terrains[cell->terrain].admits_box && survey->others->len < MAX_CELL_PROBLEMS)
    g_ptr_array_add(survey->others,
                    skb_problem_new(SKB_SEVERITY_ERROR, "blocked-goal", &at,
                                    _("The goal at %d,%d lies under terrain that no box may enter"),
                                    at.x, at.y));
}

static void
survey_board(Survey *survey, const SkbLevel *level)
{
  survey->unplayable = g_ptr_array_new_with_free_func((GDestroyNotify)skb_problem_unref);
  survey->others = g_ptr_array_new_with_free_func((GDestroyNotify)skb_problem_unref);

  for (int y = 0; y < level->height; y++) {
    for (int x = 0; x < level->width; x++) {
      const SkbCell *cell = skb_level_cell(level, x, y);
      if (cell->piece != SKB_PIECE_NONE)
        survey_piece(survey, cell, (SkbPoint){x, y});
      if (cell->goal != SKB_GOAL_NONE)
        survey_goal(survey, cell, (SkbPoint){x, y});
    }
  }
  if (survey->n_pushers == 0)
    g_ptr_array_insert(
        survey->unplayable, 0,
        skb_problem_new(SKB_SEVERITY_ERROR, "no-pusher", NULL, _("There is no pusher")));
}

/* Returns how many tiles the lettered goals lack. */
static guint
judge_letters(Survey *survey)
{
  guint n_lacking = 0;

  for (int i = 0; i < SKB_N_LETTERS; i++) {
    guint goals = survey->letter_goals[i];
    guint tiles = survey->letter_tiles[i];
    const SkbPoint *at = &survey->first_letter_goal[i];

    if (goals <= tiles)
      continue;
    n_lacking += goals - tiles;
    if (tiles == 0)
      g_ptr_array_add(survey->others,
                      skb_problem_new(SKB_SEVERITY_ERROR, "goal-without-box", at,
                                      _("The goal at %d,%d is for %c, but there is no such box"),
                                      at->x, at->y, 'A' + i));
    else
      g_ptr_array_add(
          survey->others,
          skb_problem_new(SKB_SEVERITY_ERROR, "too-few-tiles", at,
                          g_dngettext(GETTEXT_PACKAGE, "%c has too few tiles for its %u goal",
                                      "%c has too few tiles for its %u goals", goals),
                          'A' + i, goals));
  }
  return n_lacking;
}

static void
judge_goals(Survey *survey)
{
  guint n_lacking = judge_letters(survey);

  if (survey->n_goals == 0)
    g_ptr_array_add(survey->others,
                    skb_problem_new(SKB_SEVERITY_ERROR, "no-goal", NULL, _("There is no goal")));
  else if (survey->n_goals > survey->n_tiles + n_lacking)
    g_ptr_array_add(
        survey->others,
        skb_problem_new(SKB_SEVERITY_ERROR, "too-few-tiles", NULL,
                        g_dngettext(GETTEXT_PACKAGE, "There are too few box tiles to cover %u goal",
                                    "There are too few box tiles to cover %u goals",
                                    survey->n_goals),
                        survey->n_goals));
  else if (survey->n_covered == survey->n_goals)
    g_ptr_array_add(survey->others, skb_problem_new(SKB_SEVERITY_WARNING, "already-solved", NULL,
                                                    _("The level is solved at the start")));
}

/**
 * skb_level_find_problems:
 * @self: a level
 *
 * Lists what can be seen to be wrong with the board without a search, first what makes it
 * unplayable. It lists at most a thousand misplaced pieces and as many blocked goals. For the
 * stored solution, see [method@Level.check_solution].
 *
 * Returns: (transfer full) (element-type SkbProblem): the problems
 */
GPtrArray *
skb_level_find_problems(const SkbLevel *self)
{
  g_return_val_if_fail(self != NULL, NULL);

  g_auto(Survey) survey = {0};
  survey_board(&survey, self);
  judge_goals(&survey);
  g_ptr_array_extend_and_steal(survey.unplayable, g_steal_pointer(&survey.others));
  return g_steal_pointer(&survey.unplayable);
}

/**
 * skb_level_check_playable:
 * @self: a level
 * @error: return location for the first reason why not
 *
 * Checks that there is exactly one pusher, and that no piece stands on terrain that it may not
 * enter.
 *
 * Returns: whether the level is playable
 */
gboolean
skb_level_check_playable(const SkbLevel *self, GError **error)
{
  g_return_val_if_fail(self != NULL, FALSE);

  g_auto(Survey) survey = {0};
  survey_board(&survey, self);
  if (survey.unplayable->len == 0)
    return TRUE;
  g_set_error_literal(error, SKB_ERROR, SKB_ERROR_NOT_PLAYABLE,
                      skb_problem_get_message(g_ptr_array_index(survey.unplayable, 0)));
  return FALSE;
}
