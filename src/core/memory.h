/* Allocation, and arrays that grow.
 *
 * The library aborts when memory runs out, as GLib does. The kit defines CORE_REALLOC and CORE_FREE,
 * which may fail. So whatever starts a position or makes room reports a failure, which the library
 * can ignore, and the kit makes room for a move before it makes the move. */

#pragma once

#include <stdbool.h>
#include <stdlib.h>

/* All zeroes is an empty array. Free its items with core_free(). */
#define CORE_ARRAY(Type)                                                                           \
  struct {                                                                                         \
    Type *items;                                                                                   \
    unsigned length;                                                                               \
    unsigned capacity;                                                                             \
  }

/* Makes room for @count items, and tells whether there is. What is added is zeroed. */
#define CORE_TRY_RESERVE(array, count)                                                             \
  ((array).capacity >= (count) ||                                                                  \
   ((array).items = core_grow((array).items, &(array).capacity, (count), sizeof *(array).items),   \
    (array).capacity >= (count)))

/* The same, where it must not fail. */
#define CORE_RESERVE(array, count) (CORE_TRY_RESERVE(array, count) ? (void)0 : abort())

/* A new last item, to assign to. */
#define CORE_APPEND(array)                                                                         \
  (*(CORE_RESERVE(array, (array).length + 1), &(array).items[(array).length++]))

typedef CORE_ARRAY(unsigned) CoreNumbers;

void *core_allocate(size_t count, size_t size); /* zeroed */
void *core_duplicate(const void *items, size_t count, size_t size);
void core_free(void *items);

/* A failure leaves the items and their capacity as they were. */
void *core_grow(void *items, unsigned *capacity, unsigned count, size_t size);
