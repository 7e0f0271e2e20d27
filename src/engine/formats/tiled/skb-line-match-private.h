/* Pairs the rows, or the columns, of a board with those of its later state, as diff pairs lines. */

#pragma once

#include "model/skb-level.h"

#define SKB_LINE_REMOVED (-1)
#define SKB_SIGNATURE_WORDS 8

/* One point of the cost of a change. The art in a removed line costs 1 a cell, and so breaks ties. */
#define SKB_COST_POINT ((gint64)1 << 32)

/* Lines keep their order. */
typedef struct {
  int n_old;
  int n_new;
  gint16 to[SKB_MAX_SIDE]; /* each old line's new place, or SKB_LINE_REMOVED */
} SkbLineMatch;

/* Each thing in a line flips one bit, so two lines differ in about as many bits as things. */
typedef struct {
  guint64 words[SKB_SIGNATURE_WORDS];
} SkbSignature;

void skb_signature_add(SkbSignature *self, guint32 thing);

/* These two fill in `to`. */
void skb_line_match_shift(SkbLineMatch *self, int shift);

/* Finds the cheapest match. Unless it @exchanges, lines are only added or only removed. @art has a
 * count for each old line. */
void skb_line_match_find(SkbLineMatch *self, const SkbSignature *old, const SkbSignature *fresh,
                         const guint *art, gboolean exchanges);

/* Whether lines are both added and removed. */
gboolean skb_line_match_exchanges(const SkbLineMatch *self);

/* The cost of its runs of added and removed lines, without what is in them. */
gint64 skb_line_match_get_cost(const SkbLineMatch *self, const guint *art);

/* Sets the flag of each new line that was there before. */
void skb_line_match_mark_kept(const SkbLineMatch *self, gboolean *is_kept);
