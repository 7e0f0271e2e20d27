#include "config.h"

#include "cli/moves.h"

#include <glib/gi18n.h>

#define MAX_TOLD 10

GArray *
moves_play(SkbGame *game, const char *moves, void (*print)(const char *format, ...))
{
  GArray *rejected = g_array_new(FALSE, FALSE, sizeof(guint));
  g_autoptr(SkbPlan) plan = skb_plan_new();

  for (guint position = 1; moves[position - 1] != '\0'; position++) {
    SkbDirection direction = SKB_DIRECTION_LEFT;

    skb_direction_from_letter(moves[position - 1], &direction);
    if (skb_game_move(game, direction) != NULL)
      continue;
    g_array_append_val(rejected, position);
    if (print != NULL && rejected->len <= MAX_TOLD) {
      skb_game_plan(game, direction, plan);
      g_autofree char *why = skb_plan_describe(plan);
      /* Translators: %c is l, u, r or d, and %s is whole sentences that say why. */
      print(_("Move %u (%c) is rejected. %s"), position, moves[position - 1], why);
    }
  }
  if (print != NULL && rejected->len > MAX_TOLD) {
    guint n_more = rejected->len - MAX_TOLD;
    print(ngettext("%u more move is rejected.", "%u more moves are rejected.", n_more), n_more);
  }
  return rejected;
}
