/* Board rows, the notation that the formats share. */

#pragma once

#include "formats/common/skb-reader-private.h"
#include "model/skb-level-private.h"

typedef enum {
  SKB_GLYPHS_SOKENBAN,
  SKB_GLYPHS_CLASSIC,
} SkbGlyphs;

/* Rows on their way to a level. */
typedef struct {
  SkbReader *reader;
  SkbGlyphs glyphs;
  GString *rows; /* each ends in a line break */
  int width;
  int height;
} SkbBoard;

SkbBoard skb_board_begin(SkbReader *reader, SkbGlyphs glyphs);
void skb_board_clear(SkbBoard *self);
gboolean skb_board_add_row(SkbBoard *self, SkbSpan row, guint line, GError **error);
SkbLevel *skb_board_finish(const SkbBoard *self, guint line, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SkbBoard, skb_board_clear)

/* Whether it has the glyphs of that version of Sokenban's formats, and nothing else. */
gboolean skb_board_is_row(SkbSpan row, guint version);
void skb_board_append_row(GString *out, const SkbLevel *level, int y);

/* A goal, a terrain, a channel and a NUL. */
#define SKB_UNDER_SIZE 4

/* Puts any of a goal, a terrain and a channel, as in "a|2", under what a cell shows. */
gboolean skb_board_set_under(SkbReader *reader, SkbLevel *level, gint64 x, gint64 y, SkbSpan under,
                             guint line, GError **error);

/* Returns whether the cell's glyph hides anything. */
gboolean skb_board_get_under(SkbCell cell, char under[SKB_UNDER_SIZE]);
