/* The facts of moves, from which pins are made. */

#pragma once

#include "model/skb-pin-private.h"

/* Plays LURD letters with the pusher on a free cell of a level, which need not be playable. Returns
 * an array of SkbFact: each that is true of one of the moves, once, and with its pieces named by
 * their glyphs. Of the cells that a piece reaches, only that where its front comes to rest is among
 * them. It stops at a rejected move, and after very many steps. */
GArray *skb_level_gather_facts(const SkbLevel *self, SkbPoint from, const char *moves);
