/* Says what a push moves, and what stops it. */

#include "config.h"

#include "rules/skb-effect-words-private.h"
#include "rules/skb-plan-private.h"
#include "rules/skb-sentence-private.h"

#include <glib/gi18n-lib.h>

#define MAX_LINKS 6
#define MAX_BLOCKERS 3
#define MAX_JUMPS 3

typedef struct {
  const SkbPlan *plan;
  GString *text;
  guint jumped[MAX_JUMPS]; /* the pieces whose portals or gaps have been named */
  guint n_jumped;
} Words;

/* Returns whether the step's portal or gap is still to be named, and counts it as named. */
static gboolean
take_jump(Words *words, const SkbStep *step)
{
  for (guint i = 0; i < words->n_jumped; i++)
    if (words->jumped[i] == step->box)
      return FALSE;
  if (words->n_jumped == MAX_JUMPS ||
      !(skb_step_get_portal(step, NULL) || skb_step_get_gap(step, NULL)))
    return FALSE;
  words->jumped[words->n_jumped++] = step->box;
  return TRUE;
}

static void
add_jump(Words *words, const SkbStep *step)
{
  if (take_jump(words, step))
    skb_words_add_jump(words->text, step);
}

static void
add_link(Words *words, const SkbStep *pushed)
{
  const SkbStep *cause = skb_plan_get_cause(words->plan, pushed->box);
  const char *sentence =
      pushed->piece == SKB_PIECE_CRATE
          ? skb_sentence_for_piece(cause->piece, _("The pusher pushes the crate at {cell}."),
                                   _("{box} pushes the crate at {cell}."),
                                   _("The crate at {origin} pushes the crate at {cell}."))
          : skb_sentence_for_piece(cause->piece, _("The pusher pushes {pushed}."),
                                   _("{box} pushes {pushed}."),
                                   _("The crate at {origin} pushes {pushed}."));

  add_jump(words, cause);
  skb_sentence_add_step(words->text, sentence, cause, pushed->piece);
}

/* @pushed holds a step of each box to speak of, from the pusher outwards. */
static void
add_links(Words *words, const GPtrArray *pushed)
{
  guint n_told = pushed->len > MAX_LINKS ? MAX_LINKS - 2 : pushed->len;

  for (guint i = 0; i < n_told; i++)
    add_link(words, g_ptr_array_index(pushed, i));
  if (n_told == pushed->len)
    return;

  guint n_passed = pushed->len - n_told - 1;
  skb_sentence_add_count(words->text,
                         g_dngettext(GETTEXT_PACKAGE,
                                     "The push carries on through {count} more box.",
                                     "The push carries on through {count} more boxes.", n_passed),
                         n_passed);
  add_link(words, g_ptr_array_index(pushed, pushed->len - 1));
}

static GPtrArray *
list_chain_to(const SkbPlan *plan, const SkbStep *last)
{
  GPtrArray *chain = g_ptr_array_new();

  g_ptr_array_set_size(chain, (int)plan->pieces.items[last->box].depth);
  for (guint i = chain->len; i > 0; i--) {
    chain->pdata[i - 1] = (gpointer)last;
    last = skb_plan_get_cause(plan, last->box);
  }
  return chain;
}

static GPtrArray *
list_all_pushed(const SkbPlan *plan)
{
  GPtrArray *pushed = g_ptr_array_new();

  for (guint i = 0; i < plan->boxes.length; i++)
    g_ptr_array_add(pushed, (gpointer)skb_plan_get_route(plan, plan->boxes.items[i])->first);
  return pushed;
}

static const SkbTerrainInfo *
find_terrain(SkbBlockReason reason)
{
  for (int i = 0; i < SKB_N_TERRAINS; i++)
    if (skb_terrains[i].reason == reason &&
        (skb_terrains[i].stops_pusher != NULL || skb_terrains[i].stops_letter != NULL))
      return &skb_terrains[i];
  return NULL;
}

