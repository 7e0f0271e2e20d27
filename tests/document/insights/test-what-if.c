#include "asking.h"
#include "document/edits/level-edits.h"
#include "document/insights/harm.h"
#include "document/insights/what-if.h"

static WhatIf *
map_workspace(Workspace *workspace)
{
  WhatIf *map = what_if_new(workspace_get_document(workspace), workspace_get_toolbox(workspace));

  ask_and_await(map);
  return map;
}

static void
assert_map(WhatIf *map, const char *expected)
{
  CellRect board = cell_rect_of_level(document_get_level(inquiry_get_document(APP_INQUIRY(map))));
  g_autoptr(GString) text = g_string_new(NULL);
  Outcome outcome;

  await(map);
  FOR_EACH_CELL (cell, board) {
    if (cell.x == 0 && cell.y > 0)
      g_string_append_c(text, '|');
    g_string_append_c(text,
                      what_if_get_outcome(map, cell, &outcome) ? "?=x<>r"[outcome.effect] : ' ');
  }
  g_assert_cmpstr(text->str, ==, expected);
}

static void
test_follows_the_material(void)
{
  g_autoptr(Workspace) workspace = open_workspace("@A-.#");
  g_autoptr(WhatIf) map = map_workspace(workspace);
  Toolbox *toolbox = workspace_get_toolbox(workspace);

  assert_map(map, "xxxx ");
  g_assert_cmpuint(what_if_count(map, SKB_EFFECT_BREAKS), ==, 4);
  toolbox_set_tool(toolbox, TOOL_LINE);
  g_assert_cmpint(inquiry_get_state(APP_INQUIRY(map)), ==, INQUIRY_STATE_DONE);

  toolbox_set_material(toolbox, MATERIAL_BOX);
  g_assert_cmpint(what_if_get_ink(map).value, ==, 'B');
  assert_map(map, "x <<=");
  toolbox_set_tool(toolbox, TOOL_ERASER);
  assert_map(map, "xx x=");
}

static void
test_a_portal_is_tried_as_a_twin(void)
{
  g_autoptr(Workspace) paired = open_workspace("@$?#?.");
  g_autoptr(Workspace) lone = open_workspace("@$?#--.;2,0=3");
  g_autoptr(WhatIf) no_map = map_workspace(paired);
  g_autoptr(WhatIf) map = map_workspace(lone);

  g_assert_cmpuint(what_if_count_repairs(map, MATERIAL_PORTAL), ==, 4);
  toolbox_set_material(workspace_get_toolbox(lone), MATERIAL_PORTAL);
  assert_map(map, "== rrrr");
  toolbox_set_material(workspace_get_toolbox(paired), MATERIAL_PORTAL);
  assert_map(no_map, "      ");
}

/* The map comes from the engine, and a click goes through the editor's own tools. */
static void
test_agrees_with_painting(void)
{
  g_autoptr(Workspace) workspace = open_workspace("-----|-----|@A!.-|--^-#");
  g_autoptr(WhatIf) map = map_workspace(workspace);
  guint before = inquiry_get_verdict(APP_INQUIRY(map))->best.n_pushes;
  const SkbLevel *level = document_get_level(workspace_get_document(workspace));
  g_autoptr(SkbLevel) start = skb_level_copy(level);
  CellRect board = cell_rect_of_level(level);

  g_assert_cmpuint(before, >, 0);
  for (Material material = 0; material < material_count(); material++) {
    if (material == MATERIAL_PORTAL)
      continue; /* it is mapped only as a twin */
    toolbox_set_material(workspace_get_toolbox(workspace), material);
    await(map);
    FOR_EACH_CELL (cell, board) {
      g_autofree char *rows = support_level_dup_rows(start);
      g_autoptr(Workspace) trial = open_workspace(rows);
      Toolbox *toolbox = workspace_get_toolbox(trial);
      Outcome outcome;
      guint after;

      toolbox_set_material(toolbox, material);
      toolbox_set_cursor(toolbox, cell);
      toolbox_activate(toolbox);

      const SkbLevel *painted = workspace_get_board(trial);
      g_autoptr(SkbAnalysis) analysis = skb_analysis_new(painted, NULL);
      SkbVerdict verdict = skb_analysis_find_fewest(analysis, &after, NULL, NULL);

      g_assert_cmpint(what_if_get_outcome(map, cell, &outcome), !=,
                      skb_level_same_puzzle(painted, start));
      g_assert_cmpint(outcome.effect == SKB_EFFECT_BREAKS, ==, verdict == SKB_VERDICT_UNSOLVABLE);
      if (verdict == SKB_VERDICT_SOLVED)
        g_assert_cmpint(outcome.change, ==, (int)after - (int)before);
    }
  }
}

static void
test_repairs(void)
{
  g_autoptr(Workspace) workspace = open_workspace("@$#.");
  g_autoptr(WhatIf) map = map_workspace(workspace);

  assert_map(map, "== =");
  g_assert_cmpuint(what_if_count_repairs(map, MATERIAL_FLOOR), ==, 1);
  g_assert_cmpuint(what_if_count_repairs(map, MATERIAL_CRATE), ==, 2);
  g_assert_cmpuint(what_if_count_repairs(map, material_of_terrain(SKB_TERRAIN_POST)), ==, 0);

  toolbox_set_material(workspace_get_toolbox(workspace), MATERIAL_FLOOR);
  assert_map(map, "  r ");

  g_autoptr(GArray) notable = what_if_list_notable(map);
  g_assert_cmpuint(notable->len, ==, 1);

  g_autofree char *words = what_if_describe(map, &g_array_index(notable, Outcome, 0));
  g_assert_cmpstr(words, ==, "2,0: repairs it, in 2 pushes");
}

