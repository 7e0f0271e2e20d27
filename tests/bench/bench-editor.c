/* Times the real window at 1920×1080. Usage: bench-editor SHIPPED_PACK [boards|fill|rooms|features|grid] */

#include "common/skin-property.h"
#include "editor/application.h"
#include "editor/window-factory.h"
#include "frames.h"
#include "pack-features.h"
#include "support.h"

#define N_LEVELS 10000
#define PAN_STEP 24    /* pixels */
#define SCROLL_STEP 60 /* pixels */

/* Until the scroll bars have faded after a zoom. */
#define FADING 3500 /* ms */

/* A walled room with a fifth of its cells taken, by every kind of thing. */
static SkbLevel *
make_level(GRand *random, int side)
{
  SkbLevel *level = skb_level_new(side, side);
  CellRect board = cell_rect_of_level(level);

  FOR_EACH_CELL (at, board) {
    const Cell things[] = {{SKB_TERRAIN_WALL},       {SKB_TERRAIN_WALL},
                           {SKB_TERRAIN_POST},       {SKB_TERRAIN_SPIKES},
                           {.goal = SKB_GOAL_PLAIN}, {.piece = SKB_PIECE_CRATE},
                           {.piece = 'A' + at.y % 8}};
    guint pick = cell_rect_contains(cell_rect_grow(board, -1), at)
                     ? g_rand_int_range(random, 0, 5 * G_N_ELEMENTS(things))
                     : 0;

    if (pick < G_N_ELEMENTS(things))
      cell_write(level, at, things[pick]);
  }
  cell_write(level, (SkbPoint){1, 1}, (Cell){.piece = SKB_PIECE_PUSHER});
  return level;
}

static void
open_pack(Window *window, int side, int n_levels, const char *skin)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(SkbPack) pack = skb_pack_new();
  g_autofree char *name = g_strdup_printf("pack-%d.xml", side);

  for (int i = 0; i < n_levels; i++) {
    g_autoptr(SkbLevel) level = make_level(random, side);

    skb_pack_add_level(pack, level);
  }
  g_assert_true(skin_property_set(skb_pack_get_details(pack), skin, NULL));
  g_print("%d × %d cells, %d in the pack, %s\n", side, side, n_levels, skin);
  measure_opening(window, pack, name);
}

/* Strokes of 10 cells each, a cell a frame, around the middle of the board. */
static void
paint(Window *window, int frame)
{
  Toolbox *toolbox = workspace_get_toolbox(window_get_workspace(window));
  int middle = skb_level_get_width(document_get_level(window_get_document(window))) / 2;

  toolbox_point(toolbox, (SkbPoint){middle - 5 + frame % 10, middle - 3 + frame / 10},
                SKB_DIRECTION_RIGHT);
  if (frame % 10 == 0)
    toolbox_press(toolbox, FALSE);
  if (frame % 10 == 9)
    toolbox_release(toolbox);
}

static void
measure_brush(const char *name, Window *window, Material material)
{
  toolbox_set_material(workspace_get_toolbox(window_get_workspace(window)), material);
  run_for(SETTLING);
  measure_frames(name, window, paint);
}

static void
pan(Window *window, int frame)
{
  int step = frame / 10 % 2 == 0 ? PAN_STEP : -PAN_STEP;

  viewport_pan(canvas_get_viewport(window_get_canvas(window)), step, step);
}

static void
zoom_until(Window *window, double cell_size)
{
  while (canvas_get_viewport(window_get_canvas(window))->cell_size < cell_size)
    canvas_zoom(window_get_canvas(window), 1);
  run_for(FADING);
  g_print(" at %.0f pixels a cell\n", canvas_get_viewport(window_get_canvas(window))->cell_size);
}

static void
measure_board(Window *window, int side, double cell_size, const char *skin)
{
  open_pack(window, side, 1, skin);
  proposal_set_from_pusher(workspace_get_proposal(window_get_workspace(window)),
                           SKB_DIRECTION_RIGHT);
  g_print(" fitted in the window\n");
  measure_brush("brush, wall", window, MATERIAL_WALL);
  measure_brush("brush, box", window, MATERIAL_BOX);
  zoom_until(window, cell_size);
  measure_brush("brush, wall", window, MATERIAL_WALL);
  measure_brush("brush, box", window, MATERIAL_BOX);
  measure_frames("pan", window, pan);
}

static void
scroll_list(GtkWidget *list)
{
  GtkAdjustment *place = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(list));

  gtk_adjustment_set_value(place, gtk_adjustment_get_value(place) + SCROLL_STEP);
}

static void
scroll(Window *window, int frame)
{
  scroll_list(sidebar_get_list(window_get_sidebar(window)));
}

