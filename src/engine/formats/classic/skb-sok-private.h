/* Classic Sokoban as text. Its lines have no markers, so each is classified by its characters. */

#pragma once

#include "formats/common/skb-reader-private.h"

typedef enum {
  SKB_SOK_BLANK,
  SKB_SOK_TEXT,
  SKB_SOK_ROW,
  SKB_SOK_FILLER,  /* only floor and the like: a row if it stands between rows */
  SKB_SOK_DAMAGED, /* much like a row, but with an unknown glyph */
} SkbSokLine;

/* Drops the ">" of a quoted mail. */
SkbSpan skb_sok_unquote(SkbSpan line);

/* Takes a line, unquoted, and passes over "::" comments. */
gboolean skb_sok_next_line(SkbLines *lines, SkbSpan *line);

SkbSokLine skb_sok_classify(SkbSpan line);
gboolean skb_sok_is_moves(SkbSpan line);

/* Whether a line of text is a damaged row after all, if it stands between rows. */
gboolean skb_sok_resembles_row(SkbSpan line);

/* Whether the line is one such as "Solution/Moves 96/25". */
gboolean skb_sok_is_heading_of_moves(SkbSpan line);

/* Like skb_span_split_key(), but not for a sentence or an address that has a colon in it. */
gboolean skb_sok_split_key(SkbSpan line, SkbSpan *key, SkbSpan *value);

/* Whether the key's text goes to the notes. */
gboolean skb_sok_is_key_of_notes(SkbSpan key);

/* If @line opens a comment block that is closed, gives its lines and moves @lines past it. */
gboolean skb_sok_take_comment(SkbLines *lines, SkbSpan line, SkbLines *comment);

/* Reads the text between boards into @level, or into the pack if that is NULL. */
gboolean skb_sok_read_notes(SkbReader *reader, SkbLines lines, SkbLevel *level, GError **error);
