/* Whole sentences with named slots. They are picked from tables, and translators may need the slots
 * in another order. */

#pragma once

#include "rules/skb-step.h"

/* Fills in {box}, {origin}, {cell} and {portal} from @step, and {pushed}. */
void skb_sentence_add_step(GString *text, const char *sentence, const SkbStep *step,
                           SkbPiece pushed);
void skb_sentence_add_count(GString *text, const char *sentence, guint count);

const char *skb_sentence_for_piece(SkbPiece piece, const char *pusher, const char *letter,
                                   const char *crate);
