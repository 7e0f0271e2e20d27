#include "config.h"

#include "rules/skb-effect-words-private.h"

#include "rules/skb-sentence-private.h"

#include <glib/gi18n-lib.h>

#define MAX_EFFECTS 6

typedef struct {
  GString *text;
  guint n_effects; /* said or not */
} Effects;

void
skb_words_add_jump(GString *text, const SkbStep *step)
{
  const char *sentence =
      skb_step_get_gap(step, NULL)
          ? skb_sentence_for_piece(step->piece,
                                   _("The pusher squeezes through the gap at {gap} to {cell}."),
                                   _("{box} squeezes through the gap at {gap} to {cell}."),
                                   _("The crate squeezes through the gap at {gap} to {cell}."))
          : skb_sentence_for_piece(step->piece,
                                   _("The pusher goes through the portal at {portal} to {cell}."),
                                   _("{box} goes through the portal at {portal}."),
                                   _("The crate goes through the portal at {portal} to {cell}."));
  skb_sentence_add_step(text, sentence, step, step->piece);
}

static gboolean
has_room(Effects *effects)
{
  return effects->n_effects++ < MAX_EFFECTS;
}

/* Says each slide once, in the wave that ends it, from the front. */
static void
add_ended_slides(Effects *effects, const SkbPlan *plan, const SkbStepList *steps)
{
  for (guint i = steps->length; i > 0; i--) {
    const SkbStep *step = &steps->items[i - 1];
    if (skb_plan_get_route(plan, step->box)->last != step || !has_room(effects))
      continue;
    const char *sentence =
        skb_step_get_portal(step, NULL)
            ? skb_sentence_for_piece(
                  step->piece, _("The pusher slides through the portal at {portal} to {cell}."),
                  _("{box} slides through the portal at {portal} to {cell}."),
                  _("The crate slides through the portal at {portal} to {cell}."))
            : skb_sentence_for_piece(step->piece, _("The pusher slides to {cell}."),
                                     _("{box} slides to {cell}."),
                                     _("The crate slides to {cell}."));
    skb_sentence_add_step(effects->text, sentence, step, step->piece);
  }
}

static void
add_falls(Effects *effects, const SkbStepList *falls)
{
  g_autoptr(GHashTable) said = g_hash_table_new(NULL, NULL);

  for (guint i = 0; i < falls->length; i++) {
    const SkbStep *step = &falls->items[i];
    if (g_hash_table_add(said, GUINT_TO_POINTER(step->box)) && has_room(effects))
      skb_sentence_add_step(effects->text,
                            step->piece == SKB_PIECE_CRATE
                                ? _("The crate falls into the pit at {cell}.")
                                : _("{box} falls into the pit at {cell}."),
                            step, step->piece);
  }
}

static void
add_gates(Effects *effects, const SkbPhase *phase)
{
  for (guint i = 0; i < phase->n_events; i++)
    if (has_room(effects))
      skb_sentence_add_step(effects->text,
                            i < phase->n_opened ? _("The gate at {cell} opens.")
                                                : _("The gate at {cell} closes."),
                            &(SkbStep){.to = phase->gates[i]}, SKB_PIECE_NONE);
}

void
skb_words_add_effects(GString *text, const SkbPlan *plan)
{
  Effects effects = {text};
  gboolean is_cut_short = skb_plan_is_cut_short(plan);
  const SkbPhase *phase;

  for (guint i = 1; (phase = skb_plan_get_phase(plan, i)) != NULL; i++) {
    gboolean may_go_on = is_cut_short && phase->wave + 1 == skb_plan_get_n_waves(plan);

    if (phase->kind == SKB_EVENT_MOVE && !may_go_on)
      add_ended_slides(&effects, plan, phase->steps);
    else if (phase->kind == SKB_EVENT_FALL)
      add_falls(&effects, phase->steps);
    else if (phase->kind == SKB_EVENT_GATE)
      add_gates(&effects, phase);
  }
  if (is_cut_short) {
    skb_sentence_add_count(text, _("The move goes on past the {count} steps that can be shown."),
                           CORE_MAX_LISTED_STEPS);
  } else if (effects.n_effects > MAX_EFFECTS) {
    guint n_more = effects.n_effects - MAX_EFFECTS;
    skb_sentence_add_count(text,
                           g_dngettext(GETTEXT_PACKAGE, "There is {count} more effect.",
                                       "There are {count} more effects.", n_more),
                           n_more);
  }
}
