/* Says what jumps, what slides, what falls and which gates change. */

#pragma once

#include "rules/skb-plan-private.h"

void skb_words_add_jump(GString *text, const SkbStep *step);
void skb_words_add_effects(GString *text, const SkbPlan *plan);
