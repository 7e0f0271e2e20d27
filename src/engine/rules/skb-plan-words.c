/* Says a plan in whole sentences. They have named slots, since they are picked from tables and
 * translators may need the slots in another order. */

#include "config.h"

#include "rules/skb-plan-private.h"

#include <glib/gi18n-lib.h>

#define MAX_LINKS 6
#define MAX_BLOCKERS 3

static void
add_sentence(GString *text, const char *sentence)
{
  if (text->len > 0)
    g_string_append_c(text, ' ');
  g_string_append(text, sentence);
}

static void
add_step_sentence(GString *text, const char *sentence, const SkbStep *step, SkbPiece pushed)
{
  g_autofree char *cell = g_strdup_printf("%d,%d", step->to.x, step->to.y);
  g_autofree char *origin = g_strdup_printf("%d,%d", step->from.x, step->from.y);

  add_sentence(text, sentence);
  g_string_replace(text, "{box}", (const char[]){(char)step->piece, '\0'}, 0);
  g_string_replace(text, "{pushed}", (const char[]){(char)pushed, '\0'}, 0);
  g_string_replace(text, "{cell}", cell, 0);
  g_string_replace(text, "{origin}", origin, 0);
}

static void
add_count_sentence(GString *text, const char *sentence, guint count)
{
  g_autofree char *number = g_strdup_printf("%u", count);
  add_sentence(text, sentence);
  g_string_replace(text, "{count}", number, 0);
}

static const char *
by_piece(SkbPiece piece, const char *pusher, const char *letter, const char *crate)
{
  if (piece == SKB_PIECE_PUSHER)
    return pusher;
  return piece == SKB_PIECE_CRATE ? crate : letter;
}

static void
add_link(GString *text, const SkbPlan *plan, const SkbStep *pushed)
{
  const SkbStep *cause = skb_plan_get_cause(plan, pushed->box);
  const char *sentence =
      pushed->piece == SKB_PIECE_CRATE
          ? by_piece(cause->piece, _("The pusher pushes the crate at {cell}."),
                     _("{box} pushes the crate at {cell}."),
                     _("The crate at {origin} pushes the crate at {cell}."))
          : by_piece(cause->piece, _("The pusher pushes {pushed}."), _("{box} pushes {pushed}."),
                     _("The crate at {origin} pushes {pushed}."));
  add_step_sentence(text, sentence, cause, pushed->piece);
}

/* @pushed holds a step of each box to speak of, from the pusher outwards. */
static void
add_links(GString *text, const SkbPlan *plan, const GPtrArray *pushed)
{
  guint n_told = pushed->len > MAX_LINKS ? MAX_LINKS - 2 : pushed->len;

  for (guint i = 0; i < n_told; i++)
    add_link(text, plan, g_ptr_array_index(pushed, i));
  if (n_told == pushed->len)
    return;

  guint n_passed = pushed->len - n_told - 1;
  add_count_sentence(text,
                     g_dngettext(GETTEXT_PACKAGE, "The push carries on through {count} more box.",
                                 "The push carries on through {count} more boxes.", n_passed),
                     n_passed);
  add_link(text, plan, g_ptr_array_index(pushed, pushed->len - 1));
}

static GPtrArray *
list_chain_to(const SkbPlan *plan, const SkbStep *last)
{
  GPtrArray *chain = g_ptr_array_new();

  g_ptr_array_set_size(chain, (int)plan->core.causes.items[last->box].depth);
  for (guint i = chain->len; i > 0; i--) {
    chain->pdata[i - 1] = (gpointer)last;
    last = skb_plan_get_cause(plan, last->box);
  }
  return chain;
}

static GPtrArray *
list_all_pushed(const SkbPlan *plan)
{
  g_autoptr(GHashTable) step_of_box = g_hash_table_new(NULL, NULL);
  GPtrArray *pushed = g_ptr_array_new();
  const SkbStepList *steps = skb_plan_get_attempted(plan);
  const CoreNumbers *boxes = &plan->core.boxes;

  for (guint i = 0; i < steps->length; i++)
    g_hash_table_insert(step_of_box, GUINT_TO_POINTER(steps->items[i].box), &steps->items[i]);
  for (guint i = 0; i < boxes->length; i++)
    g_ptr_array_add(pushed, g_hash_table_lookup(step_of_box, GUINT_TO_POINTER(boxes->items[i])));
  return pushed;
}

static const char *
stop_sentence(SkbPiece piece, SkbBlockReason reason)
{
  for (int i = 0; i < SKB_N_TERRAINS; i++) {
    const SkbTerrainInfo *terrain = &skb_terrains[i];
    if (terrain->reason == reason && !skb_terrain_admits(i, piece))
      return _(by_piece(piece, terrain->stops_pusher, terrain->stops_letter, terrain->stops_crate));
  }
  return by_piece(piece, _("The pusher would leave the board at {origin}."),
                  _("{box} would leave the board at {origin}."),
                  _("The crate would leave the board at {origin}."));
}

static void
add_blockers(GString *text, const SkbPlan *plan)
{
  guint n_blockers = skb_plan_get_n_blockers(plan);
  guint n_told = MIN(n_blockers, MAX_BLOCKERS);

  for (guint i = 0; i < n_told; i++) {
    SkbBlockReason reason = SKB_BLOCK_REASON_WALL;
    const SkbStep *step = skb_plan_get_blocker(plan, i, &reason);

    if (reason == SKB_BLOCK_REASON_PUSH_LIMIT)
      add_count_sentence(text,
                         g_dngettext(GETTEXT_PACKAGE, "That is over the push limit of {count} box.",
                                     "That is over the push limit of {count} boxes.",
                                     plan->core.push_limit),
                         plan->core.push_limit);
    else
      add_step_sentence(text, stop_sentence(step->piece, reason), step, step->piece);
  }
  if (n_told < n_blockers)
    add_count_sentence(text,
                       g_dngettext(GETTEXT_PACKAGE, "There is {count} more blocker.",
                                   "There are {count} more blockers.", n_blockers - n_told),
                       n_blockers - n_told);
}

/**
 * skb_plan_describe:
 * @self: a plan
 *
 * Says what pushes what, and what stops it: "The pusher pushes A. A pushes C. C hits the post at
 * 7,3." Long chains and long lists of blockers are cut short.
 *
 * Returns: (transfer full): translated sentences
 */
char *
skb_plan_describe(const SkbPlan *self)
{
  g_return_val_if_fail(self != NULL, NULL);

  GString *text = g_string_new(NULL);
  const SkbStep *only_blocker =
      skb_plan_get_n_blockers(self) == 1 ? skb_plan_get_blocker(self, 0, NULL) : NULL;
  gboolean one_box_is_stopped = only_blocker != NULL && only_blocker->box != SKB_NO_BOX;
  g_autoptr(GPtrArray) pushed =
      one_box_is_stopped ? list_chain_to(self, only_blocker) : list_all_pushed(self);

  add_links(text, self, pushed);
  add_blockers(text, self);
  if (text->len == 0 && self->core.push.steps.length > 0)
    add_step_sentence(text, _("The pusher walks to {cell}."), self->core.push.steps.items,
                      SKB_PIECE_PUSHER);
  return g_string_free(text, FALSE);
}
