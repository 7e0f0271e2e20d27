#include "config.h"

#include "core/notation.h"
#include "formats/common/skb-board-private.h"
#include "formats/common/skb-glyphs-private.h"
#include "model/skb-format-version-private.h"

#include <glib/gi18n-lib.h>

G_STATIC_ASSERT(CORE_MAX_SIDE == SKB_MAX_SIDE && CORE_MAX_PACK_CELLS == SKB_MAX_PACK_CELLS);

typedef struct {
  SkbCell cell;
  guint8 version; /* the first that has it */
} Glyph;

/* Large boards go through here cell by cell, so each notation is worked out once. */
static const Glyph *
get_glyph_table(SkbGlyphs glyphs)
{
  static Glyph tables[2][256];
  static gsize made;

  if (g_once_init_enter(&made)) {
    Glyph *own = tables[SKB_GLYPHS_SOKENBAN];
    const char *classic = "#@+$*.-_ pPbB";
    const char *meant = "#@+$*.-_ @+$*";

    for (int i = 0; i < 256; i++) {
      own[i].version = core_read_glyph((char)i, &own[i].cell);
      tables[SKB_GLYPHS_CLASSIC][i].version = CORE_NO_VERSION;
    }
    for (int i = 0; classic[i] != '\0'; i++)
      tables[SKB_GLYPHS_CLASSIC][(guchar)classic[i]] = own[(guchar)meant[i]];
    g_once_init_leave(&made, 1);
  }
  return tables[glyphs];
}

static const char *
find_unknown_glyph(SkbSpan row, SkbGlyphs glyphs, guint version)
{
  const Glyph *table = get_glyph_table(glyphs);

  for (const char *at = row.start; at < row.end; at++)
    if (table[(guchar)*at].version > version)
      return at;
  return NULL;
}

gboolean
skb_board_is_row(SkbSpan row, guint version)
{
  return find_unknown_glyph(row, SKB_GLYPHS_SOKENBAN, version) == NULL;
}

SkbBoard
skb_board_begin(SkbReader *reader, SkbGlyphs glyphs)
{
  return (SkbBoard){reader, glyphs, g_string_new(NULL)};
}

void
skb_board_clear(SkbBoard *self)
{
  g_string_free(self->rows, TRUE);
}

static gboolean
fail_newer_glyph(const SkbReader *reader, char glyph, guint version, SkbPoint cell, guint line,
                 GError **error)
{
  return skb_reader_fail(
      reader, line, error, SKB_ERROR_INVALID,
      _("Unknown glyph “%c” at %d,%d: it needs format version %u, and the file states %u"), glyph,
      cell.x, cell.y, version, reader->version);
}

static gboolean
fail_unknown_glyph(const SkbBoard *self, const char *glyph, int x, guint line, GError **error)
{
  gunichar character = g_utf8_get_char(glyph);
  guint version = get_glyph_table(SKB_GLYPHS_SOKENBAN)[(guchar)*glyph].version;
  SkbPoint cell = {x, self->height};

  if (self->glyphs == SKB_GLYPHS_CLASSIC)
    return skb_glyph_fail_foreign(self->reader, character, cell, line, error);
  if (version != CORE_NO_VERSION)
    return fail_newer_glyph(self->reader, *glyph, version, cell, line, error);

  g_autofree char *shown = skb_glyph_dup_shown(character);
  return skb_reader_fail(self->reader, line, error, SKB_ERROR_INVALID,
                         _("Unknown glyph “%s” at %d,%d"), shown, cell.x, cell.y);
}

