#pragma once

#include "model/skb-level.h"

/* Bytes that two levels share exactly if they are duplicates. */
GBytes *skb_level_dup_least_form(const SkbLevel *level);
