/* Every kind of answer, against a search that tries every move, on small random levels. */

#include "reference.h"
#include "support.h"

#define PAINTED_CHANNEL 2

static const SkbRestrictions bans[SKB_N_MECHANICS] = {
    [SKB_MECHANIC_CHAIN] = {.no_chain = TRUE},
    [SKB_MECHANIC_BOX_ON_SPIKES] = {.no_box_on = 1U << SKB_TERRAIN_SPIKES},
    [SKB_MECHANIC_PUSHER_ON_POST] = {.no_pusher_on = 1U << SKB_TERRAIN_POST},
    [SKB_MECHANIC_SLIDE] = {.no_facts = SKB_FACT_SLIDE},
    [SKB_MECHANIC_PORTAL] = {.no_facts = SKB_FACT_PORTAL},
    [SKB_MECHANIC_FALL] = {.no_facts = SKB_FACT_FALL},
    [SKB_MECHANIC_GATE] = {.no_box_on = 1U << SKB_TERRAIN_GATE,
                           .no_pusher_on = 1U << SKB_TERRAIN_GATE},
};

typedef struct {
  SkbLevel *(*new_level)(GRand *random);
  guint max_positions;
  guint rarity; /* it gets one level for so many plain ones */
  SkbTerrain last_terrain;
  const char *glyphs; /* to paint */
} Family;

static const Family plain = {support_puzzle_new_random, 4000, 1, SKB_TERRAIN_SPIKES, "-#!^$A.a@"};
static const Family mechanics = {support_puzzle_new_mechanics, 800, 2, SKB_TERRAIN_GATE,
                                 "-#!^~%?=|$A.a@"};
static const Family exits = {support_puzzle_new_with_exits, 1500, 2, SKB_TERRAIN_SPIKES, "-#^$.}@"};
static const Family ground = {support_puzzle_new_ground, 800, 2, SKB_TERRAIN_GAP, "-#[/'}$@"};
static const Family *family; /* of the levels that are being checked */

/* How often each answer was checked, so that a run cannot pass by meeting only one kind. */
typedef struct {
  guint seen[SKB_EFFECT_REPAIRS + 1];
  guint seen_pins[SKB_PIN_EFFECT_BREAKS + 1];
} Tally;

typedef void (*Check)(const SkbLevel *level, SupportAnswer truth, Tally *tally);

static SupportAnswer
search(const SkbLevel *level, const SkbRestrictions *ban)
{
  return support_search(level, ban, family->max_positions);
}

static void
check_family(guint32 seed, guint n_solvable, Check check, Tally *tally)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);

  for (guint left = (g_test_slow() ? 30 : 1) * n_solvable / family->rarity; left > 0;) {
    g_autoptr(SkbLevel) level = family->new_level(random);
    g_autofree char *description = support_puzzle_describe(level);
    SupportAnswer truth = search(level, NULL);

    if (truth.verdict == SKB_VERDICT_UNKNOWN)
      continue;
    g_test_message("%s", description);
    check(level, truth, tally);
    left -= truth.verdict == SKB_VERDICT_SOLVED;
  }
}

static Tally
for_random_levels(guint32 seed, guint n_solvable, Check check)
{
  Tally tally = {0};

  family = &plain;
  check_family(seed, n_solvable, check, &tally);
  family = &mechanics;
  check_family(seed, n_solvable, check, &tally);
  family = &exits;
  check_family(seed, n_solvable, check, &tally);
  family = &ground;
  check_family(seed, n_solvable, check, &tally);
  return tally;
}

static void
assert_met_both_answers(Tally tally)
{
  g_assert_cmpuint(tally.seen[SKB_ANSWER_YES], >, 0);
  g_assert_cmpuint(tally.seen[SKB_ANSWER_NO], >, 0);
}

static void
check_necessity(const SkbLevel *level, const SkbRestrictions *ban, SkbAnswer answer,
                const char *without, Tally *tally)
{
  SkbVerdict verdict = search(level, ban).verdict;

  if (verdict == SKB_VERDICT_UNKNOWN)
    return;
  g_assert_cmpint(answer, ==, verdict == SKB_VERDICT_SOLVED ? SKB_ANSWER_NO : SKB_ANSWER_YES);
  g_assert_true(answer == SKB_ANSWER_NO ? support_moves_win(level, ban, without) : !without);
  tally->seen[answer]++;
}

