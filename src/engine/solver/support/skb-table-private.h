/* The positions that a search has met: each key once, with a record of the caller's beside it.
 * Keys are compared whole, so a proof never rests on a hash. */

#pragma once

#include "solver/support/skb-memory-private.h"

#define SKB_NO_NODE (-1)

typedef struct {
  guint32 hash;
  guint32 number; /* the node plus 1, or 0 for an empty bucket */
} SkbBucket;

typedef struct {
  SkbBudget *budget;
  guint key_size;
  SkbVector nodes;
  SkbBucket *buckets;
  guint mask;
} SkbTable;

/* @key_size is a multiple of 8. A record is aligned for 32 bits. */
void skb_table_init(SkbTable *self, SkbBudget *budget, gsize key_size, gsize record_size);

/* Forgets every node, and keeps the memory. */
void skb_table_empty(SkbTable *self);

/* Returns the key's node, or SKB_NO_NODE. */
int skb_table_find(const SkbTable *self, gconstpointer key);

/* Returns the key's node, with a zeroed record if it is new, or SKB_NO_NODE if the budget has
 * stopped. Adding a node may move the others. */
int skb_table_add(SkbTable *self, gconstpointer key, gboolean *is_new);

static inline gconstpointer
skb_table_key(const SkbTable *self, int node)
{
  return self->nodes.items + (gsize)node * self->nodes.item_size;
}

static inline gpointer
skb_table_record(const SkbTable *self, int node)
{
  return self->nodes.items + (gsize)node * self->nodes.item_size + self->key_size;
}

/* Scatters a number, so that a sum of these stands for a set of numbers in any order. */
static inline guint64
skb_hash_number(guint64 number)
{
  guint64 mixed = number * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
  return (mixed ^ mixed >> 29) * mixed;
}
