/* The shape of the text between two classic boards. */

#pragma once

#include "formats/text/skb-span-private.h"

/* Lines between blank lines, rules, moves and boards. A place is given as the lines from there on. */
typedef struct {
  guint n_lines;
  SkbLines start;
  SkbLines last_line;
  SkbLines title_key; /* its last "Title:" */
  guint n_title_keys;
  gboolean names_collection;
  gboolean has_empty_remark; /* a bare ";" between its lines */
  gboolean is_first;         /* after the board before */
  guint above;               /* the distance from whatever is above it */
  guint below;
} SkbSokParagraph;

/* The text between two boards, before the first or after the last. */
typedef struct {
  SkbSokParagraph first;
  SkbSokParagraph last;
  SkbLines after_moves; /* all the text, if it has none */
  gboolean has_moves;
  gboolean has_title_key;
} SkbSokGap;

/* With @joins_remarks, a bare ";" does not part the ";" lines around it. */
SkbSokGap skb_sok_describe_gap(SkbLines lines, gboolean follows_board, gboolean joins_remarks);

/* The first line at a place. */
SkbSpan skb_sok_peek(SkbLines place);
