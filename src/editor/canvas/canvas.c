#include "editor/canvas/canvas.h"

#include "document/signals.h"
#include "editor/canvas/board-cache.h"
#include "editor/canvas/edges.h"
#include "editor/canvas/floating.h"
#include "editor/canvas/overlays.h"
#include "editor/canvas/partners.h"
#include "editor/canvas/pointer.h"
#include "editor/canvas/ruler-menu.h"
#include "editor/canvas/rulers.h"
#include "editor/style.h"

#include <glib/gi18n.h>

#define MOST_CELLS_FORGOTTEN_SINGLY 100000

struct _Canvas {
  GtkWidget parent;
  Workspace *workspace;
  const LevelEntry *shown; /* only compared */
  Viewport viewport;
  BoardCache *cache;
  Rulers rulers;
  RulerMenus ruler_menus;
  Pointer *pointer;
  Motion motion;
  SkbDirection facing;
  guint tick;
};

G_DEFINE_FINAL_TYPE_WITH_CODE(Canvas, canvas, GTK_TYPE_WIDGET,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_SCROLLABLE, NULL))

enum {
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

static guint overlay_signal;

/* Of the plan, the insights and the dead cells, one shows at a time. The plan gives way to the
 * insights, unless the designer is probing or stepping. */
static void
draw_overlays(Canvas *self, const Scene *scene)
{
  Proposal *proposal = workspace_get_proposal(self->workspace);
  gboolean editing = !workspace_is_playing(self->workspace);
  gboolean has_plan = proposal_get_plan(proposal) != NULL;
  gboolean plan_is_in_use =
      has_plan && (proposal_get_stage_index(proposal) > 0 ||
                   toolbox_get_tool(workspace_get_toolbox(self->workspace)) == TOOL_PROBE);
  gboolean has_insights = FALSE;

  if (!plan_is_in_use)
    g_signal_emit(self, overlay_signal, 0, scene, &has_insights);
  if (editing && !has_plan && !has_insights)
    overlay_draw_dead_cells(scene, dead_cells_get(workspace_get_dead_cells(self->workspace)));
  if (editing) {
    overlay_draw_problems(scene, workspace_get_problems(self->workspace));
    overlay_draw_tools(scene, self->workspace);
  }
  if (!has_insights)
    overlay_draw_plan(scene, proposal);
}

static void
draw_surroundings(Canvas *self, const Scene *scene)
{
  SkbPoint spot;
  gboolean has_spot = toolbox_get_spot(workspace_get_toolbox(self->workspace), &spot);

  rulers_draw(&self->rulers, GTK_WIDGET(self), scene, &self->viewport, has_spot ? &spot : NULL);
  if (!workspace_is_playing(self->workspace))
    edges_draw(GTK_WIDGET(self), scene, &self->viewport, pointer_get_edge_move(self->pointer));
}

static void
canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  Canvas *self = APP_CANVAS(widget);
  graphene_point_t origin = viewport_get_origin(&self->viewport);
  Scene scene = {
      .snapshot = snapshot,
      .theme = style_get_theme(widget),
      .board = workspace_get_board(self->workspace),
      .start = workspace_is_playing(self->workspace)
                   ? play_mode_get_start(workspace_get_play_mode(self->workspace))
                   : NULL,
      .facing = workspace_is_playing(self->workspace) ? self->facing : SKB_DIRECTION_DOWN,
      .cell_size = self->viewport.cell_size,
      .scale = gtk_widget_get_scale_factor(widget),
      .visible = viewport_get_cells(&self->viewport),
  };
  g_auto(Floating) floating = floating_find(&scene, self->workspace, &self->motion);

  gtk_snapshot_save(snapshot);
  gtk_snapshot_translate(snapshot, &origin);
  board_cache_hide(self->cache, floating.hidden);
  board_cache_draw(self->cache, &scene);
  floating_draw(&floating, &scene);
  partners_draw(&scene, self->workspace);
  draw_overlays(self, &scene);
  gtk_snapshot_restore(snapshot);
  draw_surroundings(self, &scene);
}

static void
canvas_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  Canvas *self = APP_CANVAS(widget);

  viewport_lay_out(&self->viewport, width, height, workspace_get_board(self->workspace));
  ruler_menus_present(&self->ruler_menus);
}

static void
canvas_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    g_value_set_object(value, APP_CANVAS(object)->viewport.adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum(value, GTK_SCROLL_MINIMUM);
}

