#include "support.h"

static void
add_glyph(SkbLevel *level, int x, int y, char glyph)
{
  static const char terrains[] = "-#!^~%?=|[/'";
  const char *terrain = strchr(terrains, glyph);

  if (glyph == '*' || glyph == '+') {
    skb_level_set_goal(level, x, y, SKB_GOAL_PLAIN);
    skb_level_set_piece(level, x, y, glyph == '*' ? SKB_PIECE_CRATE : SKB_PIECE_PUSHER);
  } else if (glyph == '.' || glyph == '}' || g_ascii_islower(glyph)) {
    skb_level_set_goal(level, x, y, (guchar)g_ascii_toupper(glyph));
  } else if (terrain != NULL) {
    skb_level_set_terrain(level, x, y, terrain - terrains);
  } else if (g_ascii_isdigit(glyph)) {
    skb_level_set_channel(level, x, y, glyph - '0');
  } else if (glyph != ' ') {
    skb_level_set_piece(level, x, y, (guchar)glyph);
  }
}

static void
add_hidden(SkbLevel *level, const char *list)
{
  g_auto(GStrv) items = g_strsplit(list, " ", -1);

  for (char **item = items; *item != NULL; item++) {
    g_auto(GStrv) parts = g_strsplit_set(*item, ",=", 3);
    g_assert_cmpuint(g_strv_length(parts), ==, 3);
    for (const char *glyph = parts[2]; *glyph != '\0'; glyph++)
      add_glyph(level, (int)g_ascii_strtoll(parts[0], NULL, 10),
                (int)g_ascii_strtoll(parts[1], NULL, 10), *glyph);
  }
}

SkbLevel *
support_level_new(const char *rows)
{
  g_auto(GStrv) parts = g_strsplit(rows, ";", 2);
  g_auto(GStrv) lines =
      g_strsplit(g_strchomp(parts[0]), strchr(rows, '\n') != NULL ? "\n" : "|", -1);
  int width = 0;

  for (char **line = lines; *line != NULL; line++)
    width = MAX(width, (int)strlen(*line));

  SkbLevel *level = skb_level_new(width, (int)g_strv_length(lines));
  for (int y = 0; lines[y] != NULL; y++)
    for (int x = 0; lines[y][x] != '\0'; x++)
      add_glyph(level, x, y, lines[y][x]);
  if (parts[1] != NULL)
    add_hidden(level, g_strstrip(parts[1]));
  return level;
}

char *
support_level_dup_rows(const SkbLevel *level)
{
  GString *rows = g_string_new(NULL);

  for (int y = 0; y < skb_level_get_height(level); y++) {
    if (y > 0)
      g_string_append_c(rows, '|');
    for (int x = 0; x < skb_level_get_width(level); x++)
      g_string_append_c(rows, skb_level_get_glyph(level, x, y));
  }
  return g_string_free(rows, FALSE);
}

static char
pick(GRand *random, const char *glyphs)
{
  return glyphs[g_rand_int_range(random, 0, (int)strlen(glyphs))];
}

/* Tiles often take a neighbour's letter, so that boxes have shapes that hook into each other. */
static SkbPiece
random_tile(GRand *random, const SkbLevel *level, int x, int y)
{
  SkbPiece neighbour = g_rand_boolean(random) ? skb_level_get_piece(level, x - 1, y)
                                              : skb_level_get_piece(level, x, y - 1);
  if (skb_piece_is_letter(neighbour) && g_rand_boolean(random))
    return neighbour;
  return (guchar)pick(random, "$$$$ABCDEFGZ");
}

