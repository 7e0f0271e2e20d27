#include "config.h"

#include "analysis/skb-mechanic-private.h"
#include "analysis/skb-pins-internal.h"
#include "analysis/skb-question-internal.h"
#include "model/skb-level-internal.h"
#include "model/skb-pin-internal.h"
#include "model/skb-pin-private.h"

#include "analysis/skb-kept-parts-internal.h"

#include <glib/gi18n-lib.h>

/* The terrains of which it is asked whether they matter, in order. */
static const struct {
  SkbTerrain terrain;
  const char *name;
  const char *label;
} terrains[] = {
    {SKB_TERRAIN_SPIKES, "spikes", N_("Floor in place of spikes")},
    {SKB_TERRAIN_POST, "posts", N_("Floor in place of posts")},
};

const char *
skb_question_get_name(const SkbQuestion *self)
{
  g_return_val_if_fail(self != NULL, NULL);

  for (gsize i = 0; self->topic == SKB_TOPIC_MATTERS && i < G_N_ELEMENTS(terrains); i++)
    if (terrains[i].terrain == self->terrain)
      return terrains[i].name;
  return self->topic == SKB_TOPIC_NEED ? self->pin : NULL;
}

char *
skb_question_describe(const SkbQuestion *self, const SkbLevel *level)
{
  g_return_val_if_fail(self != NULL, NULL);

  for (gsize i = 0; self->topic == SKB_TOPIC_MATTERS && i < G_N_ELEMENTS(terrains); i++)
    if (terrains[i].terrain == self->terrain)
      return g_strdup(_(terrains[i].label));
  return self->topic == SKB_TOPIC_NEED ? skb_pin_describe(self->pin)
                                       : skb_part_describe(&self->part, level);
}

static gboolean
is_implied(const char *mechanic, const char *const *words)
{
  SkbPin weaker;
  SkbPin pin;

  skb_pin_parse(&weaker, mechanic);
  for (; *words != NULL && skb_pin_parse(&pin, *words); words++)
    for (guint i = 0; i < pin.n_facts; i++)
      if (skb_fact_implies(&pin.facts[i], &weaker.facts[0]))
        return TRUE;
  return FALSE;
}

gboolean
skb_question_is_worth_listing(const SkbQuestion *self, const SkbLevel *level,
                              const char *const *about)
{
  SkbMechanic mechanic;

  if (self->topic != SKB_TOPIC_NEED)
    return self->topic != SKB_TOPIC_MATTERS || skb_level_has_terrain(level, self->terrain);
  if (g_strv_contains(about, self->pin))
    return FALSE;
  return skb_level_has_pin(level, self->pin) ||
         (skb_mechanic_find(self->pin, &mechanic) && skb_level_allows(level, mechanic) &&
          !is_implied(self->pin, about));
}

static void
add_question(GArray *questions, SkbQuestion question)
{
  g_array_append_val(questions, question);
}

GArray *
skb_level_list_questions(const SkbLevel *self, SkbTopic topic)
{
  g_return_val_if_fail(self != NULL, NULL);

  GArray *questions = g_array_new(FALSE, FALSE, sizeof(SkbQuestion));

  if (topic == SKB_TOPIC_NEED) {
    g_auto(GStrv) needs = skb_level_list_needs(self);

    for (char **need = needs; *need != NULL; need++)
      add_question(questions, (SkbQuestion){topic, .pin = g_intern_string(*need)});
  } else if (topic == SKB_TOPIC_MATTERS) {
    for (gsize i = 0; i < G_N_ELEMENTS(terrains); i++)
      add_question(questions, (SkbQuestion){topic, .terrain = terrains[i].terrain});
  } else {
    g_autoptr(GArray) parts =
        topic == SKB_TOPIC_IDLE ? skb_level_list_unkept_parts(self) : skb_level_list_parts(self);

    for (guint i = 0; i < parts->len; i++)
      if (topic == SKB_TOPIC_IDLE || g_array_index(parts, SkbPart, i).kind == SKB_PART_KIND_BOX)
        add_question(questions, (SkbQuestion){topic, .part = g_array_index(parts, SkbPart, i)});
  }
  return questions;
}
