/* An allocator for the kit that fails on demand. */

#pragma once

#include <stddef.h>

#define SKP_REALLOC allocator_resize
#define SKP_FREE allocator_free

extern long allocator_countdown; /* the call that takes it from 0 to -1 fails */
extern long allocator_n_blocks;

void *allocator_resize(void *block, size_t size);
void allocator_free(void *block);
