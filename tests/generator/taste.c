#include "taste.h"

static const struct {
  const char *need;
  const char *of_box;
  SkbTerrain terrain;
} needs[] = {
    {"box-on-spikes", "box-on-spikes", SKB_TERRAIN_SPIKES},
    {"pusher-on-post", "pusher-on-post", SKB_TERRAIN_POST},
    {"slide", "slide:box", SKB_TERRAIN_ICE},
    {"portal", "portal:box", SKB_TERRAIN_PORTAL},
    {"fall", "fall", SKB_TERRAIN_PIT},
    {"gate", "gate:box", SKB_TERRAIN_GATE},
    {"squeeze", "squeeze:box", SKB_TERRAIN_GAP},
    {"climb", "climb:box", SKB_TERRAIN_LEDGE},
    {"drop", "drop:box", SKB_TERRAIN_LEDGE},
};

gboolean
taste_starts_clean(const SkbLevel *level)
{
  int width = skb_level_get_width(level);

  for (int i = 0; i < width * skb_level_get_height(level); i++) {
    int x = i % width, y = i / width;
    SkbTerrain terrain = skb_level_get_terrain(level, x, y);
    int n_portals = 0;

    for (int j = 0; j < 9; j++)
      n_portals += skb_level_get_terrain(level, x + j % 3 - 1, y + j / 3 - 1) == SKB_TERRAIN_PORTAL;
    if ((terrain == SKB_TERRAIN_PORTAL && n_portals > 1) ||
        (skb_level_get_goal(level, x, y) != SKB_GOAL_NONE &&
         (terrain != SKB_TERRAIN_FLOOR || skb_level_get_piece(level, x, y) != SKB_PIECE_NONE)))
      return FALSE;
  }
  return TRUE;
}

gboolean
taste_has_legible_goals(const SkbLevel *level)
{
  g_autoptr(SkbGame) game = skb_game_new(level, NULL);
  int width = skb_level_get_width(level);
  guint on_goals = 0, off_goals = 0;

  skb_game_replay(game, skb_level_get_solution(level));
  for (int i = 0; i < width * skb_level_get_height(level); i++) {
    SkbGoal goal = skb_level_get_goal(level, i % width, i / width);
    SkbPiece piece = skb_game_get_piece(game, i % width, i / width);

    if (goal == SKB_GOAL_PLAIN && piece != SKB_PIECE_CRATE)
      return FALSE;
    if (piece >= 'A' && piece <= 'Z')
      *(goal == piece ? &on_goals : &off_goals) |= 1U << (piece - 'A');
  }
  return (on_goals & off_goals) == 0;
}

gboolean
taste_need_matters(const SkbLevel *level, const char *need)
{
  g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS(needs); i++)
    if (g_str_equal(need, needs[i].need))
      return skb_analysis_check_pin(analysis, needs[i].of_box, NULL, NULL) == SKB_ANSWER_YES &&
             skb_analysis_check_matters(analysis, needs[i].terrain, NULL, NULL) == SKB_ANSWER_YES;
  return skb_analysis_check_pin(analysis, need, NULL, NULL) == SKB_ANSWER_YES;
}