static void
check_needs(const SkbLevel *level, SupportAnswer truth, Tally *tally)
{
  g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, NULL);
  g_autoptr(GArray) parts = skb_level_list_parts(level);
  g_autofree char *solution = NULL;
  guint n_pushes;

  g_assert_cmpint(skb_analysis_find_verdict(analysis, NULL), ==, truth.verdict);
  if (truth.verdict != SKB_VERDICT_SOLVED)
    return;

  for (SkbMechanic mechanic = 0; mechanic < SKB_N_MECHANICS; mechanic++) {
    g_autofree char *without = NULL;
    SkbAnswer answer = skb_analysis_check_need(analysis, mechanic, &without, NULL);
    check_necessity(level, &bans[mechanic], answer, without, tally);
  }
  for (guint i = 0; i < parts->len; i++) {
    SkbPart part = g_array_index(parts, SkbPart, i);
    g_autofree char *without = NULL;

    if (part.kind != SKB_PART_KIND_BOX)
      continue;
    SkbAnswer answer =
        skb_analysis_check_must_move(analysis, part.cell.x, part.cell.y, &without, NULL);
    check_necessity(level, &(SkbRestrictions){.pin_box = TRUE, .pinned = part.cell}, answer,
                    without, tally);
  }
  g_assert_cmpint(skb_analysis_find_fewest(analysis, &n_pushes, &solution, NULL), ==,
                  truth.verdict);
  g_assert_cmpuint(n_pushes, ==, truth.fewest_pushes);
  g_assert_cmpuint(strlen(solution), ==, truth.moves_of_fewest_pushes);
  g_assert_true(support_moves_win(level, NULL, solution));
}

static void
check_difficulty(const SkbLevel *level, SupportAnswer truth, Tally *tally)
{
  g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, NULL);
  g_autoptr(SkbDifficulty) difficulty = skb_analysis_estimate_difficulty(analysis, NULL);

  g_assert_cmpint(difficulty != NULL, ==, truth.verdict == SKB_VERDICT_SOLVED);
  tally->seen[difficulty != NULL ? SKB_ANSWER_YES : SKB_ANSWER_NO]++;
  if (difficulty == NULL)
    return;
  g_assert_true(support_moves_win(level, NULL, skb_difficulty_get_solution(difficulty)));
  g_assert_cmpuint(skb_difficulty_get(difficulty, SKB_MEASURE_PUSHES), ==, truth.fewest_pushes);
}

static void
test_difficulty(void)
{
  assert_met_both_answers(for_random_levels(7, 100, check_difficulty));
}

static void
test_needs(void)
{
  assert_met_both_answers(for_random_levels(1, 120, check_needs));
}

static void
check_matters(const SkbLevel *level, SupportAnswer truth, Tally *tally)
{
  g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, NULL);

  for (SkbTerrain terrain = SKB_TERRAIN_WALL; terrain <= family->last_terrain; terrain++) {
    SkbAnswer answer = skb_analysis_check_matters(analysis, terrain, NULL, NULL);
    g_autoptr(SkbLevel) bare = skb_level_copy(level);

    if (truth.verdict != SKB_VERDICT_SOLVED) {
      g_assert_cmpint(answer, ==, SKB_ANSWER_UNKNOWN);
      continue;
    }
    for (int y = 0; y < skb_level_get_height(bare); y++)
      for (int x = 0; x < skb_level_get_width(bare); x++)
        if (skb_level_get_terrain(bare, x, y) == terrain)
          skb_level_set_terrain(bare, x, y, SKB_TERRAIN_FLOOR);

    SupportAnswer after = skb_level_equal(bare, level) ? truth : search(bare, NULL);
    if (after.verdict == SKB_VERDICT_UNKNOWN)
      continue;
    g_assert_cmpint(answer, ==,
                    after.verdict == truth.verdict && after.fewest_pushes == truth.fewest_pushes
                        ? SKB_ANSWER_NO
                        : SKB_ANSWER_YES);
    tally->seen[answer]++;
  }
}

static void
test_matters(void)
{
  assert_met_both_answers(for_random_levels(2, 80, check_matters));
}

static gboolean
is_worth_trying(const SkbLevel *level, SkbMechanic mechanic)
{
  SkbQuestion question = {SKB_TOPIC_NEED, skb_mechanic_get_name(mechanic)};

  return mechanic < SKB_MECHANIC_SLIDE ||
         skb_question_is_worth_listing(&question, level, (const char *[]){NULL});
}

