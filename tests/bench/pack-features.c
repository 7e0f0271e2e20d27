#include "pack-features.h"

#include "../reports/report-texts.h"
#include "common/chapter.h"
#include "common/skin-property.h"
#include "document/job.h"
#include "frames.h"

#include <math.h>

#define CHAPTER_LENGTH 25
#define N_TESTERS 50
#define MOST_LEVELS_TESTED 200

static SkbPack *
make_pack(const char *path, guint n_levels)
{
  g_autoptr(SkbPack) source = skb_pack_load(path, NULL);
  g_autofree char *page = g_strdup_printf("%s/game-%u.html", g_get_user_state_dir(), n_levels);
  g_autoptr(SkbTarget) target = skb_target_new("html", page, SKB_TARGET_FLAGS_RELEASE, NULL);
  SkbPack *pack = skb_pack_new();

  skb_details_set_target(skb_pack_get_details(pack), 0, target, NULL);
  for (guint i = 0; i < n_levels; i++) {
    g_autoptr(SkbLevel) level =
        skb_level_copy(skb_pack_get_level(source, i % skb_pack_get_n_levels(source)));
    g_autofree char *id = g_strdup_printf("level-%u", i + 1);
    g_autofree char *chapter = g_strdup_printf("Part %u", i / CHAPTER_LENGTH);

    skb_level_set_id(level, id, NULL);
    property_set(skb_level_get_details(level), PROPERTY_CHAPTER, chapter);
    skb_pack_add_level(pack, level);
  }
  return pack;
}

/* Each tester takes back a few moves in each level, and wins it. */
static char *
make_reports(const SkbPack *pack)
{
  g_autoptr(GString) attempts = g_string_new(NULL);
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < MIN(skb_pack_get_n_levels(pack), MOST_LEVELS_TESTED); i++) {
    const SkbLevel *level = skb_pack_get_level(pack, i);
    g_autofree char *fingerprint = skb_level_dup_fingerprint(level);
    const char *moves = skb_level_get_solution(level);

    g_string_append_printf(attempts, "level %u, %s, %s.\nattempt 1000, %.3s5szzz%s.\n", i + 1,
                           skb_level_get_id(level), fingerprint, moves, moves);
  }
  for (guint tester = 1; tester <= N_TESTERS; tester++) {
    g_autofree char *report = make_report_text(tester, 2000, attempts->str);

    g_string_append(text, report);
  }
  return g_string_free(text, FALSE);
}

static void
wait_for_jobs(const char *name, Times start)
{
  double longest = run_for(1);

  while (job_count_unfinished() > 0)
    longest = fmax(longest, run_for(10));
  g_print("  %-28s %.0f ms (at most %.0f of CPU at a stretch)\n", name,
          read_clocks().wall - start.wall, longest);
}

/* Closes the dialog when its work is done. */
static void
measure_dialog(const char *name, Window *window, const char *action)
{
  GListModel *windows = gtk_window_get_toplevels();
  Times start = read_clocks();

  measure_action(name, window, action, NULL);
  if (job_count_unfinished() > 0)
    wait_for_jobs("  until its work is done", start);
  for (guint i = g_list_model_get_n_items(windows); i-- > 0;) {
    g_autoptr(GtkWindow) other = g_list_model_get_item(windows, i);

    if (other != GTK_WINDOW(window))
      gtk_window_destroy(other);
  }
  run_for(SETTLING);
}

static void
measure_insights(Window *window)
{
  InsightsPanel *panel = window_get_insights_panel(window);
  GtkStack *pages =
      GTK_STACK(gtk_widget_get_template_child(GTK_WIDGET(panel), TYPE_INSIGHTS_PANEL, "pages"));
  const char *const names[] = {"trim", "what-if", "difficulty", "needs"};

  measure_action("show the insights", window, "win.insights", NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    Times start = read_clocks();

    gtk_stack_set_visible_child_name(pages, names[i]);
    report_once(names[i], window, start);
  }
  window_show_plan(window);
}

