/* Allocation that aborts when memory runs out, as GLib's does, and arrays that grow. */

#pragma once

#include <stdlib.h>

/* All zeroes is an empty array. Free its items with free(). */
#define CORE_ARRAY(Type)                                                                           \
  struct {                                                                                         \
    Type *items;                                                                                   \
    unsigned length;                                                                               \
    unsigned capacity;                                                                             \
  }

/* Makes room for @count items. What is added is zeroed. */
#define CORE_RESERVE(array, count)                                                                 \
  ((array).capacity >= (count)                                                                     \
       ? (void)0                                                                                   \
       : (void)((array).items =                                                                    \
                    core_grow((array).items, &(array).capacity, (count), sizeof *(array).items)))

/* A new last item, to assign to. */
#define CORE_APPEND(array)                                                                         \
  (*(CORE_RESERVE(array, (array).length + 1), &(array).items[(array).length++]))

typedef CORE_ARRAY(unsigned) CoreNumbers;

void *core_allocate(size_t count, size_t size); /* zeroed */
void *core_duplicate(const void *items, size_t count, size_t size);
void *core_grow(void *items, unsigned *capacity, unsigned count, size_t size);