static void
canvas_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  if (id != PROP_HADJUSTMENT && id != PROP_VADJUSTMENT)
    return;

  GtkAdjustment **slot = &APP_CANVAS(object)->viewport.adjustments[id - PROP_HADJUSTMENT];
  GtkAdjustment *adjustment = g_value_get_object(value);

  g_clear_object(slot);
  *slot = g_object_ref_sink(adjustment != NULL ? adjustment : gtk_adjustment_new(0, 0, 0, 0, 0, 0));
  signal_follow(*slot, "value-changed", gtk_widget_queue_draw, object);
}

static void
canvas_dispose(GObject *object)
{
  ruler_menus_clear(&APP_CANVAS(object)->ruler_menus);
  G_OBJECT_CLASS(canvas_parent_class)->dispose(object);
}

static void
canvas_finalize(GObject *object)
{
  Canvas *self = APP_CANVAS(object);

  g_clear_object(&self->workspace);
  g_clear_object(&self->viewport.adjustments[0]);
  g_clear_object(&self->viewport.adjustments[1]);
  board_cache_free(self->cache);
  rulers_clear(&self->rulers);
  motion_clear(&self->motion);
  G_OBJECT_CLASS(canvas_parent_class)->finalize(object);
}

static void
canvas_class_init(CanvasClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  object_class->get_property = canvas_get_property;
  object_class->set_property = canvas_set_property;
  object_class->dispose = canvas_dispose;
  object_class->finalize = canvas_finalize;
  g_object_class_override_property(object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property(object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property(object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property(object_class, PROP_VSCROLL_POLICY, "vscroll-policy");

  widget_class->snapshot = canvas_snapshot;
  widget_class->size_allocate = canvas_size_allocate;
  gtk_widget_class_set_css_name(widget_class, "canvas");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  overlay_signal =
      g_signal_new("overlay", TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, g_signal_accumulator_true_handled,
                   NULL, NULL, G_TYPE_BOOLEAN, 1, G_TYPE_POINTER);
}

static void
canvas_init(Canvas *self)
{
  GtkWidget *widget = GTK_WIDGET(self);

  self->cache = board_cache_new();
  self->ruler_menus.canvas = widget;
  self->viewport.fitted = TRUE;
  self->viewport.cell_size = 1;
  gtk_widget_set_focusable(widget, TRUE);
  gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Board"),
                                 -1);
  style_redraw_on_change(widget);
}

static void
describe_cell(Canvas *self, SkbPoint cell)
{
  g_autofree char *words = workspace_describe_cell(self->workspace, cell);

  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, words,
                                 -1);
}

static void
on_spot_moved(Canvas *self)
{
  Toolbox *toolbox = workspace_get_toolbox(self->workspace);
  SkbPoint spot;
  gboolean on_board = toolbox_get_spot(toolbox, &spot);

  if (on_board && !workspace_is_playing(self->workspace)) {
    describe_cell(self, spot);
    if (toolbox_spot_is_cursor(toolbox))
      viewport_reveal(&self->viewport, spot);
    if (proposal_get_stage_index(workspace_get_proposal(self->workspace)) == 0)
      proposal_point_at(workspace_get_proposal(self->workspace), &spot);
  } else {
    proposal_point_at(workspace_get_proposal(self->workspace),
                      on_board && proposal_get_n_stages(workspace_get_proposal(self->workspace)) > 0
                          ? &spot
                          : NULL);
  }
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void
on_cells_changed(Canvas *self, const GArray *cells)
{
  gboolean are_many = cells->len > MOST_CELLS_FORGOTTEN_SINGLY;

  if (are_many)
    board_cache_forget_all(self->cache);
  for (guint i = 0; !are_many && i < cells->len; i++) {
    DirtyCell dirty = g_array_index(cells, DirtyCell, i);

    board_cache_forget_cell(self->cache, dirty.at, dirty.piece_changed);
  }
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void
redraw_all(Canvas *self)
{
  self->facing = SKB_DIRECTION_DOWN;
  motion_clear(&self->motion);
  board_cache_forget_all(self->cache);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* Lays the board out at once, since scroll bars must not appear or vanish during an allocation. */
static void
lay_out(Canvas *self)
{
  GtkWidget *widget = GTK_WIDGET(self);

  viewport_lay_out(&self->viewport, gtk_widget_get_width(widget), gtk_widget_get_height(widget),
                   workspace_get_board(self->workspace));
  gtk_widget_queue_draw(widget);
}

static void
on_board_changed(Canvas *self)
{
  const LevelEntry *entry = document_get_entry(workspace_get_document(self->workspace));

  self->viewport.fitted |= entry != self->shown;
  self->shown = entry;
  redraw_all(self);
  lay_out(self);
}

static gboolean
animate(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  Canvas *self = APP_CANVAS(widget);

  gtk_widget_queue_draw(widget);
  if (motion_advance(&self->motion, gdk_frame_clock_get_frame_time(clock)))
    return G_SOURCE_CONTINUE;
  self->tick = 0;
  return G_SOURCE_REMOVE;
}

static void
start_motion(Canvas *self)
{
  if (!adw_get_enable_animations(GTK_WIDGET(self)))
    motion_clear(&self->motion);
  else if (self->tick == 0)
    self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), animate, NULL, NULL);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void
on_moved(Canvas *self, const GPtrArray *plans)
{
  g_autoptr(GArray) cells = points_new();

  for (guint i = 0; i < plans->len; i++) {
    skb_plan_add_cells(plans->pdata[i], cells);
    self->facing = skb_plan_get_direction(plans->pdata[i]);
  }
  for (guint i = 0; i < cells->len; i++)
    board_cache_forget_cell(self->cache, points_at(cells, i), TRUE);
  motion_add(&self->motion, (SkbPlan *const *)plans->pdata, plans->len);
  start_motion(self);
}

/* Where the pusher is, and what the last move did or why it was rejected. */
static void
describe_play(Canvas *self, SkbPoint pusher)
{
  const SkbPlan *plan = proposal_get_plan(workspace_get_proposal(self->workspace));
  g_autofree char *cell = workspace_describe_cell(self->workspace, pusher);
  g_autofree char *move = plan != NULL ? skb_plan_describe(plan) : NULL;
  g_autofree char *words = g_strjoin(". ", cell, move, NULL);

  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, words,
                                 -1);
}

static void
follow_pusher(Canvas *self, PlayMode *play_mode)
{
  SkbPoint pusher;

  if (play_mode_get_game(play_mode) == NULL)
    return;
  skb_game_get_pusher(play_mode_get_game(play_mode), &pusher);
  viewport_reveal(&self->viewport, pusher);
  describe_play(self, pusher);
}

static void
on_bumped(Canvas *self, PlayMode *play_mode)
{
  SkbPlan *rejection = proposal_get_plan(workspace_get_proposal(self->workspace));

  follow_pusher(self, play_mode);
  motion_add(&self->motion, &rejection, 1);
  start_motion(self);
}

void
canvas_bind(Canvas *self, Workspace *workspace)
{
  PlayMode *play_mode = workspace_get_play_mode(workspace);

  self->workspace = g_object_ref(workspace);
  signal_follow(workspace, "board-changed", on_board_changed, self);
  signal_follow(workspace_get_document(workspace), "cells-changed", on_cells_changed, self);
  signal_follow(workspace_get_toolbox(workspace), "moved", on_spot_moved, self);
  signal_follow(play_mode, "moved", on_moved, self);
  signal_follow(play_mode, "bumped", on_bumped, self);
  signal_follow(play_mode, "jumped", redraw_all, self);
  signal_follow(play_mode, "changed", follow_pusher, self);

  signal_follow(workspace, "problems-changed", gtk_widget_queue_draw, self);
  signal_follow(workspace_get_toolbox(workspace), "changed", gtk_widget_queue_draw, self);
  signal_follow(workspace_get_selection(workspace), "changed", gtk_widget_queue_draw, self);
  signal_follow(workspace_get_proposal(workspace), "stepped", gtk_widget_queue_draw, self);
  signal_follow(workspace_get_dead_cells(workspace), "changed", gtk_widget_queue_draw, self);
  self->pointer = pointer_attach(GTK_WIDGET(self), workspace, &self->viewport, &self->ruler_menus);
  on_board_changed(self);
}

Workspace *
canvas_get_workspace(Canvas *self)
{
  return self->workspace;
}

Viewport *
canvas_get_viewport(Canvas *self)
{
  return &self->viewport;
}

void
canvas_zoom(Canvas *self, int n_steps)
{
  if (n_steps == 0)
    self->viewport.fitted = TRUE;
  else
    viewport_zoom(&self->viewport, n_steps, self->viewport.size[0] / 2.0,
                  self->viewport.size[1] / 2.0);
  lay_out(self);
}
