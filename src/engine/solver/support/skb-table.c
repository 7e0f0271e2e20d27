#include "solver/support/skb-table-private.h"

#define FIRST_SIZE 256

void
skb_table_init(SkbTable *self, SkbBudget *budget, gsize key_size, gsize record_size)
{
  *self = (SkbTable){
      .budget = budget,
      .key_size = key_size,
      .nodes = {.item_size = key_size + (record_size + 3) / 4 * 4},
      .buckets = skb_budget_new(budget, SkbBucket, FIRST_SIZE),
      .mask = FIRST_SIZE - 1,
  };
}

void
skb_table_empty(SkbTable *self)
{
  self->nodes.length = 0;
  memset(self->buckets, 0, sizeof(SkbBucket) * ((gsize)self->mask + 1));
  self->budget->work += self->mask / 16;
}

static guint32
hash_key(const SkbTable *self, const char *key)
{
  guint64 hash = 0;

  for (guint i = 0; i < self->key_size; i += sizeof(guint64)) {
    guint64 word;
    memcpy(&word, key + i, sizeof word);
    hash = (hash ^ word) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
    hash ^= hash >> 32;
  }
  return (hash * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15)) >> 32;
}

/* Returns the key's bucket, or the empty one where it belongs. */
static SkbBucket *
probe(const SkbTable *self, gconstpointer key, guint32 hash)
{
  self->budget->work += 16 + self->key_size / 4;
  for (guint i = hash;; i++) {
    SkbBucket *bucket = &self->buckets[i & self->mask];
    if (bucket->number == 0 ||
        (bucket->hash == hash &&
         memcmp(skb_table_key(self, (int)bucket->number - 1), key, self->key_size) == 0))
      return bucket;
  }
}

static gboolean
grow(SkbTable *self)
{
  guint mask = self->mask * 2 + 1;
  SkbBucket *buckets = skb_budget_try(self->budget, sizeof(SkbBucket) * ((guint64)mask + 1));

  if (buckets == NULL)
    return FALSE;
  for (gsize i = 0; i <= self->mask; i++) {
    if (!skb_budget_spend(self->budget, 2))
      return FALSE;
    if (self->buckets[i].number == 0)
      continue;
    guint j = self->buckets[i].hash;
    while (buckets[j & mask].number != 0)
      j++;
    buckets[j & mask] = self->buckets[i];
  }
  skb_budget_release(self->budget, self->buckets);
  self->buckets = buckets;
  self->mask = mask;
  return TRUE;
}

int
skb_table_find(const SkbTable *self, gconstpointer key)
{
  return (int)probe(self, key, hash_key(self, key))->number - 1;
}

int
skb_table_add(SkbTable *self, gconstpointer key, gboolean *is_new)
{
  *is_new = FALSE;
  if (self->nodes.length > self->mask / 8 * 5 && !grow(self))
    return SKB_NO_NODE;

  guint32 hash = hash_key(self, key);
  SkbBucket *bucket = probe(self, key, hash);
  if (bucket->number == 0) {
    char *node = skb_vector_add(&self->nodes, self->budget);
    if (node == NULL)
      return SKB_NO_NODE;
    memcpy(node, key, self->key_size);
    memset(node + self->key_size, 0, self->nodes.item_size - self->key_size);
    *bucket = (SkbBucket){hash, self->nodes.length};
    *is_new = TRUE;
  }
  return (int)bucket->number - 1;
}
