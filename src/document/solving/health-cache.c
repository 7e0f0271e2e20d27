#include "document/solving/health-cache.h"

#include "document/history/command.h"

#define MAX_BOARDS 100
#define MAX_CELLS (2 * SKB_MAX_SIDE * SKB_MAX_SIDE)

typedef struct {
  SkbLevel *level;
  Health health;
} Record;

struct _HealthCache {
  GPtrArray *records; /* the newest last */
  int n_cells;
};

static void
record_free(gpointer data)
{
  g_autofree Record *record = data;

  skb_level_unref(record->level);
  health_clear(&record->health);
}

HealthCache *
health_cache_new(void)
{
  HealthCache *self = g_new0(HealthCache, 1);

  self->records = g_ptr_array_new_with_free_func(record_free);
  return self;
}

void
health_cache_free(HealthCache *self)
{
  g_ptr_array_unref(self->records);
  g_free(self);
}

static Record *
find_record(HealthCache *self, const SkbLevel *level)
{
  for (guint i = self->records->len; i-- > 0;) {
    Record *record = g_ptr_array_index(self->records, i);

    if (skb_level_same_puzzle(record->level, level) &&
        metadata_compare(record->level, level) == CHANGE_OF_DETAILS)
      return record;
  }
  return NULL;
}

static int
count_cells(const Record *record)
{
  return skb_level_get_width(record->level) * skb_level_get_height(record->level);
}

void
health_cache_add(HealthCache *self, const SkbLevel *level, const Health *health)
{
  Record *record = find_record(self, level);

  if (record == NULL) {
    record = g_new0(Record, 1);
    record->level = skb_level_copy(level);
    g_ptr_array_add(self->records, record);
    self->n_cells += count_cells(record);
  }
  health_clear(&record->health);
  record->health = health_copy(health);

  while (self->records->len > MAX_BOARDS || self->n_cells > MAX_CELLS) {
    self->n_cells -= count_cells(g_ptr_array_index(self->records, 0));
    g_ptr_array_remove_index(self->records, 0);
  }
}

const Health *
health_cache_find(HealthCache *self, const SkbLevel *level)
{
  const Record *record = find_record(self, level);

  return record != NULL ? &record->health : NULL;
}
