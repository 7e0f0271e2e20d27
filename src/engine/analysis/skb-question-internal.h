/* The questions of an analysis as values, for whatever lists them all. */

#pragma once

#include "analysis/skb-analysis.h"

typedef enum {
  SKB_TOPIC_NEED,      /* whether every solution keeps a pin */
  SKB_TOPIC_MATTERS,   /* whether a terrain changes the fewest pushes */
  SKB_TOPIC_MUST_MOVE, /* whether every solution moves a box */
  SKB_TOPIC_IDLE,      /* whether a part is idle */
} SkbTopic;

typedef struct {
  SkbTopic topic;
  const char *pin;    /* interned; for SKB_TOPIC_NEED */
  SkbTerrain terrain; /* for SKB_TOPIC_MATTERS */
  SkbPart part;       /* for the others */
} SkbQuestion;

/* The untranslated word for its pin or terrain, such as "posts"; NULL for a part. */
SKB_API const char *skb_question_get_name(const SkbQuestion *self);

/* Names its subject for people, such as "A chain push". */
SKB_API char *skb_question_describe(const SkbQuestion *self, const SkbLevel *level);

/* Of SkbQuestion. The needs are all the mechanics, and then the level's other pins. The terrains are
 * the same for every level. */
SKB_API GArray *skb_level_list_questions(const SkbLevel *self, SkbTopic topic);

/* Whether a report should list it, beside what the level is @about. It leaves out a terrain that the
 * level lacks, and a mechanic without a pin that the level lacks or that @about implies. */
SKB_API gboolean skb_question_is_worth_listing(const SkbQuestion *self, const SkbLevel *level,
                                               const char *const *about);

/* With a "no" on any topic but SKB_TOPIC_IDLE, @solution gets one that shows it. It may be NULL. */
SKB_API SkbAnswer skb_analysis_ask(SkbAnalysis *self, const SkbQuestion *question, char **solution,
                                   GCancellable *cancellable);
