#pragma once

#include "core/board.h"
#include "core/memory.h"
#include "kit/sokenban-play.h"

typedef struct {
  SkbCell *cells;
  int width;
  int height;
  unsigned line; /* of its first row */
  unsigned push_limit;
  uint8_t extra_weights[SKB_N_LETTERS];
} KitLevel;

typedef struct {
  int level; /* or SKP_PACK */
  unsigned line;
  const char *key;
  const char *value;
} KitText;

struct SkpPack {
  CORE_ARRAY(KitLevel) levels;
  CORE_ARRAY(KitText) texts; /* by level, then by key */
  char *characters;          /* of all keys and values */
};

/* Valid while the level stays where it is. */
static inline CoreBoard
kit_level_get_board(const KitLevel *self)
{
  return (CoreBoard){self->width, self->height, self->cells, self->push_limit, self->extra_weights};
}