static void
assert_words(WhatIf *map, SkbPoint cell, const char *expected)
{
  Outcome outcome;

  await(map);
  g_assert_true(what_if_get_outcome(map, cell, &outcome));

  g_autofree char *words = what_if_describe(map, &outcome);
  g_assert_cmpstr(words, ==, expected);
}

/* The way to the crate leads over the post, unless the wall beside it is open. */
static void
test_heeds_pins(void)
{
  g_autoptr(Workspace) closed = open_workspace("@!-$.|-#-##|-#-##");
  g_autoptr(Workspace) open = open_workspace("@!-$.|---##");
  g_autoptr(WhatIf) closed_map = map_workspace(closed);
  g_autoptr(WhatIf) open_map = map_workspace(open);

  toolbox_set_material(workspace_get_toolbox(closed), MATERIAL_FLOOR);
  assert_words(closed_map, (SkbPoint){1, 1}, "1,1: no change");
  level_edit_set_needs(workspace_get_document(closed), "pusher-on-post");
  assert_words(closed_map, (SkbPoint){1, 1},
               "1,1: as many pushes; breaks the pin “The pusher on a post”");
  g_assert_cmpuint(what_if_count_pins(closed_map, SKB_PIN_EFFECT_BREAKS), ==, 3);

  level_edit_set_needs(workspace_get_document(open), "pusher-on-post");
  assert_words(open_map, (SkbPoint){1, 1},
               "1,1: as many pushes; restores the pin “The pusher on a post”");
  g_assert_cmpuint(what_if_count_pins(open_map, SKB_PIN_EFFECT_RESTORES), ==, 3);
  g_assert_cmpuint(what_if_count(open_map, SKB_EFFECT_NONE), ==, 1);
}

static void
test_names_what_it_destroys(void)
{
  g_autoptr(Workspace) goal = open_workspace("@$-.|.###");
  g_autoptr(Workspace) box = open_workspace("#-#-#|@AAA.|#####");
  g_autoptr(WhatIf) map = map_workspace(goal);
  g_autoptr(WhatIf) box_map = map_workspace(box);
  g_autoptr(SkbLevel) level = support_level_new("AAA-B|$C-CB|----B;0,1=.");

  assert_words(map, (SkbPoint){0, 1}, "0,1: repairs it, in 2 pushes; buries a goal");
  assert_words(box_map, (SkbPoint){3, 1}, "3,1: breaks the level");
  toolbox_set_tool(workspace_get_toolbox(box), TOOL_ERASER);
  assert_words(box_map, (SkbPoint){3, 1}, "3,1: 1 push more");

  g_assert_cmpint(harm_find(level, (SkbPoint){1, 0}, '#'), ==, HARM_SAWS_BOX);
  g_assert_cmpint(harm_find(level, (SkbPoint){4, 1}, SKB_GLYPH_ERASER), ==, HARM_SAWS_BOX);
  g_assert_cmpint(harm_find(level, (SkbPoint){1, 0}, '^'), ==, HARM_NONE);
  g_assert_cmpint(harm_find(level, (SkbPoint){0, 0}, '!'), ==, HARM_CHIPS_BOX);
  g_assert_cmpint(harm_find(level, (SkbPoint){1, 1}, '$'), ==, HARM_CHIPS_BOX);
  g_assert_cmpint(harm_find(level, (SkbPoint){0, 1}, '#'), ==, HARM_BURIES_GOAL | HARM_REMOVES_BOX);
}

static void
test_marks_only_answers(void)
{
  g_autoptr(SkbLevel) level = support_level_new("-#");
  const struct {
    Outcome outcome;
    gboolean is_marked;
  } cases[] = {
      {{{0, 0}, SKB_EFFECT_UNKNOWN}, FALSE},
      {{{0, 0}, SKB_EFFECT_NONE}, TRUE},
      {{{0, 0}, SKB_EFFECT_NONE, .pins = SKB_PIN_EFFECT_UNKNOWN}, FALSE},
      {{{1, 0}, SKB_EFFECT_NONE}, FALSE},
      {{{1, 0}, SKB_EFFECT_NONE, .pins = SKB_PIN_EFFECT_BREAKS}, TRUE},
      {{{1, 0}, SKB_EFFECT_SHORTENS}, TRUE},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    g_assert_cmpint(outcome_is_marked(&cases[i].outcome, level), ==, cases[i].is_marked);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/what-if/follows-the-material", test_follows_the_material);
  g_test_add_func("/what-if/agrees-with-painting", test_agrees_with_painting);
  g_test_add_func("/what-if/repairs", test_repairs);
  g_test_add_func("/what-if/portal", test_a_portal_is_tried_as_a_twin);
  g_test_add_func("/what-if/pins", test_heeds_pins);
  g_test_add_func("/what-if/harm", test_names_what_it_destroys);
  g_test_add_func("/what-if/marks", test_marks_only_answers);
  return g_test_run();
}