static void
measure_look(Window *window)
{
  Document *document = window_get_document(window);
  g_autoptr(SkbDetails) details = skb_details_new();
  Times start = read_clocks();

  skb_details_assign(details, document_get_details(document));
  skin_property_set(details, "garden", NULL);
  document_begin(document, "Look");
  document_set_details(document, details);
  document_commit(document);
  report_once("change the look", window, start);
}

static void
measure_reports(Window *window, const SkbPack *pack)
{
  g_autofree char *text = make_reports(pack);
  ReportStore *store = window_get_report_store(window);

  measure_action("show the playtests", window, "win.show-playtests", NULL);

  Times start = read_clocks();
  report_store_add_text(store, text);
  while (report_store_get_reports(store)->len == 0)
    g_main_context_iteration(NULL, TRUE);
  wait_for_jobs("add 50 testers' reports", start);
  g_assert_cmpuint(report_store_get_reports(store)->len, ==, N_TESTERS);
  g_assert_cmpuint(report_analysis_get_n_strays(window_get_report_analysis(window)), ==, 0);
}

static void
go_on(Window *window, int frame)
{
  document_open_level(window_get_document(window), frame + 1);
}

void
measure_pack_features(Window *window, const char *path, guint n_levels)
{
  g_autoptr(SkbPack) pack = make_pack(path, n_levels);
  g_autofree char *name = g_strdup_printf("game-%u.xml", n_levels);

  g_print("%u shipped levels in chapters\n", n_levels);
  measure_opening(window, pack, name);
  measure_frames("go to the next level", window, go_on);
  measure_insights(window);
  measure_action("show the ideas", window, "win.show-ideas", NULL);
  measure_reports(window, pack);
  measure_frames("next level, with reports", window, go_on);
  window_show_plan(window);
  measure_dialog("show the looks", window, "win.change-look");
  measure_look(window);
  measure_action("move a chapter", window, "win.move-chapter", g_variant_new_int32(1));
  measure_action("duplicate a level", window, "win.duplicate-level", NULL);
  measure_dialog("show a chapter's details", window, "win.chapter-details");
  measure_dialog("show the pack's details", window, "win.pack-details");
  measure_dialog("export a release", window, "win.export-targets");
  measure_action("save", window, "win.save", NULL);
  measure_action("show the grid", window, "win.pack-overview", NULL);
  measure_action("leave the grid", window, "win.pack-overview", NULL);
}

void
measure_room_features(Window *window, int side)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(SkbPack) pack = skb_pack_new();
  g_autoptr(SkbLevel) level = skb_level_new(side, side);
  g_autofree char *name = g_strdup_printf("room-%d.xml", side);
  const SkbTerrain parts[] = {SKB_TERRAIN_WALL, SKB_TERRAIN_POST, SKB_TERRAIN_ICE};

  FOR_EACH_CELL (at, ((CellRect){0, 2, side, side - 2})) {
    guint pick = g_rand_int_range(random, 0, 5 * G_N_ELEMENTS(parts));

    if (pick < G_N_ELEMENTS(parts))
      skb_level_set_terrain(level, at.x, at.y, parts[pick]);
  }
  skb_level_set_piece(level, 0, 0, SKB_PIECE_PUSHER);
  skb_level_set_piece(level, 1, 0, SKB_PIECE_CRATE);
  skb_level_set_goal(level, 4, 0, SKB_GOAL_PLAIN);
  skb_level_set_solution(level, "RRR");
  skb_pack_add_level(pack, level);

  g_print("A solvable room of %d × %d\n", side, side);
  measure_opening(window, pack, name);
  measure_insights(window);
  measure_action("show the ideas", window, "win.show-ideas", NULL);
  window_show_plan(window);
  measure_look(window);
  measure_action("show the grid", window, "win.pack-overview", NULL);
  measure_action("leave the grid", window, "win.pack-overview", NULL);
}
