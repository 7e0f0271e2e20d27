#include "config.h"

#include "formats/classic/skb-classic-private.h"
#include "formats/common/skb-board-private.h"
#include "model/skb-format-version-private.h"
#include "model/skb-pin-private.h"

#include <glib/gi18n-lib.h>

static gboolean
check_cell(const SkbWriter *writer, const SkbPack *pack, guint index, int x, int y, GError **error)
{
  SkbCell cell = *skb_level_cell(skb_pack_get_level(pack, index), x, y);
  char under[SKB_UNDER_SIZE];

  if (skb_piece_is_letter(cell.piece))
    return skb_writer_refuse(writer, pack, index, error,
                             _("Classic Sokoban cannot hold the lettered box %c at %d,%d"),
                             cell.piece, x, y);
  if (skb_piece_is_letter(cell.goal))
    return skb_writer_refuse(writer, pack, index, error,
                             _("Classic Sokoban cannot hold the goal for the letter %c at %d,%d"),
                             cell.goal, x, y);
  if (cell.goal == SKB_GOAL_EXIT)
    return skb_writer_refuse(writer, pack, index, error,
                             _("Classic Sokoban cannot hold the exit at %d,%d"), x, y);
  if (cell.terrain != SKB_TERRAIN_FLOOR && cell.terrain != SKB_TERRAIN_WALL)
    return skb_writer_refuse(writer, pack, index, error,
                             /* Translators: %s is a terrain's name, such as “Spikes”. */
                             _("Classic Sokoban cannot hold the terrain “%s” at %d,%d"),
                             skb_terrain_get_label(cell.terrain), x, y);
  if (skb_board_get_under(cell, under))
    return skb_writer_refuse(writer, pack, index, error,
                             _("Classic Sokoban cannot hold something in the wall at %d,%d"), x, y);
  return TRUE;
}

gboolean
skb_classic_check(SkbWriter *writer, const SkbPack *pack, guint index, GError **error)
{
  const SkbLevel *level = skb_pack_get_level(pack, index);

  for (int y = 0; y < level->height; y++)
    for (int x = 0; x < level->width; x++)
      if (!check_cell(writer, pack, index, x, y, error))
        return FALSE;

  SkbLevelUses uses = skb_level_get_uses(level);
  if (uses.move_lists)
    skb_writer_lose(writer, _("Classic Sokoban does not keep the levels’ move lists."));
  if (uses.weights)
    return skb_writer_refuse(writer, pack, index, error, _("Classic Sokoban cannot hold weights"));

  g_auto(GStrv) needs = skb_level_split_needs(level);
  for (char **need = needs; *need != NULL; need++)
    if (skb_pin_get_version(*need) > SKB_FIRST_VERSION)
      return skb_writer_refuse(writer, pack, index, error,
                               _("Classic Sokoban cannot hold the need “%s”"), *need);

  if (level->push_limit == 0)
    return skb_writer_refuse(
        writer, pack, index, error,
        _("Classic Sokoban has a push limit of 1, and this level has none; set it in the level’s details, or with --push-limit 1"));
  if (level->push_limit != 1)
    return skb_writer_refuse(
        writer, pack, index, error,
        _("Classic Sokoban has a push limit of 1, and this level’s is %u; change it in the level’s details, or with --push-limit 1"),
        level->push_limit);
  return TRUE;
}

gboolean
skb_classic_reaches_right_edge(const SkbLevel *level)
{
  for (int y = 0; y < level->height; y++)
    if (skb_level_get_glyph(level, level->width - 1, y) != '-')
      return TRUE;
  return FALSE;
}

void
skb_classic_append_row(GString *out, const SkbLevel *level, int y, char floor, gboolean trim)
{
  gsize start = out->len;

  skb_board_append_row(out, level, y);
  while (trim && out->len > start && out->str[out->len - 1] == '-')
    g_string_truncate(out, out->len - 1);
  g_strdelimit(out->str + start, "-", floor);
}
