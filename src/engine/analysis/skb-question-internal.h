/* The questions of an analysis as values, for whatever lists them all. */

#pragma once

#include "analysis/skb-analysis.h"

typedef enum {
  SKB_TOPIC_NEED,      /* whether every solution uses a mechanic */
  SKB_TOPIC_MATTERS,   /* whether a terrain changes the fewest pushes */
  SKB_TOPIC_MUST_MOVE, /* whether every solution moves a box */
  SKB_TOPIC_IDLE,      /* whether a part is idle */
} SkbTopic;

typedef struct {
  SkbTopic topic;
  SkbMechanic mechanic; /* for SKB_TOPIC_NEED */
  SkbTerrain terrain;   /* for SKB_TOPIC_MATTERS */
  SkbPart part;         /* for the others */
} SkbQuestion;

/* The untranslated word for its mechanic or terrain, such as "posts"; NULL for a part. */
SKB_API const char *skb_question_get_name(const SkbQuestion *self);

/* Names its subject for people, such as "A chain push". */
SKB_API char *skb_question_describe(const SkbQuestion *self, const SkbLevel *level);

/* Of SkbQuestion. Those on mechanics and terrains are the same for every level. */
SKB_API GArray *skb_level_list_questions(const SkbLevel *self, SkbTopic topic);

/* With a "no" on any topic but SKB_TOPIC_IDLE, @solution gets one that shows it. It may be NULL. */
SKB_API SkbAnswer skb_analysis_ask(SkbAnalysis *self, const SkbQuestion *question, char **solution,
                                   GCancellable *cancellable);
