/* Writes classic Sokoban text. Every line of a user's text gets a key or a ";" before it, so that no
 * program takes it for a board. */

#include "config.h"

#include "formats/classic/skb-classic-private.h"
#include "formats/classic/skb-sok-private.h"
#include "model/skb-level-private.h"

#include <glib/gi18n-lib.h>

static gboolean
reads_back_as_property(const char *line, const char *name)
{
  SkbSpan key;
  SkbSpan value;

  return strpbrk(line, "\r\n") == NULL &&
         skb_sok_split_key(skb_span_of_string(line), &key, &value) && key.start == line &&
         skb_span_length(key) == strlen(name) && !skb_span_is_empty(value) &&
         !skb_sok_is_key_of_notes(key);
}

static void
write_details(SkbWriter *writer, const SkbDetails *details, GString *out)
{
  skb_writer_append_key(writer, out, "Author", skb_details_get_author(details));
  skb_writer_append_notes(writer, out, skb_details_get_notes(details));

  for (guint i = 0; i < skb_details_get_n_properties(details); i++) {
    const char *name = skb_details_get_property_name(details, i);
    const char *value = skb_details_get_property(details, name);
    g_autofree char *line = g_strconcat(name, ": ", value, NULL);

    if (reads_back_as_property(line, name)) {
      skb_writer_append_key(writer, out, name, value);
    } else {
      g_autofree char *shown = skb_text_excerpt(name);
      skb_writer_lose(writer, _("The property “%s” becomes a note."), shown);
      skb_writer_append_notes(writer, out, g_strchomp(line));
    }
  }
}

/* Whether the row has any of the glyphs. */
static gboolean
row_has(const SkbLevel *level, int y, const char *glyphs)
{
  for (int x = 0; x < level->width; x++)
    if (strchr(glyphs, skb_level_get_glyph(level, x, y)) != NULL)
      return TRUE;
  return FALSE;
}

/* Finds a cell above @top or below @bottom that has a goal, or that a piece could get to. */
static gboolean
find_used_cell_outside(const SkbLevel *level, int top, int bottom, SkbPoint *found)
{
  g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(SkbPoint));
  g_autofree guint8 *seen = g_malloc0(skb_level_get_area(level));

  for (SkbPoint at = {0}; at.y < level->height; at.y++) {
    for (at.x = 0; at.x < level->width; at.x++) {
      const SkbCell *cell = skb_level_cell(level, at.x, at.y);
      if (cell->piece == SKB_PIECE_PUSHER ||
          (cell->goal != SKB_GOAL_NONE && (at.y < top || at.y > bottom)))
        g_array_append_val(queue, at);
    }
  }
  for (guint i = 0; i < queue->len; i++) {
    *found = g_array_index(queue, SkbPoint, i);
    if (found->y < top || found->y > bottom)
      return TRUE;
    for (int direction = 0; direction < SKB_N_DIRECTIONS; direction++) {
      SkbPoint next = skb_point_next(*found, direction);
      if (skb_level_get_terrain(level, next.x, next.y) != SKB_TERRAIN_WALL &&
          !seen[next.y * level->width + next.x]) {
        seen[next.y * level->width + next.x] = TRUE;
        g_array_append_val(queue, next);
      }
    }
  }
  return FALSE;
}

static gboolean
write_board(SkbWriter *writer, const SkbPack *pack, guint index, GString *out, GError **error)
{
  const SkbLevel *level = skb_pack_get_level(pack, index);
  gboolean spaces_suffice = skb_classic_reaches_right_edge(level);
  int top = 0;
  int bottom = level->height - 1;
  SkbPoint cell;

  if (!skb_level_find_piece(level, SKB_PIECE_PUSHER, NULL) &&
      !skb_level_find_piece(level, SKB_PIECE_CRATE, NULL))
    return skb_writer_refuse(
        writer, pack, index, error,
        _("Classic Sokoban text cannot hold a board without a pusher or a crate"));

  /* A row without a wall or a piece is only a row when it stands between others. */
  while (!row_has(level, top, "#@+$*"))
    top++;
  while (!row_has(level, bottom, "#@+$*"))
    bottom--;
  if (top > 0 || bottom < level->height - 1) {
    if (find_used_cell_outside(level, top, bottom, &cell))
      return skb_writer_refuse(
          writer, pack, index, error,
          _("Classic Sokoban text cannot hold the open edge at %d,%d; put a wall around the level"),
          cell.x, cell.y);
    skb_writer_lose(writer, _("Empty rows above and below a board are dropped."));
  }

  gboolean is_recognisable = FALSE;
  for (int y = top; y <= bottom; y++) {
    spaces_suffice &= row_has(level, y, "#@+$*.");
    is_recognisable |= row_has(level, y, "#@$");
  }
  if (!is_recognisable)
    return skb_writer_refuse(writer, pack, index, error,
                             _("Classic Sokoban text cannot hold this board without a wall"));
  for (int y = top; y <= bottom; y++) {
    skb_classic_append_row(out, level, y, spaces_suffice ? ' ' : '-', spaces_suffice);
    g_string_append_c(out, '\n');
  }
  return TRUE;
}

static gboolean
write_level(SkbWriter *writer, const SkbPack *pack, guint index, GString *out, GError **error)
{
  const SkbLevel *level = skb_pack_get_level(pack, index);
  g_autofree char *title =
      g_strstrip(g_strdelimit(g_strdup(skb_level_get_title(level)), "\r\n", ' '));
  g_autofree char *solution = g_strstrip(g_strdup(skb_level_get_solution(level)));

  if (out->len > 0)
    g_string_append_c(out, '\n');
  if (*title != '\0')
    g_string_append_printf(out, "; %s\n\n", title);
  if (!skb_classic_check(writer, pack, index, error) ||
      !write_board(writer, pack, index, out, error))
    return FALSE;

  skb_writer_append_key(writer, out, "Title", skb_level_get_title(level));
  skb_writer_append_id(writer, out, skb_level_get_id(level));
  skb_writer_append_key(writer, out, "Needs", skb_level_get_needs(level));
  write_details(writer, level->details, out);

  if (skb_sok_is_moves(skb_span_of_string(g_strdelimit(solution, "\r\n", ' ')))) {
    g_string_append_printf(out, "\nSolution\n%s\n", solution);
  } else if (*solution != '\0') {
    skb_writer_lose(writer, _("A solution that is not made of moves becomes a note."));
    skb_writer_append_notes(writer, out, solution);
  }
  return TRUE;
}

gboolean
skb_sok_write(SkbWriter *writer, const SkbPack *pack, GString *out, GError **error)
{
  const SkbDetails *details = skb_pack_get_details(pack);

  skb_writer_append_key(writer, out, "Collection", skb_details_get_title(details));
  /* A property on the first line, alone, would read as the first level's title. */
  if (out->len == 0 && skb_details_get_n_properties(details) > 0)
    g_string_append(out, "Collection:\n");
  write_details(writer, details, out);

  for (guint i = 0; i < skb_pack_get_n_levels(pack) && out->len <= SKB_MAX_FILE_SIZE; i++)
    if (!write_level(writer, pack, i, out, error))
      return FALSE;
  return TRUE;
}
