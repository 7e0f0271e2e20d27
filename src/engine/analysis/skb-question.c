#include "config.h"

#include "analysis/skb-question.h"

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

static SkbQuestion *
question_copy(const SkbQuestion *self)
{
  return g_memdup2(self, sizeof *self);
}

G_DEFINE_BOXED_TYPE(SkbQuestion, skb_question, question_copy, g_free)

/**
 * skb_question_get_name:
 * @self: a question
 *
 * Gets the word for its mechanic or terrain in reports, such as `posts`.
 *
 * Returns: (nullable): the word, never translated; `NULL` for a question about a part
 *
 * Since: 1.1
 */
const char *
skb_question_get_name(const SkbQuestion *self)
{
  g_return_val_if_fail(self != NULL, NULL);

  for (gsize i = 0; self->topic == SKB_TOPIC_MATTERS && i < G_N_ELEMENTS(terrains); i++)
    if (terrains[i].terrain == self->terrain)
      return terrains[i].name;
  return self->topic == SKB_TOPIC_NEED ? skb_mechanic_get_name(self->mechanic) : NULL;
}

/**
 * skb_question_describe:
 * @self: a question
 * @level: the level that it is about
 *
 * Names its subject for people, such as “A chain push”.
 *
 * Returns: (transfer full): the translated name
 *
 * Since: 1.1
 */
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

/**
 * skb_level_list_questions:
 * @self: a level
 * @topic: which questions
 *
 * Lists what there is to ask on one topic. Mechanics and terrains are the same for every level.
 *
 * Returns: (transfer full) (element-type SkbQuestion): the questions
 *
 * Since: 1.1
 */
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
    g_autoptr(GArray) parts = skb_level_list_parts(self);

    for (guint i = 0; i < parts->len; i++)
      if (topic == SKB_TOPIC_IDLE || g_array_index(parts, SkbPart, i).kind == SKB_PART_KIND_BOX)
        add_question(questions, (SkbQuestion){topic, .part = g_array_index(parts, SkbPart, i)});
  }
  return questions;
}
