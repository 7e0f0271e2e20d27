/* Random puzzles. Goals go where random play leaves the boxes, so the level can be won; then a
 * small change often spoils it, in a way that takes a search to see. */

#include "reference.h"
#include "support.h"

static SkbPoint
random_cell(GRand *random, const SkbLevel *level)
{
  int x = g_rand_int_range(random, 0, skb_level_get_width(level));
  return (SkbPoint){x, g_rand_int_range(random, 0, skb_level_get_height(level))};
}

static gboolean
place(SkbLevel *level, SkbPoint at, SkbPiece piece)
{
  if (!skb_level_contains(level, at.x, at.y) ||
      skb_level_get_piece(level, at.x, at.y) != SKB_PIECE_NONE ||
      !skb_terrain_admits(skb_level_get_terrain(level, at.x, at.y), piece))
    return FALSE;
  skb_level_set_piece(level, at.x, at.y, piece);
  return TRUE;
}

static void
scatter(GRand *random, SkbLevel *level, SkbTerrain terrain, int n)
{
  for (int i = 0; i < n; i++) {
    SkbPoint at = random_cell(random, level);
    SkbPiece piece = skb_level_get_piece(level, at.x, at.y);
    if (piece == SKB_PIECE_NONE || skb_terrain_admits(terrain, piece))
      skb_level_set_terrain(level, at.x, at.y, terrain);
  }
}

static void
add_box(GRand *random, SkbLevel *level, SkbPiece piece)
{
  SkbPoint at = random_cell(random, level);

  place(level, at, piece);
  for (int i = piece == SKB_PIECE_CRATE ? 0 : g_rand_int_range(random, 0, 3); i > 0; i--) {
    int gap = g_rand_int_range(random, 0, 5) == 0 ? 2 : 1;
    int dx, dy;
    skb_direction_get_offset(g_rand_int_range(random, 0, 4), &dx, &dy);
    at = (SkbPoint){at.x + dx * gap, at.y + dy * gap};
    place(level, at, piece);
  }
}

static void
add_goals(GRand *random, SkbLevel *level, gboolean classic)
{
  g_autoptr(SkbGame) game = skb_game_new(level, NULL);
  double kept = classic || g_rand_boolean(random) ? 1 : 0.6;
  double lettered = g_rand_int_range(random, 0, 3) / 2.0;

  for (int i = g_rand_int_range(random, 10, 150); i > 0; i--)
    skb_game_move(game, g_rand_int_range(random, 0, 4));
  for (int y = 0; y < skb_level_get_height(level); y++) {
    for (int x = 0; x < skb_level_get_width(level); x++) {
      SkbPiece piece = skb_game_get_piece(game, x, y);
      if (skb_piece_is_box(piece) && g_rand_double(random) < kept)
        skb_level_set_goal(level, x, y,
                           skb_piece_is_letter(piece) && g_rand_double(random) < lettered
                               ? piece
                               : SKB_GOAL_PLAIN);
    }
  }
}

static void
spoil(GRand *random, SkbLevel *level, gboolean classic)
{
  SkbPoint at = random_cell(random, level);
  SkbPoint pusher;

  skb_level_find_piece(level, SKB_PIECE_PUSHER, &pusher);
  if (g_rand_boolean(random) && place(level, at, SKB_PIECE_PUSHER))
    skb_level_set_piece(level, pusher.x, pusher.y, SKB_PIECE_NONE);
  else if (skb_level_get_goal(level, at.x, at.y) == SKB_GOAL_NONE &&
           skb_level_get_piece(level, at.x, at.y) == SKB_PIECE_NONE)
    skb_level_set_terrain(level, at.x, at.y,
                          classic ? SKB_TERRAIN_WALL : g_rand_int_range(random, 1, 4));
}

