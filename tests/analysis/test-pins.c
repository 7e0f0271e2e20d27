/* Pins that state a level's idea. */

#include "reference.h"
#include "support.h"

#include <json-glib/json-glib.h>

static gboolean
avoids(const SkbLevel *level, const char *pin, const char *moves)
{
  g_autoptr(SkbLevel) pinned = skb_level_copy(level);

  skb_level_set_needs(pinned, pin);
  g_auto(GStrv) avoided = skb_level_list_avoided_pins(pinned, moves, NULL);
  return avoided[0] != NULL;
}

/* Without a time limit, so that no answer depends on the machine. */
static SkbAnalysis *
analysis_new(const SkbLevel *level)
{
  g_autoptr(SkbSolver) solver = skb_solver_new();

  skb_solver_set_time_limit(solver, 0);
  return skb_analysis_new(level, solver);
}

/* One with few boxes, since a proof sees every position. */
static SkbLevel *
make_small_level(SkbLevel *(*maker)(GRand *), GRand *random)
{
  for (;;) {
    g_autoptr(SkbLevel) level = maker(random);
    g_autoptr(SkbGame) game = skb_game_new(level, NULL);

    if (game == NULL || skb_game_get_n_boxes(game) <= 5)
      return g_steal_pointer(&level);
  }
}

static SkbAnswer
judge(const SkbLevel *level, const char *pin)
{
  g_autoptr(SkbAnalysis) analysis = analysis_new(level);
  g_autofree char *without = NULL;
  SkbAnswer answer = skb_analysis_check_pin(analysis, pin, &without, NULL);

  if (answer == SKB_ANSWER_NO)
    g_assert_true(avoids(level, pin, without));
  else
    g_assert_null(without);
  return answer;
}

static void
test_known_answers(void)
{
  g_autofree char *text = NULL;

  g_assert_true(g_file_get_contents(
      g_test_get_filename(G_TEST_DIST, "analysis", "pins.jsonl", NULL), &text, NULL, NULL));
  g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
  g_assert_cmpuint(g_strv_length(lines), ==, 205);
  for (char **line = lines; *line != NULL; line++) {
    g_autoptr(JsonNode) node = json_from_string(*line, NULL);
    JsonObject *known = json_node_get_object(node);
    const char *name = json_object_get_string_member(known, "pack");
    g_autoptr(SkbPack) pack =
        skb_pack_load(g_test_get_filename(G_TEST_DIST, "solver", "moves", name, NULL), NULL);
    const SkbLevel *level =
        skb_pack_get_level(pack, json_object_get_int_member(known, "level") - 1);

    g_test_message("%s", *line);
    g_assert_cmpint(judge(level, json_object_get_string_member(known, "pin")), ==,
                    json_object_get_boolean_member(known, "holds") ? SKB_ANSWER_YES
                                                                   : SKB_ANSWER_NO);
  }
}

/* A fact that is said twice means the same, but goes to the other search. */
static void
test_mechanics_agree_with_their_facts(void)
{
  static SkbLevel *(*const makers[])(GRand *) = {
      support_puzzle_new_random, support_puzzle_new_mechanics, support_puzzle_new_with_exits,
      support_puzzle_new_ground};
  g_autoptr(GRand) random = g_rand_new_with_seed(23);
  guint n_needed = 0;

  for (guint i = 0; i < 200; i++) {
    g_autoptr(SkbLevel) level = make_small_level(makers[i % G_N_ELEMENTS(makers)], random);

    for (SkbMechanic mechanic = 0; mechanic < SKB_N_MECHANICS; mechanic++) {
      const char *name = skb_mechanic_get_name(mechanic);
      g_autofree char *twice = g_strconcat(name, "+", name, NULL);
      SkbAnswer answer = judge(level, name);

      g_assert_cmpint(judge(level, twice), ==, answer);
      n_needed += answer == SKB_ANSWER_YES;
    }
  }
  g_assert_cmpuint(n_needed, >, 10);
}

