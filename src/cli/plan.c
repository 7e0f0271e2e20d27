#include "config.h"

#include "cli/input.h"
#include "cli/json.h"
#include "cli/moves.h"
#include "cli/plan-json.h"
#include "cli/text.h"

#include <glib/gi18n.h>
#include <stdio.h>

typedef struct {
  int direction;
  char *after; /* expanded moves */
  gboolean has_origin;
  SkbPoint origin;
} Proposal;

static void
proposal_clear(Proposal *proposal)
{
  g_free(proposal->after);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Proposal, proposal_clear)

static char *
dup_row(const char *label, const SkbStep *step)
{
  return g_strdup_printf("%s\t%c\t%d,%d\t%d,%d", label, (char)step->piece, step->from.x,
                         step->from.y, step->to.x, step->to.y);
}

static GPtrArray *
table_new(const char *first_heading)
{
  GPtrArray *rows = g_ptr_array_new_with_free_func(g_free);

  g_ptr_array_add(
      rows, g_strjoin("\t", first_heading, _("Piece"), C_("cell", "From"), C_("cell", "To"), NULL));
  return rows;
}

static void
print_steps(const SkbStepList *steps)
{
  g_autoptr(GPtrArray) rows = table_new(_("Step"));

  for (guint i = 0; i < skb_step_list_get_length(steps); i++) {
    g_autofree char *number = g_strdup_printf("%u", i + 1);
    g_ptr_array_add(rows, dup_row(number, skb_step_list_get(steps, i)));
  }
  putchar('\n');
  text_print_table(rows);
}

static void
print_blockers(const SkbPlan *plan)
{
  g_autoptr(GPtrArray) rows = table_new(_("Blocker"));

  for (guint i = 0; i < skb_plan_get_n_blockers(plan); i++) {
    SkbBlockReason reason;
    const SkbStep *step = skb_plan_get_blocker(plan, i, &reason);
    g_ptr_array_add(rows, dup_row(enum_get_nick(SKB_TYPE_BLOCK_REASON, reason), step));
  }
  putchar('\n');
  text_print_table(rows);
}

static void
print_for_people(const SkbPlan *plan, const SkbLevel *position)
{
  g_autofree char *words = skb_plan_describe(plan);

  text_print_board(position);
  putchar('\n');
  /* Translators: %s is whole sentences that say what pushes what. */
  text_print(skb_plan_is_legal(plan) ? _("The move is legal. %s") : _("The move is rejected. %s"),
             words);
  print_steps(skb_plan_get_attempted(plan));
  if (!skb_plan_is_legal(plan))
    print_blockers(plan);
}

static gboolean
parse_cell(const char *word, SkbPoint *cell, GError **error)
{
  g_auto(GStrv) parts = g_strsplit(word, ",", 3);
  gint64 x, y;

  if (g_strv_length(parts) != 2 ||
      !g_ascii_string_to_signed(g_strstrip(parts[0]), 10, G_MININT, G_MAXINT, &x, NULL) ||
      !g_ascii_string_to_signed(g_strstrip(parts[1]), 10, G_MININT, G_MAXINT, &y, NULL))
    return call_refuse(error, _("“%s” is not a cell: write its column and row, as in 7,2"), word);
  *cell = (SkbPoint){(int)x, (int)y};
  return TRUE;
}

static gboolean
parse_proposal(Call *call, Proposal *proposal, GError **error)
{
  g_autofree char *after = NULL;
  g_autofree char *from = NULL;
  const GOptionEntry entries[] = {
      {"after", 0, 0, G_OPTION_ARG_STRING, &after, N_("Play these moves first"), N_("MOVES")},
      {"from", 0, 0, G_OPTION_ARG_STRING, &from, N_("Stand the pusher on this free cell"), "X,Y"},
      G_OPTION_ENTRY_NULL,
  };

  if (!call_parse(call, entries, 2, 2, error) ||
      !call_parse_choice(SKB_TYPE_DIRECTION, call->arguments[1], &proposal->direction, error))
    return FALSE;
  proposal->has_origin = from != NULL;
  if (from != NULL && !parse_cell(from, &proposal->origin, error))
    return FALSE;
  proposal->after = call_read_moves(after != NULL ? after : "", error);
  return proposal->after != NULL;
}

/* Returns the position that the proposal starts from. With --from, the level needs no pusher. */
static SkbLevel *
reach_position(const SkbLevel *level, const Proposal *proposal, GError **error)
{
  g_autoptr(SkbLevel) position = NULL;

  if (proposal->has_origin && *proposal->after == '\0' &&
      !skb_level_find_piece(level, SKB_PIECE_PUSHER, NULL)) {
    position = skb_level_copy(level);
  } else {
    g_autoptr(SkbGame) game = skb_game_new(level, error);
    g_autoptr(GArray) rejected =
        game != NULL ? moves_play(game, proposal->after, text_print_error, error) : NULL;
    if (rejected == NULL)
      return NULL;
    position = skb_game_dup_position(game);
  }

  if (proposal->has_origin) {
    g_autoptr(SkbPlan) trial = skb_plan_new();
    SkbPoint from = proposal->origin, pusher;

    if (!skb_level_plan_from(position, from.x, from.y, proposal->direction, trial, error))
      return NULL;
    if (skb_level_find_piece(position, SKB_PIECE_PUSHER, &pusher))
      skb_level_set_piece(position, pusher.x, pusher.y, SKB_PIECE_NONE);
    skb_level_set_piece(position, from.x, from.y, SKB_PIECE_PUSHER);
  }
  return g_steal_pointer(&position);
}

static ExitStatus
run(Call *call, GError **error)
{
  g_auto(Proposal) proposal = {0};
  if (!parse_proposal(call, &proposal, error))
    return STATUS_FAILED;

  g_autoptr(Input) input = input_read_one(call, call->arguments[0], error);
  if (input == NULL)
    return STATUS_FAILED;

  g_autoptr(SkbLevel) position = reach_position(input_get_level(input, 0), &proposal, error);
  g_autoptr(SkbGame) game = position != NULL ? skb_game_new(position, error) : NULL;
  if (game == NULL) {
    input_place_error(input, 0, error);
    return STATUS_FAILED;
  }

  g_autoptr(SkbPlan) plan = skb_plan_new();
  skb_game_plan(game, proposal.direction, plan);
  if (call->json && skb_plan_is_cut_short(plan)) {
    g_set_error_literal(error, SKB_ERROR, SKB_ERROR_LIMIT,
                        _("The move has more steps than the limit of two million for a plan"));
    input_place_error(input, 0, error);
    return STATUS_FAILED;
  }
  if (call->json) {
    print_plan_as_json(plan);
  } else {
    text_print_heading(input_get_number(input, 0), position);
    print_for_people(plan, position);
  }
  return skb_plan_is_legal(plan) ? STATUS_YES : STATUS_NO;
}

const Command plan_command = {"plan", N_("FILE left|up|right|down"),
                              N_("Show the steps of a move, or why it is rejected"), run};
