#include "editor/panels/step-row.h"

#include "document/signals.h"
#include "editor/accessible.h"
#include "editor/miniature.h"
#include "editor/style.h"
#include "editor/template.h"

#include <glib/gi18n.h>

struct _StepRow {
  GtkBox parent;
  Workspace *workspace;
  Proposal *proposal;
  guint index;

  GtkLabel *number_label;
  GtkDrawingArea *badge;
  GtkLabel *route_label;
  GtkLabel *note_label;
};

G_DEFINE_FINAL_TYPE(StepRow, step_row, GTK_TYPE_BOX)

/* NULL in the moment between a shorter plan and the list dropping this row. */
static const SkbStep *
get_step(StepRow *self)
{
  const SkbPlan *plan = proposal_get_plan(self->proposal);
  const SkbStepList *steps = plan != NULL ? skb_plan_get_attempted(plan) : NULL;

  return steps != NULL && self->index < skb_step_list_get_length(steps)
             ? skb_step_list_get(steps, self->index)
             : NULL;
}

static void
on_enter(StepRow *self)
{
  if (get_step(self) != NULL)
    proposal_point_at(self->proposal, &get_step(self)->from);
}

static void
on_leave(StepRow *self)
{
  proposal_point_at(self->proposal, NULL);
}

static void
step_row_class_init(StepRowClass *klass)
{
  template_load(klass, "step-row");
  template_child(klass, StepRow, number_label);
  template_child(klass, StepRow, badge);
  template_child(klass, StepRow, route_label);
  template_child(klass, StepRow, note_label);
  template_callback(klass, on_enter);
  template_callback(klass, on_leave);
}

static void
step_row_init(StepRow *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_widget_set_direction(GTK_WIDGET(self->route_label), GTK_TEXT_DIR_LTR);
  style_redraw_on_change(GTK_WIDGET(self->badge));
}

/* A terrain that has no phrase here is named by its label. */
static char *
describe_terrain_block(SkbTerrain terrain)
{
  static const char *const phrases[] = {
      [SKB_TERRAIN_WALL] = N_("hits a wall"),
      [SKB_TERRAIN_POST] = N_("hits a post"),
      [SKB_TERRAIN_SPIKES] = N_("steps on spikes"),
  };

  if (terrain < G_N_ELEMENTS(phrases) && phrases[terrain] != NULL)
    return g_strdup(_(phrases[terrain]));
  /* Translators: %s is a terrain, such as "Wall". */
  return g_strdup_printf(_("is blocked: %s"), skb_terrain_get_label(terrain));
}

/* NULL if the step is not blocked. */
static char *
describe_block(const SkbPlan *plan, const SkbStep *step, const SkbLevel *board)
{
  for (guint i = 0; i < skb_plan_get_n_blockers(plan); i++) {
    SkbBlockReason reason = SKB_BLOCK_REASON_WALL;

    if (!point_equal(skb_plan_get_blocker(plan, i, &reason)->from, step->from))
      continue;
    if (reason == SKB_BLOCK_REASON_EDGE)
      return g_strdup(_("leaves the board"));
    if (reason == SKB_BLOCK_REASON_PUSH_LIMIT)
      return g_strdup(_("too many boxes"));
    return describe_terrain_block(skb_level_get_terrain(board, step->to.x, step->to.y));
  }
  return NULL;
}

/* Only the tile that a box is first pushed by has a cause to tell. */
static char *
describe_cause(const SkbPlan *plan, const SkbStep *step)
{
  const SkbStep *cause = skb_plan_get_cause(plan, step->box);

  if (cause == NULL || !point_equal(cause->to, step->from))
    return g_strdup("");
  if (cause->piece == SKB_PIECE_PUSHER)
    return g_strdup(_("by the pusher"));
  /* Translators: this tile is pushed by the box with that letter. */
  return skb_piece_is_letter(cause->piece) ? g_strdup_printf(_("by %c"), (char)cause->piece)
                                           : g_strdup(_("by a crate"));
}

static void
show_lit(StepRow *self)
{
  style_set_class(GTK_WIDGET(self), "lit",
                  get_step(self) != NULL && get_step(self) == proposal_get_lit(self->proposal));
}

static void
refresh(StepRow *self)
{
  const SkbStep *step = get_step(self);

  if (step == NULL)
    return;

  const SkbPlan *plan = proposal_get_plan(self->proposal);
  g_autofree char *block = describe_block(plan, step, workspace_get_board(self->workspace));
  g_autofree char *note = block != NULL ? g_strdup(block) : describe_cause(plan, step);
  g_autofree char *number = g_strdup_printf("%u", self->index + 1);
  g_autofree char *route =
      g_strdup_printf("%d,%d → %d,%d", step->from.x, step->from.y, step->to.x, step->to.y);
  g_autofree char *piece = piece_dup_name(step->piece);
  g_autofree char *spoken =
      g_strchomp(g_strdup_printf("%s. %s: %s %s", number, piece, route, note));

  gtk_label_set_text(self->number_label, number);
  gtk_label_set_text(self->route_label, route);
  gtk_label_set_text(self->note_label, note);
  miniature_show_swatch(self->badge, (Swatch){.piece = step->piece, .bare = TRUE});
  style_set_class(GTK_WIDGET(self), "blocked", block != NULL);
  accessible_name_row(GTK_WIDGET(self), spoken);
  show_lit(self);
}

/* It is the list's own widget around the row that takes the focus. */
static void
follow_focus(StepRow *self)
{
  GtkWidget *item = gtk_widget_get_parent(GTK_WIDGET(self));

  if (item == NULL)
    return;

  GtkEventController *focus = gtk_event_controller_focus_new();
  signal_follow(focus, "enter", on_enter, self);
  signal_follow(focus, "leave", on_leave, self);
  gtk_widget_add_controller(item, focus);
  gtk_widget_set_focus_on_click(item, FALSE);
}

GtkWidget *
step_row_new(Workspace *workspace)
{
  Proposal *proposal = workspace_get_proposal(workspace);
  StepRow *self = g_object_new(TYPE_STEP_ROW, NULL);

  self->workspace = workspace;
  self->proposal = proposal;
  g_signal_connect(self, "notify::parent", G_CALLBACK(follow_focus), NULL);
  signal_follow(proposal, "planned", refresh, self);
  signal_follow(proposal, "stepped", show_lit, self);
  return GTK_WIDGET(self);
}

void
step_row_set_index(StepRow *self, guint index)
{
  self->index = index;
  refresh(self);
}
