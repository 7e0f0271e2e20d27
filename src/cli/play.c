#include "config.h"

#include "cli/input.h"
#include "cli/json.h"
#include "cli/moves.h"
#include "cli/text.h"
#include "common/cell-rect.h"

#include <glib/gi18n.h>

static void
print_for_programs(const SkbGame *game, const GArray *rejected)
{
  g_autoptr(SkbLevel) position = skb_game_dup_position(game);
  g_autoptr(JsonObject) head = json_object_new();
  g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(SkbPoint));
  CellRect board = cell_rect_of_level(position);

  FOR_EACH_CELL (cell, board)
    if (skb_game_is_gate_open(game, cell.x, cell.y))
      g_array_append_val(open, cell);

  json_object_set_int_member(head, "moves", skb_game_get_n_moves(game));
  json_object_set_int_member(head, "pushes", skb_game_get_n_pushes(game));
  json_object_set_boolean_member(head, "solved", skb_game_is_solved(game));
  set_json_layer(head, position, GLYPH_LAYER_PIECES);
  set_json_layer(head, position, GLYPH_LAYER_TERRAIN);
  print_json_head(head);
  print_json_cells("open", (const SkbPoint *)open->data, open->len);
  print_json_numbers("rejected", rejected);
  print_json_end();
}

static void
print_for_people(const SkbGame *game)
{
  g_autoptr(SkbLevel) position = skb_game_dup_position(game);

  text_print_board(position);
  text_print(_("Moves: %u. Pushes: %u."), skb_game_get_n_moves(game), skb_game_get_n_pushes(game));
  text_print("%s",
             skb_game_is_solved(game) ? _("The level is solved.") : _("The level is not solved."));
}

static ExitStatus
run(Call *call, GError **error)
{
  g_autofree char *resolver_name = NULL;
  const GOptionEntry entries[] = {
      {"resolver", 0, 0, G_OPTION_ARG_STRING, &resolver_name, N_("Choose how moves are decided"),
       "plan|simulate"},
      G_OPTION_ENTRY_NULL,
  };
  int resolver = SKB_RESOLVER_PLAN;

  if (!call_parse(call, entries, 2, 2, error) ||
      (resolver_name != NULL &&
       !call_parse_choice(SKB_TYPE_RESOLVER, resolver_name, &resolver, error)))
    return STATUS_FAILED;

  g_autoptr(Input) input = input_read_one(call, call->arguments[0], error);
  if (input == NULL)
    return STATUS_FAILED;

  g_autoptr(SkbGame) game = skb_game_new(input_get_level(input, 0), error);
  if (game == NULL) {
    input_place_error(input, 0, error);
    return STATUS_FAILED;
  }

  g_autofree char *moves = call_read_moves(call->arguments[1], error);
  if (moves == NULL)
    return STATUS_FAILED;

  if (!call->json)
    text_print_heading(input_get_number(input, 0), input_get_level(input, 0));
  skb_game_set_resolver(game, resolver);
  g_autoptr(GArray) rejected = moves_play(game, moves, call->json ? NULL : text_print, error);
  if (rejected == NULL) {
    input_place_error(input, 0, error);
    return STATUS_FAILED;
  }
  if (call->json)
    print_for_programs(game, rejected);
  else
    print_for_people(game);
  return rejected->len == 0 ? STATUS_YES : STATUS_NO;
}

const Command play_command = {"play", N_("FILE MOVES"),
                              N_("Play LURD moves, or those on standard input for “-”"), run};
