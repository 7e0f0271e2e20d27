#include "games.h"

SkbPack *
games_make_pack(guint n_levels)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(21);
  SkbPack *pack = skb_pack_new();

  for (guint i = 0; i < n_levels; i++) {
    g_autoptr(SkbLevel) level = i % 2 == 0 ? support_level_new_random_mechanics(random, 9)
                                           : support_level_new_random_ground(random, 9);
    skb_pack_add_level(pack, level);
  }
  return pack;
}

char *
games_dup_text(const SkbPack *pack)
{
  g_autoptr(SkbWriter) writer = skb_writer_new();
  g_autoptr(GBytes) bytes = skb_writer_write_bytes(writer, pack, "levels.skb", NULL);

  g_assert_nonnull(bytes);
  return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

SkpGame *
games_start(const char *text)
{
  SkpError error = {0};
  g_autoptr(SkpPack) pack = skp_pack_new(text, strlen(text), &error);
  SkpGame *game = pack != NULL ? skp_game_new(pack, 0, &error) : NULL;

  g_assert_cmpstr(error.message, ==, "");
  return game;
}

char *
games_dup_board(const SkpGame *game)
{
  GString *text = g_string_new(NULL);
  SkpCell cell;
  SkpPiece piece;

  for (int y = 0; y < skp_game_height(game); y++)
    for (int x = 0; skp_game_cell(game, x, y, &cell); x++)
      g_string_append_printf(text, "%c%c%d%d%d%d ", cell.terrain, cell.goal, cell.is_covered,
                             cell.is_open, cell.is_filled, cell.piece);
  for (int id = 0; skp_game_piece(game, id, &piece); id++)
    g_string_append_printf(text, "%c%d,%d,%d ", piece.glyph, piece.x, piece.y, piece.has_fallen);
  return g_string_free(text, FALSE);
}

char *
games_dup_events(const SkpEvent *events, int count)
{
  static const char *const kinds[] = {"move",  "fall",  "rise", "gate", "attempt",
                                      "block", "plate", "goal", "win"};
  GString *text = g_string_new(NULL);

  for (const SkpEvent *event = events; event < events + count; event++) {
    g_string_append_printf(text, "%s%d %s #%d %d,%d", event > events ? "; " : "", event->wave,
                           kinds[event->kind], event->piece, event->x, event->y);
    if (event->dx != 0 || event->dy != 0)
      g_string_append_printf(text, " by %d,%d", event->dx, event->dy);
    if (event->passage != SKP_PASSAGE_NONE)
      g_string_append_printf(text, " %s %d,%d",
                             event->passage == SKP_PASSAGE_GAP ? "gap" : "portal", event->entry_x,
                             event->entry_y);
    if (event->value != 0)
      g_string_append_printf(text, " = %d", event->value);
  }
  return g_string_free(text, FALSE);
}
