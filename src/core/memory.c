#include "core/memory.h"

#include <string.h>

#define MIN_GROWTH 4

void *
core_allocate(size_t count, size_t size)
{
  void *items = calloc(count > 0 ? count : 1, size);

  if (items == NULL)
    abort();
  return items;
}

void *
core_duplicate(const void *items, size_t count, size_t size)
{
  return count > 0 ? memcpy(core_allocate(count, size), items, count * size) : NULL;
}

void *
core_grow(void *items, unsigned *capacity, unsigned count, size_t size)
{
  size_t n_before = *capacity;

  *capacity = count + *capacity / 2 + MIN_GROWTH;
  char *grown = realloc(items, *capacity * size);
  if (grown == NULL)
    abort();
  memset(grown + n_before * size, 0, (*capacity - n_before) * size);
  return grown;
}