static SkbLevel *
draft(GRand *random, gboolean classic)
{
  int width = g_rand_int_range(random, 4, 7);
  SkbLevel *level = skb_level_new(width, g_rand_int_range(random, 3, 6) + classic);

  skb_level_set_push_limit(level, classic ? 1 : g_rand_int_range(random, 0, 4));
  place(level, random_cell(random, level), SKB_PIECE_PUSHER);
  scatter(random, level, SKB_TERRAIN_WALL, g_rand_int_range(random, 0, classic ? 8 : 4));
  if (!classic) {
    scatter(random, level, SKB_TERRAIN_POST, g_rand_int_range(random, 0, 3));
    scatter(random, level, SKB_TERRAIN_SPIKES, g_rand_int_range(random, 0, 3));
  }
  for (int i = g_rand_int_range(random, 2, 6); i > 0; i--)
    add_box(random, level, classic || g_rand_boolean(random) ? SKB_PIECE_CRATE : 'A' + i - 1);
  add_goals(random, level, classic);
  for (int i = g_rand_int_range(random, 2, 14); i > 0; i--)
    spoil(random, level, classic);
  return level;
}

static SkbLevel *
puzzle_new(GRand *random, gboolean classic)
{
  for (;;) {
    g_autoptr(SkbLevel) level = draft(random, classic);
    g_autoptr(SkbGame) game = skb_game_new(level, NULL);
    if (!skb_game_is_solved(game))
      return g_steal_pointer(&level);
  }
}

SkbLevel *
support_puzzle_new_random(GRand *random)
{
  return puzzle_new(random, FALSE);
}

SkbLevel *
support_puzzle_new_classic(GRand *random)
{
  return puzzle_new(random, TRUE);
}

static SkbLevel *
draft_with_mechanics(GRand *random)
{
  SkbLevel *level = support_level_new_random_mechanics(random, 6);

  for (int y = 0; y < skb_level_get_height(level); y++)
    for (int x = 0; x < skb_level_get_width(level); x++)
      skb_level_set_goal(level, x, y, SKB_GOAL_NONE);
  add_goals(random, level, FALSE);
  for (int i = g_rand_int_range(random, 0, 6); i > 0; i--)
    spoil(random, level, FALSE);
  return level;
}

SkbLevel *
support_puzzle_new_mechanics(GRand *random)
{
  for (;;) {
    g_autoptr(SkbLevel) level = draft_with_mechanics(random);
    g_autoptr(SkbGame) game = skb_game_new(level, NULL);
    g_autoptr(GPtrArray) problems = skb_level_find_problems(level);

    if (game != NULL && !skb_game_is_solved(game) &&
        (problems->len == 0 || skb_problem_get_severity(problems->pdata[0]) != SKB_SEVERITY_ERROR))
      return g_steal_pointer(&level);
  }
}

/* Goals go where play leaves some boxes, and exits anywhere. */
static void
add_goals_and_exits(GRand *random, SkbLevel *level, gboolean classic)
{
  int n_exits = g_rand_int_range(random, classic, 3);

  for (int y = 0; y < skb_level_get_height(level); y++)
    for (int x = 0; x < skb_level_get_width(level); x++)
      skb_level_set_goal(level, x, y, SKB_GOAL_NONE);
  if (n_exits == 0 || classic || g_rand_int_range(random, 0, 3) > 0)
    add_goals(random, level, classic);
  for (; n_exits > 0; n_exits--) {
    SkbPoint at = random_cell(random, level);
    if (skb_level_get_goal(level, at.x, at.y) == SKB_GOAL_NONE)
      skb_level_set_goal(level, at.x, at.y, SKB_GOAL_EXIT);
  }
}

SkbLevel *
support_puzzle_new_with_exits(GRand *random)
{
  gboolean classic = g_rand_int_range(random, 0, 3) == 0;
  SkbLevel *level = puzzle_new(random, classic);

  add_goals_and_exits(random, level, classic);
  for (int i = g_rand_int_range(random, 2, 14); i > 0; i--)
    spoil(random, level, classic);
  return level;
}

SkbLevel *
support_puzzle_new_ground(GRand *random)
{
  SkbLevel *level = support_level_new_random_ground(random, 6);

  add_goals_and_exits(random, level, FALSE);
  return level;
}

SkbLevel *
support_puzzle_new_posts_and_spikes(GRand *random)
{
  SkbLevel *level = puzzle_new(random, TRUE);

  scatter(random, level, SKB_TERRAIN_POST, g_rand_int_range(random, 0, 3));
  scatter(random, level, SKB_TERRAIN_SPIKES, g_rand_int_range(random, 0, 3));
  return level;
}

