/* `plan` and `play`. */

#include "cli-support.h"

/* Takes "NAME_after" out of a case, and adds it to @position as the member NAME. */
static void
move_outcome(JsonObject *from, const char *name, GString *position)
{
  g_autofree char *member = g_strconcat(name, "_after", NULL);

  if (!json_object_has_member(from, member))
    return;
  g_autofree char *json = json_to_string(json_object_get_member(from, member), FALSE);
  g_autoptr(GString) value = g_string_new(json);
  g_string_replace(value, "'", "\\u0027", 0); /* a gap, and no quote */
  g_string_append_printf(position, ", '%s': %s", name, value->str);
  json_object_remove_member(from, member);
}

/* A named move of the rules gives its plan, and its position by both resolvers. */
static void
check_case(const char *pack, const char *line)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();
  g_autoptr(JsonNode) node = json_from_string(line, NULL);
  JsonObject *expected = json_node_get_object(node);
  int status = json_object_get_boolean_member(expected, "legal") ? 0 : 1;
  g_autofree char *direction = g_strdup(json_object_get_string_member(expected, "direction"));
  g_autofree char *file = g_shell_quote(g_test_get_filename(G_TEST_DIST, "rules", pack, NULL));
  g_autofree char *level = g_strdup_printf("%s --json --level %d", file,
                                           (int)json_object_get_int_member(expected, "level"));
  g_autoptr(GString) position = g_string_new(NULL);

  g_string_printf(position, "{'moves': %d", 1 - status);
  move_outcome(expected, "pieces", position);
  move_outcome(expected, "terrain", position);
  move_outcome(expected, "open", position);
  move_outcome(expected, "solved", position);
  g_string_append_c(position, '}');
  for (const char *const *name = (const char *[]){"level", "title", "direction", NULL};
       *name != NULL; name++)
    json_object_remove_member(expected, *name);

  g_autofree char *plan_call = g_strdup_printf("plan %s %s", level, direction);
  g_autofree char *plan = json_to_string(node, FALSE);
  cli_assert_json(folder, plan_call, status, plan);
  for (int i = 0; i < 2; i++) {
    g_autofree char *play_call =
        g_strdup_printf("play %s %c --resolver %s", level, *direction, i ? "simulate" : "plan");
    cli_assert_json(folder, play_call, status, position->str);
  }
}

static void
test_rule_case(gconstpointer line)
{
  check_case("cases.skb", line);
}

static void
test_mechanics_case(gconstpointer line)
{
  check_case("mechanics.skb", line);
}

static void
test_ground_case(gconstpointer line)
{
  check_case("ground.skb", line);
}

static void
test_a_plan_for_people(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();
  support_scratch_write(folder, "a.skb", "Title: Stuck\n-@AB!\n");

  g_autoptr(SupportRun) rejected = cli_run(folder, "plan a.skb right", 1);
  g_assert_cmpstr(rejected->out, ==,
                  "Level 1: Stuck\n"
                  "     01234\n"
                  "   0 -@AB!\n"
                  "\n"
                  "The move is rejected. The pusher pushes A. A pushes B. B hits the post at 4,0.\n"
                  "\n"
                  "  Step  Piece  From  To\n"
                  "  1     @      1,0   2,0\n"
                  "  2     A      2,0   3,0\n"
                  "  3     B      3,0   4,0\n"
                  "\n"
                  "  Blocker  Piece  From  To\n"
                  "  post     B      3,0   4,0\n");

  g_autoptr(SupportRun) legal = cli_run(folder, "plan a.skb LEFT", 0);
  support_assert_contains(legal->out, "The move is legal. The pusher walks to 0,0.\n");
  g_assert_null(strstr(legal->out, "Blocker"));
}

