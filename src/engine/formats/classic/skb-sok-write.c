/* Writes classic Sokoban text. Every line of a user's text gets a key or a ";" before it, so that no
 * program takes it for a board. */

#include "config.h"

#include "core/notation.h"
#include "formats/classic/skb-classic-private.h"
#include "formats/classic/skb-sok-private.h"
#include "formats/common/skb-cut-board-private.h"
#include "model/skb-level-private.h"

#include <glib/gi18n-lib.h>

static gboolean
reads_back_as_property(const char *line, const char *name, gboolean is_levels)
{
  SkbSpan key;
  SkbSpan value;

  if (is_levels && skb_sok_split_moves(skb_span_of_string(line), &key, &value))
    return FALSE;
  return strpbrk(line, "\r\n") == NULL &&
         skb_sok_split_key(skb_span_of_string(line), &key, &value) && key.start == line &&
         skb_span_length(key) == strlen(name) && !skb_span_is_empty(value) &&
         !skb_sok_is_key_of_notes(key);
}

/* @skipped is NULL for the pack. */
static void
write_details(SkbWriter *writer, const SkbDetails *details, GHashTable *skipped, GString *out)
{
  skb_writer_append_key(writer, out, "Author", skb_details_get_author(details));
  skb_writer_append_notes(writer, out, skb_details_get_notes(details));

  for (guint i = 0; i < skb_details_get_n_properties(details); i++) {
    const char *name = skb_details_get_property_name(details, i);
    const char *value = skb_details_get_property(details, name);
    g_autofree char *line = g_strconcat(name, ": ", value, NULL);

    if (skipped != NULL && g_hash_table_contains(skipped, name))
      continue;
    /* As a note, a hint or a private remark would be shown to every player. */
    if (core_key_takes_lines(skb_span_of_string(name)))
      g_strdelimit(line, "\r\n", ' ');
    if (reads_back_as_property(line, name, skipped != NULL)) {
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

  gsize start = out->len;
  for (int y = top; y <= bottom; y++) {
    skb_classic_append_row(out, level, y, spaces_suffice ? ' ' : '-', spaces_suffice);
    g_string_append_c(out, '\n');
  }

  SkbSokRun run = skb_sok_run_begin((SkbLines){{out->str + start, out->str + out->len}});
  return skb_span_is_empty(run.rule) ||
         skb_writer_refuse(
             writer, pack, index, error,
             _("In classic Sokoban text, this board with several pushers would read as several levels"));
}

/* To other programs, a line that stands alone above a board is its title. An empty key keeps the
 * last line of @text company. */
static void
pad_lone_line(GString *out, SkbSpan text)
{
  if (skb_span_count(text, "\n") == 1)
    g_string_append(out, skb_span_has_prefix(text, "Author:") ? "Title:\n" : "Author:\n");
}

/* What follows the last moves of a level, or else its board. */
static SkbSpan
get_closing_text(const GString *games, SkbSpan keys)
{
  if (games->len == 0)
    return keys;

  const char *last_gap = g_strrstr(games->str, "\n\n");
  SkbLines lines = {skb_span_of_string(last_gap != NULL ? last_gap + 1 : games->str)};
  SkbSpan line;
  for (int i = 0; i < 3; i++) /* a blank line, the title and the moves */
    skb_lines_next(&lines, &line);
  return lines.rest;
}

static char *
dup_title_line(const SkbPack *pack, guint index)
{
  if (index >= skb_pack_get_n_levels(pack))
    return NULL;

  const char *title = skb_level_get_title(skb_pack_get_level(pack, index));
  g_autofree char *flat = g_strstrip(g_strdelimit(g_strdup(title), "\r\n", ' '));
  return skb_sok_is_rule(skb_span_of_string(flat)) || *flat == '\0' ? NULL
                                                                    : g_strconcat("; ", flat, NULL);
}

static gboolean
lacks_title_line(const SkbPack *pack, guint index)
{
  g_autofree char *line = dup_title_line(pack, index);
  return line == NULL && index < skb_pack_get_n_levels(pack);
}

static gboolean
write_level(SkbWriter *writer, const SkbPack *pack, guint index, gsize *budget, GString *out,
            GError **error)
{
  const SkbLevel *level = skb_pack_get_level(pack, index);
  const char *solution = skb_level_get_solution(level);
  g_autofree char *title = dup_title_line(pack, index);
  g_autoptr(GHashTable) written = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GString) games = g_string_new(NULL);

  if (out->len > 0)
    g_string_append_c(out, '\n');
  if (title != NULL)
    g_string_append_printf(out, "%s\n\n", title);
  if (!skb_classic_check(writer, pack, index, error) ||
      !write_board(writer, pack, index, out, error))
    return FALSE;

  gsize board_end = out->len;
  skb_sok_write_games(writer, level, written, budget, games);
  skb_writer_append_key(writer, out, "Title", skb_level_get_title(level));
  skb_writer_append_id(writer, out, skb_level_get_id(level));
  skb_writer_append_key(writer, out, "Needs", skb_level_get_needs(level));
  write_details(writer, level->details, written, out);

  g_autofree char *flat = g_strdelimit(g_strdup(solution), "\r\n", ' ');
  if (*solution != '\0' && !skb_sok_is_moves(skb_span_of_string(flat))) {
    skb_writer_lose(writer, _("A solution that is not made of moves becomes a note."));
    skb_writer_append_notes(writer, out, solution);
  }

  gsize keys_end = out->len;
  g_string_append(out, games->str);
  if (lacks_title_line(pack, index + 1))
    pad_lone_line(out,
                  get_closing_text(games, (SkbSpan){out->str + board_end, out->str + keys_end}));
  if (index + 1 == skb_pack_get_n_levels(pack) && out->len == board_end)
    skb_board_mark_whole(level, out);
  return TRUE;
}

gboolean
skb_sok_write(SkbWriter *writer, const SkbPack *pack, GString *out, GError **error)
{
  const SkbDetails *details = skb_pack_get_details(pack);
  gsize budget = SKB_SOK_REPLAY_BUDGET;

  skb_writer_append_key(writer, out, "Collection", skb_details_get_title(details));
  /* A property on the first line would read as the first level's title. */
  if (out->len == 0 && skb_details_get_n_properties(details) > 0)
    g_string_append(out, "Collection:\n");
  write_details(writer, details, NULL, out);
  if (lacks_title_line(pack, 0))
    pad_lone_line(out, skb_span_of_string(out->str));

  for (guint i = 0; i < skb_pack_get_n_levels(pack) && out->len <= SKB_MAX_FILE_SIZE; i++)
    if (!write_level(writer, pack, i, &budget, out, error))
      return FALSE;
  return TRUE;
}
