/* Says what jumps, what slides, what falls and which gates change. */

#pragma once

#include "core/waves.h"
#include "rules/skb-step.h"

void skb_words_add_jump(GString *text, const SkbStep *step);
void skb_words_add_effects(GString *text, const CoreWaves *waves);
