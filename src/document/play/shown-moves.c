#include "document/play/shown-moves.h"

static void
store_proposal(SkbLevel *level, Proposal *proposal)
{
  SkbPoint pusher;
  SkbPoint cell = proposal_get_cell(proposal);

  while (skb_level_find_piece(level, SKB_PIECE_PUSHER, &pusher))
    skb_level_set_piece(level, pusher.x, pusher.y, SKB_PIECE_NONE);
  skb_level_set_piece(level, cell.x, cell.y, SKB_PIECE_PUSHER);
  skb_level_set_solution(
      level, (const char[]){skb_direction_to_letter(proposal_get_direction(proposal)), '\0'});
}

SkbLevel *
level_dup_with_shown_moves(const SkbLevel *design, PlayMode *play_mode, Proposal *proposal)
{
  const SkbGame *game = play_mode_get_game(play_mode);
  const SkbPlan *plan = proposal_get_plan(proposal);
  SkbLevel *level = skb_level_copy(game != NULL ? play_mode_get_start(play_mode) : design);

  if (game != NULL && skb_game_get_n_moves(game) > 0) {
    g_autofree char *moves = skb_game_dup_moves(game);
    skb_level_set_solution(level, moves);
  } else if (plan != NULL && skb_plan_is_legal(plan)) {
    store_proposal(level, proposal);
  }
  return level;
}