static void
test_small_levels(void)
{
  static const struct {
    const char *rows;
    const char *pin;
    SkbAnswer answer;
  } cases[] = {
      {"@-$.", "at:pusher:1:0..move:crate", SKB_ANSWER_YES},
      {"@-$.", "move:crate..at:pusher:1:0", SKB_ANSWER_NO},
      {"@-$.", "at:pusher:2:0..move:crate", SKB_ANSWER_NO}, /* one move is not before itself */
      {"@-$.", "at:pusher:0:0", SKB_ANSWER_NO},             /* to start there is no step */
      {"@-$.", "at:box:2147483647:2147483647", SKB_ANSWER_NO},
      {"#####|#####|##@$.", "at:crate:4:2", SKB_ANSWER_YES},
      {"@A$.", "push:A:crate+push:pusher:A+chain", SKB_ANSWER_YES},
      {"@A$.", "push:pusher:crate", SKB_ANSWER_NO},
      {"@AA.", "push:A:A", SKB_ANSWER_NO},
      {"@A-.", "move:crate", SKB_ANSWER_NO},
      {"-----|@A-B.|-----", "move:B..move:A", SKB_ANSWER_NO},
      {"-----|@B-A.|-----", "move:B..move:A", SKB_ANSWER_NO},
      {"@-}-", "at:pusher:3:0", SKB_ANSWER_NO},
      {"@/[-}", "climb:pusher..drop:pusher", SKB_ANSWER_YES},
      {"@/[/}", "drop", SKB_ANSWER_NO},
      {"@$#.", "move", SKB_ANSWER_UNKNOWN},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SkbLevel) level = support_level_new(cases[i].rows);

    g_test_message("%s %s", cases[i].rows, cases[i].pin);
    g_assert_cmpint(judge(level, cases[i].pin), ==, cases[i].answer);
  }
}

static void
assert_problems(const char *needs, GCancellable *cancellable, const char *expected)
{
  g_autoptr(SkbLevel) level = support_level_new("@A$.");

  skb_level_set_needs(level, needs);
  g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, NULL);
  g_autoptr(GPtrArray) problems = skb_analysis_check_pins(analysis, cancellable);
  g_autofree char *codes = support_problems_dup_codes(problems);
  g_assert_cmpstr(codes, ==, expected);
}

static void
test_problems(void)
{
  g_auto(GStrv) no_pins = g_strsplit(
      "+ .. : move+ +move move.. ..move move...move move..move..move move: move:a move:AB chain:A "
      "move:A:B push push:A push:A: at:A:1 at:A:-1:0 at:A:1:x at:A:1:2:3 at:A:0:99999999999 Move",
      " ", -1);
  g_autoptr(GCancellable) cancelled = g_cancellable_new();

  g_cancellable_cancel(cancelled);
  assert_problems("chain push:A:crate", NULL, "");
  assert_problems("fall:A move:A fall:A", NULL, "need-broken");
  assert_problems("move:A", cancelled, "need-unproved");
  for (char **word = no_pins; *word != NULL; word++)
    assert_problems(*word, NULL, "need-unknown");
}

static void
test_answers_are_offered_and_merged(void)
{
  g_autoptr(SkbLevel) level = support_level_new("@-$.|----");

  skb_level_set_needs(level, "move:crate at:pusher:1:1");
  g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, NULL);
  skb_analysis_offer(analysis, "rR", NULL);
  g_assert_cmpint(skb_analysis_get_pin(analysis, "at:pusher:1:1"), ==, SKB_ANSWER_NO);
  g_assert_cmpuint(skb_analysis_count_open_questions(analysis), ==, 1);

  g_autoptr(SkbAnalysis) copy = skb_analysis_copy(analysis, NULL);
  g_assert_cmpint(skb_analysis_check_pin(copy, "move:crate", NULL, NULL), ==, SKB_ANSWER_YES);
  g_assert_true(skb_analysis_merge(analysis, copy));
  g_assert_cmpuint(skb_analysis_count_open_questions(analysis), ==, 0);
}

static void
test_trim_keeps_what_a_pin_needs(void)
{
  g_autoptr(SkbLevel) level = support_level_new("@'-$.");
  g_autoptr(SkbAnalysis) unpinned = skb_analysis_new(level, NULL);

  skb_level_set_needs(level, "squeeze:pusher");
  g_autoptr(SkbAnalysis) pinned = skb_analysis_new(level, NULL);
  g_autoptr(SkbLevel) bare = skb_analysis_trim(unpinned, 0, NULL, 0, NULL, NULL, NULL);
  g_autoptr(SkbLevel) kept = skb_analysis_trim(pinned, 0, NULL, 0, NULL, NULL, NULL);
  g_assert_cmpint(skb_level_get_terrain(bare, 1, 0), ==, SKB_TERRAIN_FLOOR);
  g_assert_true(skb_level_equal(kept, level));
}