gboolean
skb_board_add_row(SkbBoard *self, SkbSpan row, guint line, GError **error)
{
  gsize length = skb_span_length(row);
  SkbSpan within_limit = {row.start, row.start + MIN(length, SKB_MAX_SIDE)};
  guint version = self->glyphs == SKB_GLYPHS_CLASSIC ? SKB_FIRST_VERSION : self->reader->version;
  const char *unknown = find_unknown_glyph(within_limit, self->glyphs, version);

  if (unknown != NULL)
    return fail_unknown_glyph(self, unknown, (int)(unknown - row.start), line, error);
  if (length > SKB_MAX_SIDE || self->height == SKB_MAX_SIDE)
    return skb_reader_check_size(self->reader, MAX((gint64)length, 1), self->height + 1, line,
                                 error);
  g_string_append_len(self->rows, row.start, (gssize)length);
  g_string_append_c(self->rows, '\n');
  self->width = MAX(self->width, (int)length);
  self->height++;
  return TRUE;
}

SkbLevel *
skb_board_finish(const SkbBoard *self, guint line, GError **error)
{
  SkbLevel *level = skb_reader_new_level(self->reader, self->width, self->height, line, error);
  if (level == NULL)
    return NULL;

  const Glyph *table = get_glyph_table(self->glyphs);
  const char *at = self->rows->str;
  for (int y = 0; y < self->height; y++, at++)
    for (SkbCell *cell = skb_level_cell(level, 0, y); *at != '\n'; at++)
      *cell++ = table[(guchar)*at].cell;
  level->push_limit = self->glyphs == SKB_GLYPHS_CLASSIC ? 1 : 0;
  return level;
}

void
skb_board_append_row(GString *out, const SkbLevel *level, int y)
{
  for (int x = 0; x < level->width; x++)
    g_string_append_c(out, skb_level_get_glyph(level, x, y));
}

gboolean
skb_board_set_under(SkbReader *reader, SkbLevel *level, gint64 x, gint64 y, SkbSpan under,
                    guint line, GError **error)
{
  if (x < 0 || y < 0 || x >= level->width || y >= level->height)
    return skb_reader_fail(reader, line, error, SKB_ERROR_INVALID,
                           _("Something lies under %ld,%ld, which is outside the board"), (long)x,
                           (long)y);

  SkbPoint point = {(int)x, (int)y};
  SkbCell *cell = skb_level_cell(level, point.x, point.y);
  SkbSpan glyphs = core_under_get_glyphs(under);
  CoreUnderResult result = core_put_under(cell, under);

  if (result == CORE_UNDER_BAD_GLYPHS) {
    g_autofree char *text = skb_span_dup(under);
    g_autofree char *shown = skb_text_excerpt(text);
    return skb_reader_fail(
        reader, line, error, SKB_ERROR_INVALID,
        _("“%s” cannot lie under %d,%d: a cell has one goal and one terrain, and last a channel"),
        shown, point.x, point.y);
  }

  const char *newer = find_unknown_glyph(glyphs, SKB_GLYPHS_SOKENBAN, reader->version);
  if (newer != NULL)
    return fail_newer_glyph(reader, *newer,
                            get_glyph_table(SKB_GLYPHS_SOKENBAN)[(guchar)*newer].version, point,
                            line, error);
  if (result == CORE_UNDER_BAD_CHANNEL)
    return skb_reader_fail(
        reader, line, error, SKB_ERROR_INVALID,
        _("Channel %c cannot lie under %d,%d: only a portal, a plate or a gate has one, from 1 to 9"),
        *glyphs.end, point.x, point.y);
  return TRUE;
}

gboolean
skb_board_get_under(SkbCell cell, char under[SKB_UNDER_SIZE])
{
  gboolean shows_goal = cell.piece == SKB_PIECE_NONE ||
                        (cell.goal == SKB_GOAL_PLAIN && !skb_piece_is_letter(cell.piece));
  char *at = under;

  if (cell.goal != SKB_GOAL_NONE && !shows_goal)
    *at++ = skb_goal_get_glyph(cell.goal);
  if (cell.terrain != SKB_TERRAIN_FLOOR &&
      (cell.goal != SKB_GOAL_NONE || cell.piece != SKB_PIECE_NONE))
    *at++ = skb_terrains[cell.terrain].glyph;
  if (cell.channel_index > 0)
    *at++ = (char)('1' + cell.channel_index);
  *at = '\0';
  return at > under;
}