static void
test_a_plan_after_moves_and_from_a_cell(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.skb", "@-A--^\n\n--A-\n");
  cli_assert_json(folder, "plan a.skb right --after 2r --json", 0,
                  "{'steps': [{'piece': '@', 'from': [2, 0]}, {'piece': 'A', 'to': [4, 0]}]}");
  cli_assert_json(folder, "plan a.skb left --after rr --from 4,0 --json", 0,
                  "{'steps': [{'piece': '@', 'from': [4, 0]}, {'piece': 'A', 'to': [2, 0]}]}");
  cli_assert_json(folder, "plan a.skb right --from 0,0 --json", 0, "{'steps': [{'to': [1, 0]}]}");
  cli_assert_json(folder, "plan a.skb left --level 2 --from 3,0 --json", 0, "{'steps': [{}, {}]}");
  cli_assert_fails(folder, "plan a.skb left --from 2,0", "a.skb: level 1: ", "2,0");
  cli_assert_fails(folder, "plan a.skb left --from 5,0", "a.skb: level 1: ", "5,0");
  cli_assert_fails(folder, "plan a.skb left --from -1,0", "a.skb: level 1: ", "-1,0");

  g_autoptr(SupportRun) run = cli_run(folder, "plan a.skb right --after ur", 0);
  support_assert_contains(run->err, "Move 1 (u) is rejected.");
}

static void
test_a_level_that_is_not_playable(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.skb", "-A.\n\n@@-\n");
  cli_assert_fails(folder, "plan a.skb left", "a.skb: level 1: ", "no pusher");
  cli_assert_fails(folder, "play a.skb l --level 2", "a.skb: level 2: ", "another pusher");
  cli_assert_fails(folder, "plan a.skb up --level 2 --from 2,0",
                   "a.skb: level 2: ", "another pusher");
}

static void
test_play_skips_rejected_moves(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();
  support_scratch_write(folder, "a.skb", "#@-A.#\n");

  cli_assert_json(folder, "play a.skb 'L 3r2(u)l' --json", 1,
                  "{'moves': 3, 'pushes': 1, 'rejected': [1, 4, 5, 6], 'solved': true,"
                  " 'pieces': ['--@-A-']}");
  cli_assert_json(folder, "play a.skb '' --json", 0,
                  "{'moves': 0, 'rejected': [], 'solved': false}");

  g_autoptr(SupportRun) run = cli_run(folder, "play a.skb 2r12d", 1);
  support_assert_contains(run->out, "Move 3 (d) is rejected. The pusher would leave the board");
  support_assert_contains(run->out, "2 more moves are rejected.\n");
  support_assert_contains(run->out,
                          "#--@A#\nUnder: 4,0=.\nMoves: 2. Pushes: 1.\nThe level is solved.\n");
}

static void
test_play_reads_standard_input(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();
  support_scratch_write(folder, "a.skb", "#@-A.#\n");

  g_autoptr(SupportRun) run =
      cli_run_with_input(folder, "play a.skb -", "\xef\xbb\xbfr\r\nR\r\n", 0);
  support_assert_contains(run->out, "The level is solved.");
}

static void
add_cases(const char *file, const char *kind, guint n_cases, GTestDataFunc test)
{
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "rules", file, NULL);
  g_autofree char *text = NULL;

  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  g_auto(GStrv) cases = g_strsplit(g_strchomp(text), "\n", -1);
  g_assert_cmpuint(g_strv_length(cases), ==, n_cases);
  for (guint i = 0; cases[i] != NULL; i++) {
    g_autofree char *name = g_strdup_printf("/moves/%s-case-%u", kind, i + 1);
    g_test_add_data_func_full(name, g_strdup(cases[i]), test, g_free);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  add_cases("cases.jsonl", "rule", 31, test_rule_case);
  add_cases("mechanics.jsonl", "mechanics", 39, test_mechanics_case);
  add_cases("ground.jsonl", "ground", 27, test_ground_case);
  g_test_add_func("/moves/a-plan-for-people", test_a_plan_for_people);
  g_test_add_func("/moves/a-plan-after-moves-and-from-a-cell",
                  test_a_plan_after_moves_and_from_a_cell);
  g_test_add_func("/moves/a-level-that-is-not-playable", test_a_level_that_is_not_playable);
  g_test_add_func("/moves/play-skips-rejected-moves", test_play_skips_rejected_moves);
  g_test_add_func("/moves/play-reads-standard-input", test_play_reads_standard_input);
  return g_test_run();
}
