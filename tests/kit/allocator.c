#include "allocator.h"

#include <stdlib.h>

long allocator_countdown = -1;
long allocator_n_blocks;

void *
allocator_resize(void *block, size_t size)
{
  if (allocator_countdown-- == 0)
    return NULL;
  allocator_n_blocks += block == NULL;
  return realloc(block, size);
}

void
allocator_free(void *block)
{
  allocator_n_blocks--;
  free(block);
}
