#include "core/memory.h"

#include <stdint.h>
#include <string.h>

#define MIN_GROWTH 4

static void *
resize(void *items, size_t count, size_t size)
{
#ifdef CORE_REALLOC
  return count <= SIZE_MAX / size ? CORE_REALLOC(items, count * size) : NULL;
#else
  void *resized = count <= SIZE_MAX / size ? realloc(items, count * size) : NULL;

  if (resized == NULL)
    abort();
  return resized;
#endif
}

void *
core_allocate(size_t count, size_t size)
{
  void *items = resize(NULL, count > 0 ? count : 1, size);

  return items != NULL ? memset(items, 0, count * size) : NULL;
}

void *
core_duplicate(const void *items, size_t count, size_t size)
{
  void *copy = count > 0 ? resize(NULL, count, size) : NULL;

  return copy != NULL ? memcpy(copy, items, count * size) : NULL;
}

void
core_free(void *items)
{
#ifdef CORE_FREE
  if (items != NULL)
    CORE_FREE(items);
#else
  free(items);
#endif
}

void *
core_grow(void *items, unsigned *capacity, unsigned count, size_t size)
{
  size_t n_before = *capacity;
  unsigned n_after = count + *capacity / 2 + MIN_GROWTH;
  char *grown = resize(items, n_after, size);

  if (grown == NULL)
    return items;
  memset(grown + n_before * size, 0, (n_after - n_before) * size);
  *capacity = n_after;
  return grown;
}