static void
put_on_bare_floor(GRand *random, SkbLevel *level, SkbTerrain terrain)
{
  for (int n_tries = 0; n_tries < 100; n_tries++) {
    SkbPoint at = random_cell(random, level);
    SkbPiece piece = skb_level_get_piece(level, at.x, at.y);

    if (skb_level_get_terrain(level, at.x, at.y) == SKB_TERRAIN_FLOOR &&
        (piece == SKB_PIECE_NONE ||
         (terrain != SKB_TERRAIN_PIT && skb_terrain_admits(terrain, piece)))) {
      skb_level_set_terrain(level, at.x, at.y, terrain);
      return;
    }
  }
}

SkbLevel *
support_puzzle_new_crates_on_any_terrain(GRand *random)
{
  static const SkbTerrain pairs[][2] = {
      {SKB_TERRAIN_PORTAL, SKB_TERRAIN_PORTAL}, {SKB_TERRAIN_ICE, SKB_TERRAIN_ICE},
      {SKB_TERRAIN_ICE, SKB_TERRAIN_ICE},       {SKB_TERRAIN_PIT, SKB_TERRAIN_ICE},
      {SKB_TERRAIN_PIT, SKB_TERRAIN_POST},      {SKB_TERRAIN_PLATE, SKB_TERRAIN_GATE},
      {SKB_TERRAIN_RAMP, SKB_TERRAIN_LEDGE},    {SKB_TERRAIN_LEDGE, SKB_TERRAIN_LEDGE},
      {SKB_TERRAIN_GAP, SKB_TERRAIN_SPIKES},    {SKB_TERRAIN_GAP, SKB_TERRAIN_GAP},
  };
  SkbLevel *level = puzzle_new(random, TRUE);

  for (gsize i = 0; i < G_N_ELEMENTS(pairs); i++) {
    if (g_rand_int_range(random, 0, 4) == 0) {
      put_on_bare_floor(random, level, pairs[i][0]);
      put_on_bare_floor(random, level, pairs[i][1]);
    }
  }

  g_autoptr(SkbGame) game = skb_game_new(level, NULL);
  if (game == NULL)
    return level;
  for (int y = 0; y < skb_level_get_height(level); y++)
    for (int x = 0; x < skb_level_get_width(level); x++)
      skb_level_set_goal(level, x, y, SKB_GOAL_NONE);
  if (g_rand_int_range(random, 0, 4) == 0)
    add_goals_and_exits(random, level, TRUE);
  else
    add_goals(random, level, TRUE);
  for (int i = g_rand_int_range(random, 0, 4); i > 0; i--)
    spoil(random, level, TRUE);
  return level;
}

char *
support_puzzle_describe(const SkbLevel *level)
{
  GString *rows = g_string_new(NULL);
  g_autoptr(GString) hidden = g_string_new(NULL);

  for (int y = 0; y < skb_level_get_height(level); y++) {
    g_string_append(rows, y > 0 ? "\n" : "");
    for (int x = 0; x < skb_level_get_width(level); x++) {
      SkbGoal goal = skb_level_get_goal(level, x, y);
      SkbTerrain terrain = skb_level_get_terrain(level, x, y);
      char glyph = skb_level_get_glyph(level, x, y);

      g_string_append_c(rows, glyph);
      if (goal != SKB_GOAL_NONE && glyph != skb_goal_get_glyph(goal))
        g_string_append_printf(hidden, " %d,%d=%c", x, y, skb_goal_get_glyph(goal));
      if (terrain != SKB_TERRAIN_FLOOR && glyph != skb_terrain_get_glyph(terrain))
        g_string_append_printf(hidden, " %d,%d=%c", x, y, skb_terrain_get_glyph(terrain));
      if (skb_level_get_channel(level, x, y) > 1)
        g_string_append_printf(hidden, " %d,%d=%u", x, y, skb_level_get_channel(level, x, y));
    }
  }
  g_string_append_printf(rows, ";%s (limit %u)", hidden->str, skb_level_get_push_limit(level));
  for (SkbPiece letter = 'A'; letter <= 'Z'; letter++)
    if (skb_level_get_weight(level, letter) > 1)
      g_string_append_printf(rows, " %c=%u", letter, skb_level_get_weight(level, letter));
  return g_string_free(rows, FALSE);
}
