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
  const char *sentence = skb_sentence_for_piece(
      step->piece, _("The pusher goes through the portal at {portal} to {cell}."),
      _("{box} goes through the portal at {portal}."),
      _("The crate goes through the portal at {portal} to {cell}."));
  skb_sentence_add_step(text, sentence, step, step->piece);
}

static gboolean
has_room(Effects *effects)
{
  return effects->n_effects++ < MAX_EFFECTS;
}

/* Says each slide once, in the wave that ends it. */
static void
add_ended_slides(Effects *effects, const CoreWave *wave, const CoreWave *next)
{
  g_autoptr(GHashTable) passed_over = g_hash_table_new(NULL, NULL);

  for (guint i = 0; next != NULL && i < next->steps.length; i++)
    g_hash_table_add(passed_over, GUINT_TO_POINTER(next->steps.items[i].box));

  /* From the front, so that a box is placed by its leading tile. */
  for (guint i = wave->steps.length; i > 0; i--) {
    const SkbStep *step = &wave->steps.items[i - 1];
    if (!g_hash_table_add(passed_over, GUINT_TO_POINTER(step->box)) || !has_room(effects))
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
add_gates(Effects *effects, const CoreCells *gates, const char *sentence)
{
  for (guint i = 0; i < gates->length; i++)
    if (has_room(effects))
      skb_sentence_add_step(effects->text, sentence, &(SkbStep){.to = gates->items[i]},
                            SKB_PIECE_NONE);
}

void
skb_words_add_effects(GString *text, const CoreWaves *waves)
{
  Effects effects = {text};

  for (guint i = 0; i < waves->list.length; i++) {
    const CoreWave *wave = &waves->list.items[i];
    gboolean is_last = i + 1 == waves->list.length;

    if (i > 0 && !(is_last && waves->is_cut_short))
      add_ended_slides(&effects, wave, is_last ? NULL : wave + 1);
    if (wave->falls.length > 0)
      add_falls(&effects, &wave->falls);
    add_gates(&effects, &wave->opened, _("The gate at {cell} opens."));
    add_gates(&effects, &wave->closed, _("The gate at {cell} closes."));
  }
  if (waves->is_cut_short) {
    skb_sentence_add_count(text, _("The move goes on past the {count} steps that can be shown."),
                           CORE_MAX_WAVE_STEPS);
  } else if (effects.n_effects > MAX_EFFECTS) {
    guint n_more = effects.n_effects - MAX_EFFECTS;
    skb_sentence_add_count(text,
                           g_dngettext(GETTEXT_PACKAGE, "There is {count} more effect.",
                                       "There are {count} more effects.", n_more),
                           n_more);
  }
}