static const char *
stop_sentence(const SkbStep *step, SkbBlockReason reason)
{
  const SkbTerrainInfo *terrain = find_terrain(reason);

  if (terrain != NULL)
    return _(skb_sentence_for_piece(step->piece, terrain->stops_pusher, terrain->stops_letter,
                                    terrain->stops_crate));
  if (reason == SKB_BLOCK_REASON_COLLISION)
    return skb_sentence_for_piece(step->piece, _("The pusher would collide with a box at {cell}."),
                                  _("{box} would collide with another piece at {cell}."),
                                  _("The crate would collide with another piece at {cell}."));
  if (reason == SKB_BLOCK_REASON_LOOP)
    return skb_sentence_for_piece(step->piece, _("The pusher is caught in a loop at {origin}."),
                                  _("{box} is caught in a loop at {origin}."),
                                  _("The crate is caught in a loop at {origin}."));
  if (skb_step_get_portal(step, NULL))
    return _("{box} would land off the board, at {cell}.");
  return skb_sentence_for_piece(step->piece, _("The pusher would leave the board at {origin}."),
                                _("{box} would leave the board at {origin}."),
                                _("The crate would leave the board at {origin}."));
}

static void
add_stop(Words *words, const SkbStep *step, SkbBlockReason reason)
{
  const SkbTerrainInfo *terrain = find_terrain(reason);

  if (terrain != NULL && terrain->stops_letter_after_portal != NULL &&
      skb_step_get_portal(step, NULL) && take_jump(words, step)) {
    skb_sentence_add_step(words->text, _(terrain->stops_letter_after_portal), step, step->piece);
  } else {
    add_jump(words, step);
    skb_sentence_add_step(words->text, stop_sentence(step, reason), step, step->piece);
  }
}

static void
add_push_limit(GString *text, const SkbPlan *plan)
{
  if (plan->weight == plan->boxes.length) {
    skb_sentence_add_count(
        text,
        g_dngettext(GETTEXT_PACKAGE, "That is over the push limit of {count} box.",
                    "That is over the push limit of {count} boxes.", plan->push_limit),
        plan->push_limit);
  } else {
    skb_sentence_add_count(text, _("That is a weight of {count}."), plan->weight);
    skb_sentence_add_count(text, _("The push limit is {count}."), plan->push_limit);
  }
}

static void
add_blockers(Words *words)
{
  guint n_blockers = skb_plan_get_n_blockers(words->plan);
  guint n_told = MIN(n_blockers, MAX_BLOCKERS);

  for (guint i = 0; i < n_told; i++) {
    SkbBlockReason reason = SKB_BLOCK_REASON_WALL;
    const SkbStep *step = skb_plan_get_blocker(words->plan, i, &reason);

    if (reason == SKB_BLOCK_REASON_PUSH_LIMIT)
      add_push_limit(words->text, words->plan);
    else
      add_stop(words, step, reason);
  }
  if (n_told < n_blockers)
    skb_sentence_add_count(words->text,
                           g_dngettext(GETTEXT_PACKAGE, "There is {count} more blocker.",
                                       "There are {count} more blockers.", n_blockers - n_told),
                           n_blockers - n_told);
}

/**
 * skb_plan_describe:
 * @self: a plan
 *
 * Says what pushes what, and what stops it: "The pusher pushes A. A pushes C. C hits the post at
 * 7,3." For a legal move it goes on to what slides, what falls and which gates change. Long lists
 * are cut short.
 *
 * Returns: (transfer full): translated sentences
 */
char *
skb_plan_describe(const SkbPlan *self)
{
  g_return_val_if_fail(self != NULL, NULL);

  Words words = {self, g_string_new(NULL)};
  const SkbStepList *steps = skb_plan_get_attempted(self);
  const SkbStep *only_blocker =
      skb_plan_get_n_blockers(self) == 1 ? skb_plan_get_blocker(self, 0, NULL) : NULL;
  gboolean one_box_is_stopped = only_blocker != NULL && only_blocker->box != SKB_NO_BOX;
  g_autoptr(GPtrArray) pushed =
      one_box_is_stopped ? list_chain_to(self, only_blocker) : list_all_pushed(self);

  add_links(&words, pushed);
  add_blockers(&words);
  for (guint i = 0; i < steps->length && skb_plan_is_legal(self); i++)
    add_jump(&words, &steps->items[i]);
  if (words.text->len == 0 && steps->length > 0)
    skb_sentence_add_step(words.text, _("The pusher walks to {cell}."), steps->items,
                          SKB_PIECE_PUSHER);
  skb_words_add_effects(words.text, self);
  return g_string_free(words.text, FALSE);
}
