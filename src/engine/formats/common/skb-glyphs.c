#include "config.h"

#include "formats/common/skb-foreign-tile-private.h"
#include "formats/common/skb-glyphs-private.h"
#include "model/skb-cell-private.h"

#include <glib/gi18n-lib.h>

/* With those of run lengths. */
#define CLASSIC_GLYPHS "#@+$*.-_ \tpPbB0123456789()|"
#define MAX_FOREIGN_GLYPHS 32

char *
skb_glyph_dup_shown(gunichar glyph)
{
  return g_unichar_isgraph(glyph) && !g_unichar_isspace(glyph)
             ? g_ucs4_to_utf8(&glyph, 1, NULL, NULL, NULL)
             : g_strdup_printf("U+%04X", glyph);
}

char *
skb_glyph_dup_key(gunichar glyph)
{
  /* A bare digit is a gid. */
  if (glyph >= '0' && glyph <= '9')
    return g_strdup_printf("%%%02X", glyph);

  g_autofree char *text = g_ucs4_to_utf8(&glyph, 1, NULL, NULL, NULL);
  return g_uri_escape_string(text, NULL, g_unichar_isgraph(glyph) && !g_unichar_isspace(glyph));
}

static const SkbCell *
look_up(const SkbReader *reader, gunichar glyph)
{
  return reader->glyph_mapping != NULL
             ? g_hash_table_lookup(reader->glyph_mapping, GUINT_TO_POINTER(glyph))
             : NULL;
}

/* '\0' if classic Sokoban cannot hold the cell. */
static char
get_classic_glyph(SkbCell cell)
{
  gboolean has_goal = cell.goal != SKB_GOAL_NONE;

  if (cell.terrain == SKB_TERRAIN_WALL && !has_goal && cell.piece == SKB_PIECE_NONE)
    return '#';
  if (cell.terrain != SKB_TERRAIN_FLOOR || skb_piece_is_letter(cell.piece) ||
      (has_goal && cell.goal != SKB_GOAL_PLAIN))
    return '\0';
  if (cell.piece == SKB_PIECE_NONE)
    return has_goal ? '.' : '-';
  if (cell.piece == SKB_PIECE_CRATE)
    return has_goal ? '*' : '$';
  return has_goal ? '+' : '@';
}

void
skb_glyphs_append_mapped(const SkbReader *reader, SkbSpan row, GString *out)
{
  for (const char *at = row.start; at < row.end; at = g_utf8_next_char(at)) {
    gunichar glyph = g_utf8_get_char(at);
    const SkbCell *cell = look_up(reader, glyph);

    if (cell != NULL && get_classic_glyph(*cell) != '\0')
      g_string_append_c(out, get_classic_glyph(*cell));
    else
      g_string_append_unichar(out, glyph);
  }
}

static void
note_foreign_glyph(SkbReader *reader, gunichar glyph)
{
  g_autofree char *key = skb_glyph_dup_key(glyph);

  for (guint i = 0; i < reader->foreign_tiles->len; i++) {
    SkbForeignTile *known = g_ptr_array_index(reader->foreign_tiles, i);
    if (g_str_equal(known->key, key)) {
      known->n_uses++;
      return;
    }
  }

  SkbForeignTile *tile = g_new0(SkbForeignTile, 1);
  tile->key = g_steal_pointer(&key);
  tile->name = skb_glyph_dup_shown(glyph);
  tile->n_uses = 1;
  g_ptr_array_add(reader->foreign_tiles, tile);
}

void
skb_glyphs_note_foreign(SkbReader *reader, SkbSpan row)
{
  row.end = row.start + MIN(skb_span_length(row), SKB_MAX_SIDE);
  for (const char *at = row.start; at < row.end && reader->foreign_tiles->len < MAX_FOREIGN_GLYPHS;
       at = g_utf8_next_char(at))
    if (strchr(CLASSIC_GLYPHS, *at) == NULL)
      note_foreign_glyph(reader, g_utf8_get_char(at));
}

gboolean
skb_glyph_fail_foreign(const SkbReader *reader, gunichar glyph, SkbPoint cell, guint line,
                       GError **error)
{
  g_autofree char *shown = skb_glyph_dup_shown(glyph);
  g_autofree char *key = skb_glyph_dup_key(glyph);
  const SkbCell *meaning = look_up(reader, glyph);

  if (meaning != NULL && get_classic_glyph(*meaning) == '\0')
    return skb_reader_fail(reader, line, error, SKB_ERROR_INVALID,
                           _("The glyph “%s” is mapped to what classic Sokoban cannot hold"),
                           shown);
  return skb_reader_fail(
      reader, line, error, SKB_ERROR_INVALID,
      _("Unknown glyph “%s” at %d,%d of a classic Sokoban board; say what it is with a mapping, such as --map %s=%s"),
      shown, cell.x, cell.y, key, g_unichar_isspace(glyph) ? "floor" : "crate");
}