static void
test_words(void)
{
  static const char *const cases[][2] = {
      {"chain", "A chain push"},
      {"chain+portal:box", "A chain push takes a box through a portal"},
      {"slide:pusher+chain", "A chain push sends the pusher sliding"},
      {"fall:B..at:A:5:2", "B falls before A reaches 5,2"},
      {"push:crate:A", "A crate pushes A"},
      {"climb..chain", "A piece climbs onto a ledge before a push shifts two boxes or more"},
      {"push:B:A+slide:A+fall:A", "B pushes A, A slides and A falls in one move"},
      {"at:pusher:1024:1024", "The pusher reaches a cell beyond the board"},
      {"no:pin", "no:pin"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *words = skb_pin_describe(cases[i][0]);
    g_assert_cmpstr(words, ==, cases[i][1]);
  }
}

static GStrv
find_about(const SkbLevel *level)
{
  g_autoptr(SkbAnalysis) analysis = analysis_new(level);
  gboolean is_complete = FALSE;
  GStrv about = skb_analysis_find_about(analysis, &is_complete, NULL);

  g_assert_true(is_complete);
  return about;
}

static void
test_what_a_level_is_about(void)
{
  static const char *const cases[][2] = {
      {"@$-.", ""},
      {"@$#.", ""},
      {"@A$.", "push:A:crate"},
      {"@AA$^.", "push:A:crate+box-on-spikes"},
      {"-----|@A-$.|-----", ""},
      {"@/[-}", "climb:pusher..drop:pusher"},
      {"@A~~.", "slide:A"},
      {"-A~.|@###|-B~.", "slide:A slide:B"},
      {"-A~.|@##-|-B~-", "slide:A"},
      {"@A--|##}#", "at:A:3:0"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SkbLevel) level = support_level_new(cases[i][0]);
    g_auto(GStrv) about = find_about(level);
    g_autofree char *words = g_strjoinv(" ", about);

    g_test_message("%s", cases[i][0]);
    g_assert_cmpstr(words, ==, cases[i][1]);
  }
}

/* Each fact that is listed for a winning move is one that the solution keeps as a pin. */
static guint
check_facts_of(const SkbLevel *level, const char *solution)
{
  g_autoptr(SkbGame) game = skb_game_new(level, NULL);
  SkbDirection direction;
  SkbPoint from;
  guint n_facts = 0;

  for (const char *move = solution; skb_direction_from_letter(*move, &direction); move++) {
    g_autoptr(SkbLevel) position = skb_game_dup_position(game);

    skb_game_get_pusher(game, &from);
    g_auto(GStrv) facts = skb_level_list_facts(position, from, direction);
    for (char **fact = facts; *fact != NULL; fact++, n_facts++)
      g_assert_false(avoids(level, *fact, solution));
    skb_game_move(game, direction);
  }
  return n_facts;
}

static void
test_what_is_found_is_true(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(24);
  guint n_pins = 0;
  guint n_facts = 0;

  for (guint i = 0; i < 120; i++) {
    g_autoptr(SkbLevel) level = make_small_level(
        i % 2 == 0 ? support_puzzle_new_mechanics : support_puzzle_new_ground, random);
    g_autoptr(SkbAnalysis) analysis = analysis_new(level);
    g_auto(GStrv) about = find_about(level);

    for (char **pin = about; *pin != NULL; pin++, n_pins++)
      g_assert_cmpint(judge(level, *pin), ==, SKB_ANSWER_YES);
    if (skb_analysis_find_verdict(analysis, NULL) == SKB_VERDICT_SOLVED)
      n_facts += check_facts_of(level, skb_analysis_get_verdict(analysis).solution);
  }
  g_assert_cmpuint(n_pins, >, 10);
  g_assert_cmpuint(n_facts, >, 100);
}

typedef struct {
  const SkbLevel *level;
  SkbTerrain terrain;
  guint counts[SKB_PIN_EFFECT_BREAKS + 1];
} WhatIf;

static void
check_outcome(const SkbEditOutcome *outcome, gboolean is_final, gpointer data)
{
  WhatIf *what_if = data;
  const char *pin = skb_level_get_needs(what_if->level);
  SkbPoint at = outcome->cell;
  g_autoptr(SkbLevel) painted = skb_level_copy(what_if->level);

  if (!is_final || skb_level_get_piece(painted, at.x, at.y) != SKB_PIECE_NONE ||
      skb_level_get_goal(painted, at.x, at.y) != SKB_GOAL_NONE)
    return;
  skb_level_set_terrain(painted, at.x, at.y, what_if->terrain);

  gboolean was_broken = judge(what_if->level, pin) == SKB_ANSWER_NO;
  SkbAnswer after = judge(painted, pin);
  SkbPinEffect expected = SKB_PIN_EFFECT_NONE;
  if (after == (was_broken ? SKB_ANSWER_YES : SKB_ANSWER_NO))
    expected = was_broken ? SKB_PIN_EFFECT_RESTORES : SKB_PIN_EFFECT_BREAKS;
  g_assert_cmpint(outcome->pins, ==, expected);
  if (expected != SKB_PIN_EFFECT_NONE) {
    g_assert_cmpstr(outcome->pin_word, ==, pin);
    g_assert_true(outcome->pin == SKB_MECHANIC_OTHER ||
                  g_str_equal(skb_mechanic_get_name(outcome->pin), pin));
  }
  what_if->counts[expected]++;
}

static void
test_what_if_heeds_pins(void)
{
  static const struct {
    const char *rows;
    const char *pin;
    char glyph;
    SkbTerrain terrain;
    SkbPinEffect shown;
  } cases[] = {
      {"@--$.|---##", "at:pusher:1:0", '#', SKB_TERRAIN_WALL, SKB_PIN_EFFECT_RESTORES},
      {"@--$.|-#-##", "at:pusher:1:0", '-', SKB_TERRAIN_FLOOR, SKB_PIN_EFFECT_BREAKS},
      {"@#-$.|-#-##", "at:pusher:1:0", '-', SKB_TERRAIN_FLOOR,
       SKB_PIN_EFFECT_BREAKS}, /* a repair */
      {"@--!$.|#-####", "at:pusher:2:0..pusher-on-post", '!', SKB_TERRAIN_POST,
       SKB_PIN_EFFECT_BREAKS},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SkbLevel) level = support_level_new(cases[i].rows);
    WhatIf what_if = {level, cases[i].terrain};

    skb_level_set_needs(level, cases[i].pin);
    g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, NULL);
    skb_analysis_map_outcomes(analysis, cases[i].glyph, 1, check_outcome, &what_if, NULL);
    g_assert_cmpuint(what_if.counts[cases[i].shown], >, 0);
  }
}

