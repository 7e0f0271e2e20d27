/* Follows docs/insights.md from its broken level to its tight one. */

#include "asking.h"
#include "document/insights/pins.h"
#include "document/insights/trim.h"
#include "document/insights/what-if.h"

static Workspace *
open_quoted_level(void)
{
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "..", "docs", "insights.md", NULL);
  g_autofree char *page = NULL;

  g_assert_true(g_file_get_contents(path, &page, NULL, NULL));

  g_auto(GStrv) parts = g_strsplit(page, "```\n", 3);
  return open_workspace(parts[1]);
}

static void
paint_expecting(Toolbox *toolbox, WhatIf *map, Material material, Outcome expected)
{
  Outcome outcome;

  toolbox_set_material(toolbox, material);
  ask_and_await(map);
  g_assert_true(what_if_get_outcome(map, expected.cell, &outcome));
  g_assert_cmpint(outcome.effect, ==, expected.effect);
  g_assert_cmpint(outcome.change, ==, expected.change);
  toolbox_set_cursor(toolbox, expected.cell);
  toolbox_activate(toolbox);
}

static void
assert_is_shipped(const SkbLevel *level, const char *id)
{
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "..", "levels", "puzzles.xml", NULL);
  g_autoptr(SkbPack) pack = skb_pack_load(path, NULL);
  guint index = 0;

  g_assert_true(skb_pack_find_level(pack, id, &index));
  g_assert_true(skb_level_same_puzzle(level, skb_pack_get_level(pack, index)));
}

static void
test_from_broken_to_tight(void)
{
  g_autoptr(Workspace) workspace = open_quoted_level();
  Document *document = workspace_get_document(workspace);
  Toolbox *toolbox = workspace_get_toolbox(workspace);
  g_autoptr(WhatIf) map = what_if_new(document, toolbox);
  g_autoptr(Pins) pins = pins_new(workspace);
  g_autoptr(Trim) trim = trim_new(document);

  paint_expecting(toolbox, map, MATERIAL_FLOOR, (Outcome){{2, 5}, SKB_EFFECT_REPAIRS, 4});
  pins_set(pins, "chain", TRUE);
  await_check(workspace);
  g_assert_true(pins_are_broken(pins));

  paint_expecting(toolbox, map, material_of_terrain(SKB_TERRAIN_SPIKES),
                  (Outcome){{3, 4}, SKB_EFFECT_LENGTHENS, 5});
  await_check(workspace);
  g_assert_cmpuint(pins_get_problems(pins)->len, ==, 0);

  ask_and_await(trim);
  g_assert_cmpuint(inquiry_get_verdict(APP_INQUIRY(trim))->best.n_pushes, ==, 9);
  g_assert_cmpuint(trim_count_going(trim), ==, 3);
  trim_apply(trim);
  assert_is_shipped(document_get_level(document), "billiards");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/manual/insights", test_from_broken_to_tight);
  return g_test_run();
}
