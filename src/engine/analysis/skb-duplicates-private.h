#pragma once

#include "model/skb-level.h"

/* Bytes that two levels share exactly if they are duplicates. */
GBytes *skb_level_dup_least_form(const SkbLevel *level);

/* The level's rooms in the orientation of that form, with @solution turned likewise and stored. */
SkbLevel *skb_level_dup_upright(const SkbLevel *level, const char *solution, guint *orientation);

/* Makes moves on an upright level into moves on the level that it was made from. */
char *skb_moves_turn_back(const char *moves, guint orientation);
