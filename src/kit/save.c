/* A saved game is the board's fingerprint, a space and the moves. Games keep these for good, so the
 * form never changes. */

#include "core/fingerprint.h"
#include "core/span.h"
#include "kit/game.h"

#include <string.h>

#define SAVED_MOVES_START (CORE_FINGERPRINT_LENGTH + 1)

const char *
skp_game_save(SkpGame *game)
{
  unsigned n_moves = game->core.history.moves.length;
  char *text = core_allocate(SAVED_MOVES_START + (size_t)n_moves + 1, 1);

  game->is_out_of_memory = text == NULL;
  if (text == NULL)
    return NULL;
  core_make_fingerprint(&game->core.position.board, text);
  text[CORE_FINGERPRINT_LENGTH] = ' ';
  for (unsigned i = 0; i < n_moves; i++)
    text[SAVED_MOVES_START + i] = core_game_get_letter(&game->core, i);
  core_free(game->saved);
  game->saved = text;
  return text;
}

static bool
find_saved_moves(SkbSpan text, SkbSpan *moves)
{
  if (strspn(text.start, "0123456789abcdef") != CORE_FINGERPRINT_LENGTH)
    return false;

  SkbSpan rest = {text.start + CORE_FINGERPRINT_LENGTH, text.end};
  *moves = skb_span_trim(rest);
  return (skb_span_is_empty(rest) || *rest.start == ' ') &&
         strspn(moves->start, "lurdLURD") == skb_span_length(*moves);
}

/* Plays until a move is rejected. Returns false if memory runs out. */
static bool
replay(CoreGame *core, SkbSpan moves)
{
  for (const char *at = moves.start; at < moves.end; at++) {
    const char *letter = memchr(core_direction_letters, *at | 0x20, SKB_N_DIRECTIONS);

    if (!core_game_reserve_move(core))
      return false;
    if (!core_game_plan_and_commit(core, (SkbDirection)(letter - core_direction_letters), NULL))
      break;
  }
  return true;
}

int
skp_game_restore(SkpGame *game, const char *text)
{
  SkbSpan saved = skb_span_trim(skb_span_of_string(text != NULL ? text : ""));
  SkbSpan moves = saved;
  bool is_edited = false;

  game->is_out_of_memory = false;
  if (!skb_span_is_empty(saved)) {
    char fingerprint[CORE_FINGERPRINT_LENGTH + 1];

    if (!find_saved_moves(saved, &moves))
      return SKP_RESTORE_FAILED;
    core_make_fingerprint(&game->core.position.board, fingerprint);
    is_edited = !skb_span_has_prefix(saved, fingerprint);
  }

  CoreGame core;
  game->is_out_of_memory = !kit_start_core(&core, &game->level) || !replay(&core, moves);
  if (game->is_out_of_memory ||
      (!is_edited && core.history.moves.length < skb_span_length(moves))) {
    core_game_clear(&core);
    return SKP_RESTORE_FAILED;
  }
  core_game_clear(&game->core);
  game->core = core;
  game->events.length = game->n_hidden = 0;
  game->is_solved = core_position_is_solved(&core.position);
  game->direction =
      core.history.moves.length > 0 ? core_history_get_last(&core.history).direction : SKP_DOWN;
  return is_edited ? SKP_RESTORE_EDITED : SKP_RESTORE_DONE;
}
