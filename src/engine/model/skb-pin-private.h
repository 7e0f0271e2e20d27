/* A pin, read from its word in a level's needs. docs/pins.md has the grammar. */

#pragma once

#include "model/skb-level.h"

/* A set of a pin's facts has a bit for each. */
#define SKB_MAX_PIN_FACTS 64
typedef guint64 SkbFactSet;

static inline gboolean
skb_fact_set_has(SkbFactSet self, guint index)
{
  return (self >> index & 1) != 0;
}

typedef enum {
  SKB_VERB_CHAIN,
  SKB_VERB_BOX_ON_SPIKES,
  SKB_VERB_PUSHER_ON_POST,
  SKB_VERB_MOVE,
  SKB_VERB_SLIDE,
  SKB_VERB_PORTAL,
  SKB_VERB_FALL,
  SKB_VERB_GATE,
  SKB_VERB_SQUEEZE,
  SKB_VERB_CLIMB,
  SKB_VERB_DROP,
  SKB_VERB_PUSH,
  SKB_VERB_AT,
} SkbVerb;

/* The glyph of a piece, or one of these. */
typedef guint SkbWho;
#define SKB_WHO_ANY '\0'
#define SKB_WHO_BOX '*'

static inline gboolean
skb_who_is_box(SkbWho who)
{
  return who != SKB_WHO_ANY && who != SKB_PIECE_PUSHER;
}

/* Something that is true of one move, with all its waves. */
typedef struct {
  SkbVerb verb;
  SkbWho who;
  SkbWho whom;   /* for a push */
  SkbPoint cell; /* for "at" */
} SkbFact;

/* Whether @other is true of every move of which @self is. It may overlook that. */
gboolean skb_fact_implies(const SkbFact *self, const SkbFact *other);

/* How much it says about a level: 0 for what is hardly worth saying, and more for a fact than for
 * one that it implies. The comparison sorts the weightiest first. */
int skb_fact_weigh(const SkbFact *self);
int skb_fact_compare_weights(gconstpointer fact, gconstpointer other);

typedef struct {
  SkbFact facts[SKB_MAX_PIN_FACTS];
  guint n_facts;
  SkbFactSet first; /* empty unless the pin is an order */
  SkbFactSet then;
} SkbPin;

/* Returns whether the word is a pin. */
gboolean skb_pin_parse(SkbPin *self, const char *word);
char *skb_pin_to_word(const SkbPin *self);
char *skb_pin_to_sentence(const SkbPin *self); /* translated, and without a full stop */

/* The first format version that knows the word, which is 1 for any that is no pin. */
guint skb_pin_get_version(const char *word);

/* The words of the level's needs, whether or not they are pins. */
GStrv skb_level_split_needs(const SkbLevel *self);