static void
scroll_grid(Window *window, int frame)
{
  scroll_list(pack_grid_get_list(window_get_shown_grid(window)));
}

static void
measure_filter(const char *name, Window *window, const char *title)
{
  Times start = read_clocks();
  LevelFilter filter = {0};

  level_filter_set_title(&filter, title);
  grid_model_take_filter(pack_grid_get_model(window_get_shown_grid(window)), filter);
  report_once(name, window, start);
}

static void
measure_fill(Window *window)
{
  Toolbox *toolbox = workspace_get_toolbox(window_get_workspace(window));
  g_autoptr(SkbPack) pack = skb_pack_new();
  g_autoptr(SkbLevel) level = skb_level_new(SKB_MAX_SIDE, SKB_MAX_SIDE);

  skb_pack_add_level(pack, level);
  storage_open_untitled(window_get_storage(window), pack);
  toolbox_set_material(toolbox, MATERIAL_WALL);
  toolbox_set_tool(toolbox, TOOL_FILL);
  toolbox_point(toolbox, (SkbPoint){0, 0}, SKB_DIRECTION_RIGHT);
  run_for(SETTLING);
  g_print("%d × %d empty cells\n", SKB_MAX_SIDE, SKB_MAX_SIDE);

  Times start = read_clocks();
  toolbox_press(toolbox, FALSE);
  toolbox_release(toolbox);
  report_once("fill them", window, start);
  measure_action("undo that", window, "win.undo", NULL);
}

static void
measure_recovery(Window *window)
{
  g_autoptr(SkbPack) pack = document_dup_pack(window_get_document(window));
  RecoveryCopy *copy = recovery_copy_new();

  g_assert_true(recovery_copy_write_origin(copy, window_get_storage(window)));
  recovery_copy_write_pack(copy->pack_path, pack, NULL);
  recovery_copy_read(copy, NULL); /* which the editor does on another thread */

  Times start = read_clocks();
  g_assert_true(recovery_restore(window_get_recovery(window), copy, NULL));
  report_once("recover the pack", window, start);
  recovery_copy_free(copy);
}

/* The levels are being checked all the while. */
static void
measure_grid(Window *window)
{
  measure_action("show the grid", window, "win.pack-overview", NULL);
  measure_frames("scroll the thumbnails", window, scroll_grid);
  measure_filter("filter out all by title", window, "none");
  measure_filter("show all again", window, "");
  measure_action("show the table", window, "grid.show-table", NULL);
  measure_frames("scroll the table", window, scroll_grid);
  gtk_selection_model_select_all(
      grid_model_get_selection(pack_grid_get_model(window_get_shown_grid(window))));
  measure_action("set the status of all", window, "win.set-status", g_variant_new_string("final"));
  measure_action("delete all", window, "win.delete-level", NULL);
  measure_action("undo that", window, "win.undo", NULL);
}

static gboolean
is_wanted(const char *part, const char *only)
{
  return only == NULL || g_str_equal(part, only);
}

int
main(int argc, char **argv)
{
  g_assert_cmpint(argc, >=, 2);

  g_autoptr(SupportScratch) state = support_scratch_new();

  g_setenv("XDG_STATE_HOME", support_scratch_path(state, ""), TRUE);

  g_autoptr(GApplication) application = application_new();
  g_application_set_flags(application, G_APPLICATION_NON_UNIQUE);
  g_assert_true(g_application_register(application, NULL, NULL));

  Window *window = window_factory_create(GTK_APPLICATION(application), NULL);
  gtk_window_set_default_size(GTK_WINDOW(window), 1920, 1080);
  gtk_window_present(GTK_WINDOW(window));
  run_for(1000);

  if (is_wanted("boards", argv[2])) {
    measure_board(window, 20, 90, "plain");
    measure_board(window, 20, 90, "garden");
    measure_board(window, SKB_MAX_SIDE, 16, "plain");
    measure_board(window, SKB_MAX_SIDE, 16, "dungeon");
  }
  if (is_wanted("fill", argv[2]))
    measure_fill(window);
  if (is_wanted("rooms", argv[2])) {
    measure_room_features(window, 40);
    measure_room_features(window, SKB_MAX_SIDE);
  }
  if (is_wanted("features", argv[2])) {
    measure_pack_features(window, argv[1], 100);
    measure_pack_features(window, argv[1], N_LEVELS);
  }
  if (is_wanted("grid", argv[2])) {
    open_pack(window, 12, N_LEVELS, "plain");
    measure_recovery(window);
    measure_frames("scroll the list of levels", window, scroll);
    measure_grid(window);
  }
  gtk_window_destroy(GTK_WINDOW(window));
  return 0;
}
