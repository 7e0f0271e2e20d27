/* Glyphs that other programs have on classic boards, and what the user says they are. */

#pragma once

#include "formats/common/skb-reader-private.h"

/* The character itself, or its code if it does not show. */
char *skb_glyph_dup_shown(gunichar glyph);

/* What stands for it before the "=" of a mapping. */
char *skb_glyph_dup_key(gunichar glyph);

/* Appends @row, with the classic glyph for each one that is mapped. */
void skb_glyphs_append_mapped(const SkbReader *reader, SkbSpan row, GString *out);

/* Counts the glyphs of @row that classic Sokoban lacks among the reader's foreign tiles. */
void skb_glyphs_note_foreign(SkbReader *reader, SkbSpan row);

/* Fails for a glyph that classic Sokoban lacks, and names the way on. */
gboolean skb_glyph_fail_foreign(const SkbReader *reader, gunichar glyph, SkbPoint cell, guint line,
                                GError **error);