/* Whether two levels have the same fewest pushes and the same needs. */
static SkbAnswer
play_alike(const SkbLevel *level, const SkbLevel *other)
{
  for (int i = -1; i < SKB_N_MECHANICS; i++) {
    if (i >= 0 && !is_worth_trying(level, i))
      continue;

    SupportAnswer before = search(level, i < 0 ? NULL : &bans[i]);
    SupportAnswer after = search(other, i < 0 ? NULL : &bans[i]);

    if (before.verdict == SKB_VERDICT_UNKNOWN || after.verdict == SKB_VERDICT_UNKNOWN)
      return SKB_ANSWER_UNKNOWN;
    if (before.verdict != after.verdict || (i < 0 && before.fewest_pushes != after.fewest_pushes))
      return SKB_ANSWER_NO;
  }
  return SKB_ANSWER_YES;
}

static void
remove_pieces(SkbLevel *level, SkbPiece piece)
{
  SkbPoint cell;

  while (skb_level_find_piece(level, piece, &cell))
    skb_level_set_piece(level, cell.x, cell.y, SKB_PIECE_NONE);
}

static void
remove_portals(SkbLevel *level, guint channel)
{
  for (int y = 0; y < skb_level_get_height(level); y++)
    for (int x = 0; x < skb_level_get_width(level); x++)
      if (skb_level_get_terrain(level, x, y) == SKB_TERRAIN_PORTAL &&
          skb_level_get_channel(level, x, y) == channel)
        skb_level_set_terrain(level, x, y, SKB_TERRAIN_FLOOR);
}

static guint
count_on_channel(const SkbLevel *level, SkbTerrain terrain, guint channel)
{
  guint count = 0;

  for (int y = 0; y < skb_level_get_height(level); y++)
    for (int x = 0; x < skb_level_get_width(level); x++)
      count += skb_level_get_terrain(level, x, y) == terrain &&
               skb_level_get_channel(level, x, y) == channel;
  return count;
}

static SkbAnswer
is_idle(const SkbLevel *level, SkbPart part)
{
  g_autoptr(SkbLevel) rest = skb_level_copy(level);
  SkbPiece piece = skb_level_get_piece(level, part.cell.x, part.cell.y);
  guint channel = skb_level_get_channel(level, part.cell.x, part.cell.y);

  if (part.kind == SKB_PART_KIND_PLATE &&
      count_on_channel(level, SKB_TERRAIN_PLATE, channel) == 1 &&
      count_on_channel(level, SKB_TERRAIN_GATE, channel) > 0)
    return SKB_ANSWER_NO;
  if (part.kind == SKB_PART_KIND_PORTAL)
    remove_portals(rest, channel);
  else if (part.kind != SKB_PART_KIND_BOX)
    skb_level_set_terrain(rest, part.cell.x, part.cell.y, SKB_TERRAIN_FLOOR);
  else if (piece == SKB_PIECE_CRATE)
    skb_level_set_piece(rest, part.cell.x, part.cell.y, SKB_PIECE_NONE);
  else
    remove_pieces(rest, piece);
  return play_alike(level, rest);
}

static void
check_idle(const SkbLevel *level, SupportAnswer truth, Tally *tally)
{
  g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, NULL);
  g_autoptr(GArray) parts = skb_level_list_parts(level);

  for (guint i = 0; i < parts->len && truth.verdict == SKB_VERDICT_SOLVED; i++) {
    SkbPart part = g_array_index(parts, SkbPart, i);
    SkbAnswer expected = is_idle(level, part);

    if (expected != SKB_ANSWER_UNKNOWN)
      g_assert_cmpint(skb_analysis_check_idle(analysis, &part, NULL), ==, expected);
    tally->seen[expected]++;
  }
}

static void
test_idle(void)
{
  assert_met_both_answers(for_random_levels(3, 30, check_idle));
}

