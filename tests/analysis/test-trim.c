#include "support.h"

static void
note_removal(const SkbPart *part, SkbAnswer idle, gpointer log)
{
  static const char marks[] = "$!^#-";

  if (idle == SKB_ANSWER_YES)
    g_string_append_printf(log, "%c%d,%d ", marks[part->kind], part->cell.x, part->cell.y);
}

static void
assert_trims(const char *rows, SkbTrimFlags flags, const SkbPart *keep, const char *removals,
             const char *expected)
{
  g_autoptr(SkbLevel) level = support_level_new(rows);
  g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, NULL);
  g_autoptr(GString) log = g_string_new(NULL);
  g_autoptr(SkbLevel) trimmed =
      skb_analysis_trim(analysis, flags, keep, keep != NULL, note_removal, log, NULL);
  g_autofree char *result = support_level_dup_rows(trimmed);

  g_assert_cmpstr(g_strchomp(log->str), ==, removals);
  g_assert_cmpstr(result, ==, expected);
}

static void
assert_parts(const char *rows, const char *expected)
{
  g_autoptr(SkbLevel) level = support_level_new(rows);
  g_autoptr(GArray) parts = skb_level_list_parts(level);
  g_autoptr(GString) names = g_string_new(NULL);

  for (guint i = 0; i < parts->len; i++) {
    g_autofree char *name = skb_part_describe(&g_array_index(parts, SkbPart, i), level);
    g_string_append_printf(names, "%s%s", i > 0 ? "; " : "", name);
  }
  g_assert_cmpstr(names->str, ==, expected);
}

static void
test_parts(void)
{
  assert_parts("A^$|!@A", "Box A at 0,0; Crate at 2,0; Post at 0,1; Spikes at 1,0");
  assert_parts("######|##-#-#|#@--.#|######", "Wall at 3,1");
  assert_parts("###-###|#@#-#.#|#-###-#|#-----#|#######", "");
}

static void
test_removes_what_is_idle(void)
{
  assert_trims("@$.|!^$", 0, NULL, "$2,1 !0,1 ^1,1", "@$.|---");
  assert_trims("@AA$^.", 0, NULL, "", "@AA$^.");
}

/* Either crate would do, so each is idle, but only one can go. */
static void
test_each_removal_rests_on_those_before(void)
{
  const char *rows = "-----|@$.$-";

  assert_trims(rows, 0, NULL, "$1,1", "-----|@-.$-");
  assert_trims(rows, 0, &(SkbPart){SKB_PART_KIND_BOX, {1, 1}}, "$3,1", "-----|@$.--");
}

static void
test_walls_off_only_when_asked(void)
{
  assert_trims("@$.|-!-", 0, NULL, "!1,1", "@$.|---");
  assert_trims("@$.|-!-", SKB_TRIM_FLAGS_WALL_OFF, NULL, "!1,1 -0,1 -1,1 -2,1", "@$.|###");
  assert_trims("@$.|-!-", SKB_TRIM_FLAGS_WALL_OFF, &(SkbPart){SKB_PART_KIND_POST, {1, 1}},
               "-0,1 -2,1", "@$.|#!#");
}

static void
test_mends_the_stored_solution(void)
{
  g_autoptr(SkbLevel) level = support_level_new("-----|@$.$-");

  skb_level_set_solution(level, "R");
  skb_details_set_title(skb_level_get_details(level), "Spare");
  g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, NULL);
  g_autoptr(SkbLevel) trimmed = skb_analysis_trim(analysis, 0, NULL, 0, NULL, NULL, NULL);

  g_assert_cmpstr(skb_level_get_solution(trimmed), ==, "urrrrdL");
  g_assert_cmpstr(skb_level_get_title(trimmed), ==, "Spare");
}

static void
cancel_at_first_removal(const SkbPart *part, SkbAnswer idle, gpointer cancellable)
{
  if (idle == SKB_ANSWER_YES)
    g_cancellable_cancel(cancellable);
}

