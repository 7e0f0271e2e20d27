/* How facts compare: which follows from which, and which says most about a level. */

#include "model/skb-pin-private.h"

/* Whether each piece that @who stands for is one that @wider stands for. */
static gboolean
is_among(SkbWho who, SkbWho wider)
{
  return who == wider || wider == SKB_WHO_ANY || (wider == SKB_WHO_BOX && skb_who_is_box(who));
}

gboolean
skb_fact_implies(const SkbFact *self, const SkbFact *other)
{
  if (other->verb == SKB_VERB_CHAIN && self->verb == SKB_VERB_PUSH)
    return skb_who_is_box(self->who) && skb_who_is_box(self->whom);
  if (other->verb == SKB_VERB_MOVE)
    return is_among(self->who, other->who) || is_among(self->whom, other->who);
  return self->verb == other->verb && is_among(self->who, other->who) &&
         is_among(self->whom, other->whom) && self->cell.x == other->cell.x &&
         self->cell.y == other->cell.y;
}

int
skb_fact_weigh(const SkbFact *self)
{
  gboolean names_a_box = skb_who_is_box(self->who) && self->who != SKB_WHO_BOX;

  switch (self->verb) {
  case SKB_VERB_CHAIN:
  case SKB_VERB_BOX_ON_SPIKES:
  case SKB_VERB_PUSHER_ON_POST:
    return 6;
  case SKB_VERB_MOVE:
    return names_a_box ? 2 : 0;
  case SKB_VERB_AT:
    return names_a_box ? 4 : 0;
  case SKB_VERB_PUSH:
    if (!skb_who_is_box(self->who))
      return 0;
    return 6 + names_a_box + (self->whom != SKB_WHO_BOX);
  default:
    return 9 + (self->who != SKB_WHO_ANY) + skb_who_is_box(self->who) + names_a_box;
  }
}

int
skb_fact_compare_weights(gconstpointer fact, gconstpointer other)
{
  int difference = skb_fact_weigh(other) - skb_fact_weigh(fact);

  return difference != 0 ? difference
                         : (int)((const SkbFact *)fact)->who - (int)((const SkbFact *)other)->who;
}