static void
check_trim(const SkbLevel *level, SupportAnswer truth, Tally *tally)
{
  g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, NULL);
  g_autoptr(SkbLevel) trimmed = skb_analysis_trim(analysis, 0, NULL, 0, NULL, NULL, NULL);
  g_autoptr(SkbLevel) walled =
      skb_analysis_trim(analysis, SKB_TRIM_FLAGS_WALL_OFF, NULL, 0, NULL, NULL, NULL);
  g_autoptr(GArray) parts = skb_level_list_parts(trimmed);

  tally->seen[skb_level_equal(level, trimmed) ? SKB_ANSWER_NO : SKB_ANSWER_YES]++;
  if (truth.verdict != SKB_VERDICT_SOLVED) {
    g_assert_true(skb_level_equal(level, trimmed) && skb_level_equal(level, walled));
    return;
  }
  g_assert_cmpint(play_alike(level, trimmed), !=, SKB_ANSWER_NO);
  g_assert_cmpint(play_alike(level, walled), !=, SKB_ANSWER_NO);
  for (guint i = 0; i < parts->len; i++)
    g_assert_cmpint(is_idle(trimmed, g_array_index(parts, SkbPart, i)), !=, SKB_ANSWER_YES);
}

static void
test_trim(void)
{
  assert_met_both_answers(for_random_levels(4, 30, check_trim));
}

typedef struct {
  const SkbLevel *level;
  SupportAnswer truth;
  char glyph;
  Tally *tally;
  guint n_reports;
} Map;

static gboolean
may_share_a_cell(SkbTerrain terrain, SkbPiece piece)
{
  return skb_terrain_admits(terrain, piece) &&
         (terrain != SKB_TERRAIN_PIT || piece != SKB_PIECE_CRATE);
}

static SkbLevel *
dup_painted(const SkbLevel *level, char glyph, int x, int y)
{
  static const char terrains[] = "-#!^~%?=|[/'";
  SkbLevel *copy = skb_level_copy(level);
  SkbTerrain terrain = skb_level_get_terrain(level, x, y);
  gboolean is_goal = glyph == '.' || glyph == '}' || g_ascii_islower(glyph);

  if (strchr(terrains, glyph) != NULL) {
    terrain = strchr(terrains, glyph) - terrains;
    skb_level_set_terrain(copy, x, y, terrain);
    if (skb_terrain_has_channel(terrain))
      skb_level_set_channel(copy, x, y, PAINTED_CHANNEL);
    if (!may_share_a_cell(terrain, skb_level_get_piece(level, x, y)))
      skb_level_set_piece(copy, x, y, SKB_PIECE_NONE);
    if (terrain == SKB_TERRAIN_WALL || terrain == SKB_TERRAIN_GAP)
      skb_level_set_goal(copy, x, y, SKB_GOAL_NONE);
    return copy;
  }
  if (is_goal ? terrain == SKB_TERRAIN_WALL || terrain == SKB_TERRAIN_GAP
              : !may_share_a_cell(terrain, glyph))
    skb_level_set_terrain(copy, x, y, SKB_TERRAIN_FLOOR);
  if (glyph == '@')
    remove_pieces(copy, SKB_PIECE_PUSHER);
  if (is_goal)
    skb_level_set_goal(copy, x, y, g_ascii_toupper(glyph));
  else
    skb_level_set_piece(copy, x, y, glyph);
  return copy;
}

static void
check_effect(const SkbEditOutcome *outcome, gboolean is_final, gpointer data)
{
  Map *map = data;
  g_autoptr(SkbLevel) painted =
      dup_painted(map->level, map->glyph, outcome->cell.x, outcome->cell.y);
  SupportAnswer after = search(painted, NULL);
  SkbEffect expected = SKB_EFFECT_NONE;
  int expected_change = 0;

  map->n_reports += is_final;
  if (!is_final || after.verdict == SKB_VERDICT_UNKNOWN)
    return;
  if (after.verdict != map->truth.verdict)
    expected = after.verdict == SKB_VERDICT_SOLVED ? SKB_EFFECT_REPAIRS : SKB_EFFECT_BREAKS;
  else if (after.verdict == SKB_VERDICT_SOLVED)
    expected_change = (int)after.fewest_pushes - (int)map->truth.fewest_pushes;
  if (expected_change != 0)
    expected = expected_change < 0 ? SKB_EFFECT_SHORTENS : SKB_EFFECT_LENGTHENS;

  if (expected == SKB_EFFECT_REPAIRS)
    expected_change = (int)after.fewest_pushes;

  g_assert_cmpint(outcome->effect, ==, expected);
  g_assert_cmpint(outcome->change, ==, expected_change);
  map->tally->seen[expected]++;
}

