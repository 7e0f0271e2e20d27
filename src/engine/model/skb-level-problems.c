/* Finds what is wrong with a board. The core says what makes it unplayable. */

#include "config.h"

#include "core/faults.h"
#include "model/skb-level-private.h"
#include "model/skb-problem-private.h"

#include <glib/gi18n-lib.h>

/* A board has up to a million cells; nobody mends that many from a list. */
#define MAX_CELL_PROBLEMS 1000

/* How many cells are of one kind, and the first of them. */
typedef struct {
  guint count;
  SkbPoint first;
} Cells;

typedef struct {
  GPtrArray *others;
  guint n_tiles;
  guint n_goals;
  guint n_covered;
  guint n_exits;
  gboolean is_on_exit;
  Cells letter_tiles[SKB_N_LETTERS];
  Cells letter_goals[SKB_N_LETTERS];
  Cells channels[SKB_N_TERRAINS][SKB_MAX_CHANNEL];
} Tally;

static void
tally_clear(Tally *tally)
{
  g_clear_pointer(&tally->others, g_ptr_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Tally, tally_clear)

static void
cells_add(Cells *cells, SkbPoint at)
{
  if (cells->count++ == 0)
    cells->first = at;
}

static SkbProblem *
misplaced_piece(SkbPiece piece, SkbPoint at)
{
  if (piece == SKB_PIECE_PUSHER)
    return skb_problem_new(SKB_PROBLEM_MISPLACED_PIECE, &at,
                           _("The pusher at %d,%d stands on terrain that it may not enter"), at.x,
                           at.y);
  if (piece == SKB_PIECE_CRATE)
    return skb_problem_new(SKB_PROBLEM_MISPLACED_PIECE, &at,
                           _("The crate at %d,%d stands on terrain that it may not enter"), at.x,
                           at.y);
  return skb_problem_new(SKB_PROBLEM_MISPLACED_PIECE, &at,
                         _("The tile of %c at %d,%d stands on terrain that it may not enter"),
                         (char)piece, at.x, at.y);
}

static SkbProblem *
describe_fault(const SkbLevel *level, CoreFault fault)
{
  const SkbPoint *at = &fault.cell;
  const SkbCell *cell = skb_level_cell(level, at->x, at->y);

  switch (fault.kind) {
  case CORE_FAULT_ANOTHER_PUSHER:
    return skb_problem_new(SKB_PROBLEM_SEVERAL_PUSHERS, at, _("There is another pusher at %d,%d"),
                           at->x, at->y);
  case CORE_FAULT_MISPLACED_PIECE:
    return misplaced_piece(cell->piece, *at);
  case CORE_FAULT_BOX_OVER_PITS:
    if (cell->piece == SKB_PIECE_CRATE)
      return skb_problem_new(SKB_PROBLEM_BOX_OVER_PITS, at, _("The crate at %d,%d lies over a pit"),
                             at->x, at->y);
    return skb_problem_new(SKB_PROBLEM_BOX_OVER_PITS, at, _("%c lies wholly over pits"),
                           cell->piece);
  case CORE_FAULT_LONE_PORTAL:
    return skb_problem_new(SKB_PROBLEM_UNPAIRED_PORTAL, at,
                           _("The portal at %d,%d has no twin on channel %d"), at->x, at->y,
                           cell->channel_index + 1);
  case CORE_FAULT_CROWDED_CHANNEL:
    return skb_problem_new(SKB_PROBLEM_UNPAIRED_PORTAL, at,
                           _("Channel %d has more than two portals"), cell->channel_index + 1);
  default:
    return skb_problem_new(SKB_PROBLEM_NO_PUSHER, NULL, _("There is no pusher"));
  }
}

typedef struct {
  const SkbLevel *level;
  GPtrArray *problems;
  guint n_pieces;
} Faults;

static void
add_fault(CoreFault fault, gpointer data)
{
  Faults *faults = data;
  gboolean is_of_piece = fault.kind == CORE_FAULT_ANOTHER_PUSHER ||
                         fault.kind == CORE_FAULT_MISPLACED_PIECE ||
                         fault.kind == CORE_FAULT_BOX_OVER_PITS;

  if (!is_of_piece || faults->n_pieces++ < MAX_CELL_PROBLEMS)
    g_ptr_array_add(faults->problems, describe_fault(faults->level, fault));
}

static GPtrArray *
list_faults(const SkbLevel *level)
{
  CoreBoard board = skb_level_get_board(level);
  Faults faults = {level, g_ptr_array_new_with_free_func((GDestroyNotify)skb_problem_unref)};

  core_find_faults(&board, add_fault, &faults);
  return faults.problems;
}

static void
count_piece(Tally *tally, const SkbCell *cell, SkbPoint at)
{
  tally->n_tiles += skb_piece_is_box(cell->piece);
  if (skb_piece_is_letter(cell->piece))
    cells_add(&tally->letter_tiles[cell->piece - 'A'], at);
}

static void
count_goal(Tally *tally, const SkbCell *cell, SkbPoint at)
{
  tally->n_goals++;
  tally->n_covered += skb_goal_accepts(cell->goal, cell->piece);
  if (cell->goal != SKB_GOAL_PLAIN)
    cells_add(&tally->letter_goals[cell->goal - 'A'], at);

  if (!skb_terrains[cell->terrain].admits_box && tally->others->len < MAX_CELL_PROBLEMS)
    g_ptr_array_add(tally->others,
                    skb_problem_new(SKB_PROBLEM_BLOCKED_GOAL, &at,
                                    _("The goal at %d,%d lies under terrain that no box may enter"),
                                    at.x, at.y));
}

static void
count_exit(Tally *tally, const SkbCell *cell, SkbPoint at)
{
  tally->n_exits++;
  tally->is_on_exit |= cell->piece == SKB_PIECE_PUSHER;
  if (!core_terrain_may_hold_pusher(cell->terrain) && tally->others->len < MAX_CELL_PROBLEMS)
    g_ptr_array_add(
        tally->others,
        skb_problem_new(SKB_PROBLEM_BLOCKED_GOAL, &at,
                        _("The exit at %d,%d lies under terrain that the pusher may not enter"),
                        at.x, at.y));
}

static void
count_board(Tally *tally, const SkbLevel *level)
{
  tally->others = g_ptr_array_new_with_free_func((GDestroyNotify)skb_problem_unref);

  for (int y = 0; y < level->height; y++) {
    for (int x = 0; x < level->width; x++) {
      const SkbCell *cell = skb_level_cell(level, x, y);
      if (skb_terrains[cell->terrain].has_channel)
        cells_add(&tally->channels[cell->terrain][cell->channel_index], (SkbPoint){x, y});
      if (cell->piece != SKB_PIECE_NONE)
        count_piece(tally, cell, (SkbPoint){x, y});
      if (cell->goal == SKB_GOAL_EXIT)
        count_exit(tally, cell, (SkbPoint){x, y});
      else if (cell->goal != SKB_GOAL_NONE)
        count_goal(tally, cell, (SkbPoint){x, y});
    }
  }
}

/* Returns how many tiles the lettered goals lack. */
static guint
check_letters(Tally *tally)
{
  guint n_lacking = 0;

  for (int i = 0; i < SKB_N_LETTERS; i++) {
    guint goals = tally->letter_goals[i].count;
    guint tiles = tally->letter_tiles[i].count;
    const SkbPoint *at = &tally->letter_goals[i].first;

    if (goals <= tiles)
      continue;
    n_lacking += goals - tiles;
    if (tiles == 0)
      g_ptr_array_add(tally->others,
                      skb_problem_new(SKB_PROBLEM_GOAL_WITHOUT_BOX, at,
                                      _("The goal at %d,%d is for %c, but there is no such box"),
                                      at->x, at->y, 'A' + i));
    else
      g_ptr_array_add(
          tally->others,
          skb_problem_new(SKB_PROBLEM_TOO_FEW_TILES, at,
                          g_dngettext(GETTEXT_PACKAGE, "%c has too few tiles for its %u goal",
                                      "%c has too few tiles for its %u goals", goals),
                          'A' + i, goals));
  }
  return n_lacking;
}

static void
check_goals(Tally *tally)
{
  guint n_lacking = check_letters(tally);

  if (tally->n_goals == 0 && tally->n_exits == 0)
    g_ptr_array_add(tally->others,
                    skb_problem_new(SKB_PROBLEM_NO_GOAL, NULL, _("There is no goal")));
  else if (tally->n_goals > tally->n_tiles + n_lacking)
    g_ptr_array_add(
        tally->others,
        skb_problem_new(SKB_PROBLEM_TOO_FEW_TILES, NULL,
                        g_dngettext(GETTEXT_PACKAGE, "There are too few box tiles to cover %u goal",
                                    "There are too few box tiles to cover %u goals",
                                    tally->n_goals),
                        tally->n_goals));
  else if (tally->n_covered == tally->n_goals && (tally->n_exits == 0 || tally->is_on_exit))
    g_ptr_array_add(tally->others, skb_problem_new(SKB_PROBLEM_ALREADY_SOLVED, NULL,
                                                   _("The level is solved at the start")));
}

static void
check_gates(Tally *tally)
{
  for (int i = 0; i < SKB_MAX_CHANNEL; i++) {
    const Cells *plates = &tally->channels[SKB_TERRAIN_PLATE][i];
    const Cells *gates = &tally->channels[SKB_TERRAIN_GATE][i];

    if (gates->count > 0 && plates->count == 0)
      g_ptr_array_add(tally->others,
                      skb_problem_new(SKB_PROBLEM_GATE_WITHOUT_PLATE, &gates->first,
                                      _("The gate at %d,%d has no plate on channel %d"),
                                      gates->first.x, gates->first.y, i + 1));
    if (plates->count > 0 && gates->count == 0)
      g_ptr_array_add(tally->others,
                      skb_problem_new(SKB_PROBLEM_PLATE_WITHOUT_GATE, &plates->first,
                                      _("The plate at %d,%d has no gate on channel %d"),
                                      plates->first.x, plates->first.y, i + 1));
  }
}

static void
check_weights(Tally *tally, const SkbLevel *level)
{
  for (int i = 0; i < SKB_N_LETTERS && level->push_limit == 0; i++) {
    if (level->extra_weights[i] > 0 && tally->letter_tiles[i].count > 0) {
      g_ptr_array_add(
          tally->others,
          skb_problem_new(SKB_PROBLEM_WEIGHT_WITHOUT_LIMIT, &tally->letter_tiles[i].first,
                          _("%c has a weight, which does nothing without a push limit"), 'A' + i));
      return;
    }
  }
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

  g_auto(Tally) tally = {0};
  count_board(&tally, self);
  check_goals(&tally);
  check_gates(&tally);
  check_weights(&tally, self);

  GPtrArray *problems = list_faults(self);
  g_ptr_array_extend_and_steal(problems, g_steal_pointer(&tally.others));
  return problems;
}

/**
 * skb_level_check_playable:
 * @self: a level
 * @error: return location for the first reason why not
 *
 * Checks that there is exactly one pusher, that no piece stands on terrain that it may not enter,
 * that no box lies wholly over pits, and that each channel has two portals or none.
 *
 * Returns: whether the level is playable
 */
gboolean
skb_level_check_playable(const SkbLevel *self, GError **error)
{
  g_return_val_if_fail(self != NULL, FALSE);

  g_autoptr(GPtrArray) faults = list_faults(self);
  if (faults->len == 0)
    return TRUE;
  g_set_error_literal(error, SKB_ERROR, SKB_ERROR_NOT_PLAYABLE,
                      skb_problem_get_message(g_ptr_array_index(faults, 0)));
  return FALSE;
}
