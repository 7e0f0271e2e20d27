#include "document/insights/pin-offer.h"

gboolean
pin_offer_is_available(Workspace *workspace, OfferedMove move)
{
  const SkbGame *game = play_mode_get_game(workspace_get_play_mode(workspace));
  Proposal *proposal = workspace_get_proposal(workspace);
  const SkbPlan *plan = proposal_get_plan(proposal);

  if (workspace_get_idea(workspace) != NULL)
    return FALSE;
  if (move == OFFER_LAST_MADE)
    return game != NULL && skb_game_get_n_moves(game) > 0;
  return plan != NULL && skb_plan_is_legal(plan) && proposal_get_kind(proposal) != PROPOSAL_PAST;
}

GStrv
pin_offer_list_facts(Workspace *workspace, OfferedMove move)
{
  Proposal *proposal = workspace_get_proposal(workspace);

  if (!pin_offer_is_available(workspace, move))
    return g_new0(char *, 1);
  if (move == OFFER_LAST_MADE)
    return play_mode_list_last_facts(workspace_get_play_mode(workspace));
  return skb_level_list_facts(workspace_get_board(workspace), proposal_get_cell(proposal),
                              proposal_get_direction(proposal));
}

char *
pin_offer_compose(const char *first, const char *const *facts, gboolean any_box)
{
  g_autoptr(GPtrArray) words = g_ptr_array_new_null_terminated(1, g_free, TRUE);

  for (; *facts != NULL; facts++) {
    g_autofree char *word = any_box ? skb_pin_for_any_box(*facts) : g_strdup(*facts);

    if (!g_ptr_array_find_with_equal_func(words, word, g_str_equal, NULL))
      g_ptr_array_add(words, g_steal_pointer(&word));
  }
  if (words->len == 0)
    return NULL;

  g_autofree char *moment = g_strjoinv("+", (char **)words->pdata);
  return first != NULL ? g_strconcat(first, "..", moment, NULL) : g_steal_pointer(&moment);
}
