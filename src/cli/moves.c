#include "config.h"

#include "cli/moves.h"

#include <glib/gi18n.h>

#define MAX_TOLD 10

typedef struct {
  const char *moves;
  PrintFunc print;
  GArray *rejected;
} Rejections;

static gboolean
note_rejection(SkbGame *game, SkbDirection direction, const SkbStepList *steps, gpointer data)
{
  const Rejections *self = data;

  if (steps != NULL)
    return TRUE;

  guint position = skb_game_get_n_moves(game) + self->rejected->len + 1;
  g_array_append_val(self->rejected, position);
  if (self->print != NULL && self->rejected->len <= MAX_TOLD) {
    g_autoptr(SkbPlan) plan = skb_plan_new();
    skb_game_plan(game, direction, plan);
    g_autofree char *why = skb_plan_describe(plan);
    /* Translators: %c is l, u, r or d, and %s is whole sentences that say why. */
    self->print(_("Move %u (%c) is rejected. %s"), position, self->moves[position - 1], why);
  }
  return TRUE;
}

GArray *
moves_play(SkbGame *game, const char *moves, PrintFunc print, GError **error)
{
  g_autoptr(GArray) rejected = g_array_new(FALSE, FALSE, sizeof(guint));

  if (!skb_game_play(game, moves, note_rejection, &(Rejections){moves, print, rejected}, NULL,
                     error))
    return NULL;
  if (print != NULL && rejected->len > MAX_TOLD) {
    guint n_more = rejected->len - MAX_TOLD;
    print(ngettext("%u more move is rejected.", "%u more moves are rejected.", n_more), n_more);
  }
  return g_steal_pointer(&rejected);
}
