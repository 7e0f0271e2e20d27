#include "export/web-boards.h"

#include "common/cell-rect.h"

#include <sokenban-internal.h>

/* Nothing but the puzzle, so that no solution or property can reach the page. */
static SkbLevel *
copy_puzzle(const SkbLevel *level)
{
  g_autoptr(SkbLevel) bare = skb_level_new(1, 1);
  SkbLevel *puzzle = skb_level_copy(level);

  skb_level_assign_metadata(puzzle, bare);
  skb_level_set_push_limit(puzzle, skb_level_get_push_limit(level));
  for (SkbPiece letter = 'A'; letter <= 'Z'; letter++)
    skb_level_set_weight(puzzle, letter, skb_level_get_weight(level, letter));
  return puzzle;
}

static char *
dup_boards(const SkbPack *pack, GError **error)
{
  g_autoptr(SkbPack) puzzles = skb_pack_new();
  g_autoptr(SkbWriter) writer = skb_writer_new();

  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++) {
    g_autoptr(SkbLevel) puzzle = copy_puzzle(skb_pack_get_level(pack, i));
    skb_pack_add_level(puzzles, puzzle);
  }
  skb_writer_set_format(writer, SKB_FORMAT_SKB);

  g_autoptr(GBytes) text = skb_writer_write_bytes(writer, puzzles, NULL, error);
  return text != NULL ? g_strndup(g_bytes_get_data(text, NULL), g_bytes_get_size(text)) : NULL;
}

/* A bit for each. */
static guint64
list_terrains(const SkbLevel *level)
{
  CellRect board = cell_rect_of_level(level);
  guint64 terrains = 0;

  FOR_EACH_CELL (cell, board)
    terrains |= G_GUINT64_CONSTANT(1) << skb_level_get_terrain(level, cell.x, cell.y);
  return terrains;
}

static JsonObject *
describe_terrains(guint64 terrains)
{
  JsonObject *object = json_object_new();

  for (SkbTerrain terrain = 0; terrains >> terrain != 0; terrain++) {
    if ((terrains >> terrain & 1) == 0)
      continue;

    JsonObject *row = json_object_new();
    json_object_set_string_member(row, "help", skb_terrain_get_help(terrain));
    json_object_set_string_member(row, "refusal", skb_terrain_get_refusal(terrain));
    json_object_set_object_member(object, (const char[]){skb_terrain_get_glyph(terrain), '\0'},
                                  row);
  }
  return object;
}

gboolean
web_boards_add(JsonObject *data, const SkbPack *pack, GError **error)
{
  g_autofree char *boards = dup_boards(pack, error);
  guint64 terrains = 0;

  if (boards == NULL)
    return FALSE;
  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++)
    if (skb_level_check_playable(skb_pack_get_level(pack, i), NULL))
      terrains |= list_terrains(skb_pack_get_level(pack, i));
  json_object_set_object_member(data, "terrains", describe_terrains(terrains));
  json_object_set_string_member(data, "boards", boards);
  return TRUE;
}
