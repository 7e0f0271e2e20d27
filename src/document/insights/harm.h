/* What a click would destroy besides, which What If's advice must not hide. */

#pragma once

#include <sokenban.h>

typedef enum {
  HARM_NONE = 0,
  HARM_BURIES_GOAL = 1 << 0,
  HARM_REMOVES_BOX = 1 << 1,
  HARM_CHIPS_BOX = 1 << 2,
  HARM_SAWS_BOX = 1 << 3,
} Harm;

/* @glyph is as for skb_analysis_map_outcomes(). */
Harm harm_find(const SkbLevel *level, SkbPoint at, char glyph);

/* @words, with a clause for each harm. */
char *harm_describe(Harm harm, const char *words);
