#pragma once

#include "analysis/skb-mechanic.h"
#include "analysis/skb-part.h"

G_BEGIN_DECLS

#define SKB_TYPE_QUESTION (skb_question_get_type())

/**
 * SkbTopic:
 * @SKB_TOPIC_NEED: Whether every solution uses a mechanic.
 * @SKB_TOPIC_MATTERS: Whether a terrain changes the fewest pushes.
 * @SKB_TOPIC_MUST_MOVE: Whether every solution moves a box.
 * @SKB_TOPIC_IDLE: Whether a part is idle.
 *
 * What a question asks. Later releases may add members.
 *
 * Since: 1.1
 */
typedef enum {
  SKB_TOPIC_NEED,
  SKB_TOPIC_MATTERS,
  SKB_TOPIC_MUST_MOVE,
  SKB_TOPIC_IDLE,
} SkbTopic;

/**
 * SkbQuestion:
 * @topic: What it asks.
 * @mechanic: The subject of `SKB_TOPIC_NEED`.
 * @terrain: The subject of `SKB_TOPIC_MATTERS`.
 * @part: The subject of the other topics.
 *
 * A question for [method@Analysis.ask], from [method@Level.list_questions].
 *
 * Since: 1.1
 */
typedef struct {
  SkbTopic topic;
  SkbMechanic mechanic;
  SkbTerrain terrain;
  SkbPart part;
} SkbQuestion;

SKB_API GType skb_question_get_type(void) G_GNUC_CONST;
SKB_API const char *skb_question_get_name(const SkbQuestion *self);
SKB_API char *skb_question_describe(const SkbQuestion *self, const SkbLevel *level);

SKB_API GArray *skb_level_list_questions(const SkbLevel *self, SkbTopic topic);

G_END_DECLS
