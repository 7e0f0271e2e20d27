#include "editor/panels/step-row.h"

#include "document/signals.h"
#include "editor/accessible.h"
#include "editor/miniature.h"
#include "editor/style.h"
#include "editor/template.h"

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
static const PlanRow *
get_row(StepRow *self)
{
  const GArray *rows = proposal_get_rows(self->proposal);

  return rows != NULL && self->index < rows->len ? &g_array_index(rows, PlanRow, self->index)
                                                 : NULL;
}

static void
on_enter(StepRow *self)
{
  if (get_row(self) != NULL && plan_row_has_cell(get_row(self)))
    proposal_point_at_row(self->proposal, get_row(self));
}

static void
on_leave(StepRow *self)
{
  proposal_point_at_row(self->proposal, NULL);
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
  style_redraw_on_change(GTK_WIDGET(self->badge));
}

static void
show_lit(StepRow *self)
{
  style_set_class(GTK_WIDGET(self), "lit",
                  get_row(self) != NULL && get_row(self) == proposal_get_lit(self->proposal));
}

/* The row's piece, or else the ground that it is about. */
static Swatch
make_swatch(const PlanRow *row, const SkbLevel *board)
{
  if (row->step != NULL)
    return (Swatch){.piece = row->step->piece, .bare = TRUE};
  return (Swatch){.terrain = skb_level_get_terrain(board, row->to.x, row->to.y),
                  .channel = skb_level_get_channel(board, row->to.x, row->to.y)};
}

static void
refresh(StepRow *self)
{
  const PlanRow *row = get_row(self);

  if (row == NULL)
    return;

  const SkbPlan *plan = proposal_get_plan(self->proposal);
  const SkbLevel *board = workspace_get_board(self->workspace);
  gboolean has_cell = plan_row_has_cell(row);
  g_autofree char *number = row->number > 0 ? g_strdup_printf("%u", row->number) : g_strdup("");
  g_autofree char *title = plan_row_dup_title(row);
  g_autofree char *note = plan_row_dup_note(row, plan, board);
  g_autofree char *spoken = plan_row_describe(row, plan, board);

  gtk_label_set_text(self->number_label, number);
  gtk_label_set_text(self->route_label, title);
  gtk_label_set_text(self->note_label, note);
  gtk_widget_set_direction(GTK_WIDGET(self->route_label),
                           has_cell ? GTK_TEXT_DIR_LTR : GTK_TEXT_DIR_NONE);
  gtk_widget_set_visible(GTK_WIDGET(self->number_label), has_cell);
  gtk_widget_set_visible(GTK_WIDGET(self->badge), has_cell);
  miniature_show_swatch(self->badge, make_swatch(row, board));
  style_set_class(GTK_WIDGET(self), "wave", !has_cell);
  style_set_class(GTK_WIDGET(self), "blocked", row->is_blocked);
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
