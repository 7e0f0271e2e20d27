#include "config.h"

#include "analysis/skb-question-internal.h"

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
  return self->topic == SKB_TOPIC_NEED ? skb_mechanic_get_name(self->mechanic) : NULL;
}

char *
skb_question_describe(const SkbQuestion *self, const SkbLevel *level)
{
  g_return_val_if_fail(self != NULL, NULL);

  for (gsize i = 0; self->topic == SKB_TOPIC_MATTERS && i < G_N_ELEMENTS(terrains); i++)
    if (terrains[i].terrain == self->terrain)
      return g_strdup(_(terrains[i].label));
  return self->topic == SKB_TOPIC_NEED ? g_strdup(skb_mechanic_get_label(self->mechanic))
                                       : skb_part_describe(&self->part, level);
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
    for (SkbMechanic mechanic = 0; mechanic < SKB_N_MECHANICS; mechanic++)
      add_question(questions, (SkbQuestion){topic, .mechanic = mechanic});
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