static void
test_cancelled_trim_keeps_what_it_proved(void)
{
  g_autoptr(SkbLevel) level = support_level_new("@$.|!!!");
  g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, NULL);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(SkbLevel) trimmed =
      skb_analysis_trim(analysis, 0, NULL, 0, cancel_at_first_removal, cancellable, cancellable);
  g_autofree char *rows = support_level_dup_rows(trimmed);

  g_assert_cmpstr(rows, ==, "@$.|-!!");
}

static void
test_each_terrain_is_a_kind_of_part(void)
{
  g_autoptr(GEnumClass) terrains = g_type_class_ref(SKB_TYPE_TERRAIN);
  g_autoptr(GEnumClass) kinds = g_type_class_ref(SKB_TYPE_PART_KIND);

  g_assert_cmpuint(kinds->n_values, ==, terrains->n_values + 1);
  for (int terrain = SKB_TERRAIN_POST; terrain <= terrains->maximum; terrain++) {
    g_autoptr(SkbLevel) level = support_level_new("@-");

    skb_level_set_terrain(level, 1, 0, terrain);
    g_autoptr(GArray) parts = skb_level_list_parts(level);
    g_assert_cmpuint(parts->len, ==, 1);
    g_assert_cmpstr(g_enum_get_value(kinds, g_array_index(parts, SkbPart, 0).kind)->value_nick, ==,
                    g_enum_get_value(terrains, terrain)->value_nick);
  }
}

static void
assert_trims_with_list(const char *rows, const char *moves, gboolean must_win, const char *expected)
{
  g_autoptr(SkbLevel) level = support_level_new(rows);

  skb_level_set_move_list(level, "Other way", moves, must_win, NULL);
  g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, NULL);
  g_autoptr(SkbLevel) trimmed = skb_analysis_trim(analysis, 0, NULL, 0, NULL, NULL, NULL);
  g_autoptr(SkbHealth) before = skb_health_new(level, NULL, NULL);
  g_autoptr(SkbHealth) after = skb_health_new(trimmed, NULL, NULL);
  g_autofree char *result = support_level_dup_rows(trimmed);

  g_assert_cmpstr(result, ==, expected);
  g_assert_cmpuint(skb_health_get_problems(after)->len, <=, skb_health_get_problems(before)->len);
}

static void
test_heeds_move_lists(void)
{
  const char *post = "@---|-$!-|--.-|---!";

  /* The post closes one of two ways that take two pushes each. */
  assert_trims(post, 0, NULL, "!2,1 !3,3", "@---|-$--|--.-|----");
  assert_trims_with_list(post, "dRurD", FALSE, "@---|-$!-|--.-|----");
  /* Spikes that stop only the walk do not close it, and a list that fails already holds nothing. */
  assert_trims_with_list("@^---|--$!-|---.-|-----", "rdRurD", FALSE, "@----|--$!-|---.-|-----");
  assert_trims_with_list(post, "l", TRUE, "@---|-$--|--.-|----");
  /* A list that must win keeps its crate. */
  assert_trims_with_list("-----|@$.$-", "R", TRUE, "-----|@$.--");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/trim/parts", test_parts);
  g_test_add_func("/trim/idle", test_removes_what_is_idle);
  g_test_add_func("/trim/on-top", test_each_removal_rests_on_those_before);
  g_test_add_func("/trim/wall-off", test_walls_off_only_when_asked);
  g_test_add_func("/trim/stored-solution", test_mends_the_stored_solution);
  g_test_add_func("/trim/cancelled", test_cancelled_trim_keeps_what_it_proved);
  g_test_add_func("/trim/each-terrain-is-a-kind-of-part", test_each_terrain_is_a_kind_of_part);
  g_test_add_func("/trim/move-lists", test_heeds_move_lists);
  return g_test_run();
}