SkbLevel *
support_level_new_random(GRand *random, int max_side)
{
  int width = g_rand_int_range(random, 1 + max_side / 3, max_side + 1);
  int height = g_rand_int_range(random, 1 + max_side / 3, max_side + 1);
  double crowding = g_rand_double_range(random, 0.1, 0.45);
  SkbLevel *level = skb_level_new(width, height);

  for (int y = 0; y < height; y++) {
    for (int x = 0; x < width; x++) {
      add_glyph(level, x, y, pick(random, "#!^^------------------------------"));
      add_glyph(level, x, y, pick(random, "..abz                             "));
      if (g_rand_double(random) < crowding &&
          skb_terrain_admits(skb_level_get_terrain(level, x, y), SKB_PIECE_CRATE))
        skb_level_set_piece(level, x, y, random_tile(random, level, x, y));
    }
  }

  int x = g_rand_int_range(random, 0, width);
  int y = g_rand_int_range(random, 0, height);
  add_glyph(level, x, y, pick(random, "!-------"));
  add_glyph(level, x, y, '@');
  skb_level_set_push_limit(level, pick(random, "00000123") - '0');
  return level;
}

static void
scatter_mechanics(GRand *random, SkbLevel *level)
{
  static const char *const mixes[] = {"~~~~~~~-", "~~~%--", "%---", "~=|---", "~~~%=|---", "-"};
  const char *mix = mixes[g_rand_int_range(random, 0, G_N_ELEMENTS(mixes))];
  int width = skb_level_get_width(level), height = skb_level_get_height(level);

  for (int i = 0; i < width * height; i++) {
    int x = i % width, y = i / width;
    if (skb_level_get_terrain(level, x, y) != SKB_TERRAIN_FLOOR)
      continue;
    add_glyph(level, x, y, pick(random, mix));
    if (skb_level_get_terrain(level, x, y) == SKB_TERRAIN_PIT)
      skb_level_set_piece(level, x, y, SKB_PIECE_NONE);
    if (skb_level_get_channel(level, x, y) != 0)
      add_glyph(level, x, y, pick(random, "1123"));
  }
  for (int i = 2 * g_rand_int_range(random, *mix == '-', 3); i > 0; i--) {
    int x = g_rand_int_range(random, 0, width), y = g_rand_int_range(random, 0, height);
    add_glyph(level, x, y, '?');
    skb_level_set_channel(level, x, y, (i + 1) / 2);
  }
  skb_level_set_weight(level, 'A', pick(random, "1123") - '0');
}

SkbLevel *
support_level_new_random_mechanics(GRand *random, int max_side)
{
  for (;;) {
    g_autoptr(SkbLevel) level = support_level_new_random(random, max_side);
    scatter_mechanics(random, level);
    if (skb_level_check_playable(level, NULL))
      return g_steal_pointer(&level);
  }
}

static void
scatter_ground(GRand *random, SkbLevel *level)
{
  static const char *const mixes[] = {"[[[[/---", "[/------", "'-----", "[[/'----", "-"};
  const char *mix = mixes[g_rand_int_range(random, 0, G_N_ELEMENTS(mixes))];
  int width = skb_level_get_width(level), height = skb_level_get_height(level);

  for (int i = 0; i < width * height; i++) {
    int x = i % width, y = i / width;
    char glyph = pick(random, mix);
    if (glyph != '-' && skb_level_get_terrain(level, x, y) != SKB_TERRAIN_PORTAL &&
        (glyph != '\'' || skb_level_get_piece(level, x, y) == SKB_PIECE_NONE))
      add_glyph(level, x, y, glyph);
  }
  for (int i = g_rand_int_range(random, 0, 3); i > 0; i--) {
    int x = g_rand_int_range(random, 0, width);
    add_glyph(level, x, g_rand_int_range(random, 0, height), '}');
  }
}

SkbLevel *
support_level_new_random_ground(GRand *random, int max_side)
{
  SkbLevel *level = g_rand_boolean(random) ? support_level_new_random_mechanics(random, max_side)
                                           : support_level_new_random(random, max_side);
  scatter_ground(random, level);
  return level;
}

char *
support_problems_dup_codes(const GPtrArray *problems)
{
  GString *codes = g_string_new(NULL);

  for (guint i = 0; i < problems->len; i++) {
    const SkbProblem *problem = g_ptr_array_index(problems, i);
    SkbPoint cell;
    g_string_append_printf(codes, "%s%s", i > 0 ? " " : "", skb_problem_get_code(problem));
    if (skb_problem_get_cell(problem, &cell))
      g_string_append_printf(codes, "@%d,%d", cell.x, cell.y);
  }
  return g_string_free(codes, FALSE);
}