static void
check_what_if(const SkbLevel *level, SupportAnswer truth, Tally *tally)
{
  g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, NULL);

  for (const char *glyph = family->glyphs; *glyph != '\0'; glyph++) {
    Map map = {level, truth, *glyph, tally};
    guint n_edits = 0;

    for (int y = 0; y < skb_level_get_height(level); y++) {
      for (int x = 0; x < skb_level_get_width(level); x++) {
        g_autoptr(SkbLevel) painted = dup_painted(level, *glyph, x, y);
        n_edits += !skb_level_equal(level, painted);
      }
    }
    skb_analysis_map_outcomes(analysis, *glyph, PAINTED_CHANNEL, check_effect, &map, NULL);
    g_assert_cmpuint(map.n_reports, ==, n_edits);
  }
}

static void
test_what_if(void)
{
  Tally tally = for_random_levels(5, 6, check_what_if);

  for (SkbEffect effect = SKB_EFFECT_NONE; effect <= SKB_EFFECT_REPAIRS; effect++)
    g_assert_cmpuint(tally.seen[effect], >, 0);
}

typedef struct {
  const SkbLevel *level;
  SkbMechanic pin;
  gboolean is_broken;
  char glyph;
  Tally *tally;
} PinMap;

static void
check_outcome(const SkbEditOutcome *outcome, gboolean is_final, gpointer data)
{
  const PinMap *map = data;
  g_autoptr(SkbLevel) painted =
      dup_painted(map->level, map->glyph, outcome->cell.x, outcome->cell.y);
  SupportAnswer after = search(painted, NULL);
  SkbPinEffect expected = SKB_PIN_EFFECT_NONE;

  if (!is_final || after.verdict == SKB_VERDICT_UNKNOWN)
    return;
  if (after.verdict == SKB_VERDICT_SOLVED) {
    SkbVerdict without = search(painted, &bans[map->pin]).verdict;

    if (without == SKB_VERDICT_UNKNOWN)
      return;
    if ((without == SKB_VERDICT_SOLVED) != map->is_broken)
      expected = map->is_broken ? SKB_PIN_EFFECT_RESTORES : SKB_PIN_EFFECT_BREAKS;
  }
  g_assert_cmpint(outcome->pins, ==, expected);
  g_assert_true(expected == SKB_PIN_EFFECT_NONE || outcome->pin == map->pin);
  if (outcome->effect == SKB_EFFECT_REPAIRS) {
    g_assert_cmpint(outcome->change, ==, after.fewest_pushes);
    g_assert_false(outcome->is_upper_bound);
  }
  map->tally->seen[outcome->effect]++;
  map->tally->seen_pins[expected]++;
}

static void
check_pins(const SkbLevel *level, SupportAnswer truth, Tally *tally)
{
  for (SkbMechanic pin = 0; pin < SKB_N_MECHANICS; pin++) {
    if (!is_worth_trying(level, pin))
      continue;

    g_autoptr(SkbLevel) pinned = skb_level_copy(level);
    skb_level_set_pinned(pinned, pin, TRUE);

    g_autoptr(SkbAnalysis) analysis = skb_analysis_new(pinned, NULL);
    SkbVerdict without = search(level, &bans[pin]).verdict;
    for (const char *glyph = "-#!"; *glyph != '\0' && without != SKB_VERDICT_UNKNOWN; glyph++) {
      PinMap map = {pinned, pin, without == SKB_VERDICT_SOLVED, *glyph, tally};
      skb_analysis_map_outcomes(analysis, *glyph, PAINTED_CHANNEL, check_outcome, &map, NULL);
    }
  }
}

static void
test_pins(void)
{
  Tally tally = for_random_levels(6, 4, check_pins);

  g_assert_cmpuint(tally.seen[SKB_EFFECT_REPAIRS], >, 0);
  g_assert_cmpuint(tally.seen_pins[SKB_PIN_EFFECT_BREAKS], >, 0);
  g_assert_cmpuint(tally.seen_pins[SKB_PIN_EFFECT_RESTORES], >, 0);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/exhaustive/needs", test_needs);
  g_test_add_func("/exhaustive/difficulty", test_difficulty);
  g_test_add_func("/exhaustive/matters", test_matters);
  g_test_add_func("/exhaustive/idle", test_idle);
  g_test_add_func("/exhaustive/trim", test_trim);
  g_test_add_func("/exhaustive/what-if", test_what_if);
  g_test_add_func("/exhaustive/pins", test_pins);
  return g_test_run();
}
