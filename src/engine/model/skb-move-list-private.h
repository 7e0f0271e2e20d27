/* What a level keeps of its named move lists. An array of them is NULL until there is one. */

#pragma once

#include "skb-base.h"

typedef struct {
  char *name;
  char *moves;
  gboolean must_win;
} SkbMoveList;

GArray *skb_move_lists_copy(const GArray *lists);
gboolean skb_move_lists_equal(const GArray *lists, const GArray *others);
