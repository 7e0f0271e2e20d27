#include "config.h"

#include "formats/common/skb-board-private.h"

#include <glib/gi18n-lib.h>

static gboolean
parse_glyph(char glyph, SkbCell *cell)
{
  *cell = (SkbCell){0};
  for (guint terrain = 0; terrain < SKB_N_TERRAINS; terrain++) {
    if (skb_terrains[terrain].glyph == glyph) {
      cell->terrain = terrain;
      return TRUE;
    }
  }
  if (glyph == '.' || glyph == '*' || glyph == '+')
    cell->goal = SKB_GOAL_PLAIN;
  else if (g_ascii_islower(glyph))
    cell->goal = glyph - 'a' + 'A';

  if (glyph == '@' || glyph == '+')
    cell->piece = SKB_PIECE_PUSHER;
  else if (glyph == '$' || glyph == '*')
    cell->piece = SKB_PIECE_CRATE;
  else if (g_ascii_isupper(glyph))
    cell->piece = glyph;
  return cell->goal != SKB_GOAL_NONE || cell->piece != SKB_PIECE_NONE || glyph == ' ' ||
         glyph == '_';
}

typedef struct {
  SkbCell cell;
  guint8 known;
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

    for (int i = 0; i < 256; i++)
      own[i].known = parse_glyph((char)i, &own[i].cell);
    for (int i = 0; classic[i] != '\0'; i++)
      tables[SKB_GLYPHS_CLASSIC][(guchar)classic[i]] = own[(guchar)meant[i]];
    g_once_init_leave(&made, 1);
  }
  return tables[glyphs];
}

static const char *
find_unknown_glyph(SkbSpan row, SkbGlyphs glyphs)
{
  const Glyph *table = get_glyph_table(glyphs);

  for (const char *at = row.start; at < row.end; at++)
    if (!table[(guchar)*at].known)
      return at;
  return NULL;
}

gboolean
skb_board_is_row(SkbSpan row)
{
  return find_unknown_glyph(row, SKB_GLYPHS_SOKENBAN) == NULL;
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
fail_unknown_glyph(const SkbBoard *self, const char *glyph, int x, guint line, GError **error)
{
  gunichar character = g_utf8_get_char(glyph);
  char shown[16] = {0};

  if (g_unichar_isgraph(character))
    g_unichar_to_utf8(character, shown);
  else
    g_snprintf(shown, sizeof shown, "U+%04X", character);
  return skb_reader_fail(self->reader, line, error, SKB_ERROR_INVALID,
                         self->glyphs == SKB_GLYPHS_CLASSIC
                             ? _("Unknown glyph “%s” at %d,%d of a classic Sokoban board")
                             : _("Unknown glyph “%s” at %d,%d"),
                         shown, x, self->height);
}

gboolean
skb_board_add_row(SkbBoard *self, SkbSpan row, guint line, GError **error)
{
  gsize length = skb_span_length(row);
  SkbSpan within_limit = {row.start, row.start + MIN(length, SKB_MAX_SIDE)};
  const char *unknown = find_unknown_glyph(within_limit, self->glyphs);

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

static gboolean
put_under(SkbCell *cell, SkbSpan under)
{
  for (const char *at = under.start; at < under.end; at++) {
    SkbCell hidden;
    if (!parse_glyph(*at, &hidden) || hidden.piece != SKB_PIECE_NONE)
      return FALSE;

    guint8 *layer = hidden.goal != SKB_GOAL_NONE ? &cell->goal : &cell->terrain;
    guint8 value = hidden.goal != SKB_GOAL_NONE ? hidden.goal : hidden.terrain;
    if (*layer != 0 && *layer != value)
      return FALSE;
    *layer = value;
  }
  return !skb_span_is_empty(under);
}

gboolean
skb_board_set_under(SkbReader *reader, SkbLevel *level, gint64 x, gint64 y, SkbSpan under,
                    guint line, GError **error)
{
  if (x < 0 || y < 0 || x >= level->width || y >= level->height)
    return skb_reader_fail(reader, line, error, SKB_ERROR_INVALID,
                           _("Something lies under %ld,%ld, which is outside the board"), (long)x,
                           (long)y);
  if (put_under(skb_level_cell(level, (int)x, (int)y), under))
    return TRUE;

  g_autofree char *text = skb_span_dup(under);
  g_autofree char *shown = skb_text_excerpt(text);
  return skb_reader_fail(reader, line, error, SKB_ERROR_INVALID,
                         _("“%s” cannot lie under %d,%d: a cell has one goal and one terrain"),
                         shown, (int)x, (int)y);
}

gboolean
skb_board_get_under(SkbCell cell, char under[3])
{
  gboolean shows_goal = cell.piece == SKB_PIECE_NONE ||
                        (cell.goal == SKB_GOAL_PLAIN && !skb_piece_is_letter(cell.piece));
  char *at = under;

  if (cell.goal != SKB_GOAL_NONE && !shows_goal)
    *at++ = skb_goal_get_glyph(cell.goal);
  if (cell.terrain != SKB_TERRAIN_FLOOR &&
      (cell.goal != SKB_GOAL_NONE || cell.piece != SKB_PIECE_NONE))
    *at++ = skb_terrains[cell.terrain].glyph;
  *at = '\0';
  return at > under;
}