static void
test_typed_in_any_case(void)
{
  static const char *const cases[][2] = {
      {"Squeeze", "squeeze"},
      {"CHAIN+Portal:Box", "chain+portal:box"},
      {"Fall:b..AT:a:5:2", "fall:B..at:A:5:2"},
      {"push:c:Crate+drop:z", "push:C:crate+drop:Z"},
      {"Slides:", "Slides:"},
      {"", ""},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *word = skb_pin_fold_case(cases[i][0]);

    g_assert_cmpstr(word, ==, cases[i][1]);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/pins/known-answers", test_known_answers);
  g_test_add_func("/pins/mechanics-agree-with-their-facts", test_mechanics_agree_with_their_facts);
  g_test_add_func("/pins/small-levels", test_small_levels);
  g_test_add_func("/pins/problems", test_problems);
  g_test_add_func("/pins/answers-are-offered-and-merged", test_answers_are_offered_and_merged);
  g_test_add_func("/pins/trim-keeps-what-a-pin-needs", test_trim_keeps_what_a_pin_needs);
  g_test_add_func("/pins/words", test_words);
  g_test_add_func("/pins/what-if-heeds-pins", test_what_if_heeds_pins);
  g_test_add_func("/pins/what-a-level-is-about", test_what_a_level_is_about);
  g_test_add_func("/pins/what-is-found-is-true", test_what_is_found_is_true);
  g_test_add_func("/pins/letter-case", test_typed_in_any_case);
  return g_test_run();
}
