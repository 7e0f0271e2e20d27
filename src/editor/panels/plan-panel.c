#include "editor/panels/plan-panel.h"

#include "document/signals.h"
#include "editor/focus.h"
#include "editor/label.h"
#include "editor/panels/pin-button.h"
#include "editor/panels/step-row.h"
#include "editor/style.h"
#include "editor/template.h"

#include <glib/gi18n.h>

struct _PlanPanel {
  GtkBox parent;
  Workspace *workspace;
  Proposal *proposal;
  GtkStringList *rows; /* only its length counts: a row reads its words from the proposal */
  guint reveal_tick;
  gboolean awaits_layout;

  GtkWidget *directions;
  GtkStack *pages;
  GtkWidget *card;
  GtkLabel *title_label;
  GtkLabel *words_label;
  GtkLabel *list_heading;
  PinButton *pin_button;
  GtkWidget *scroller;
  GtkListView *list;
  GtkWidget *stepper;
  GtkLabel *stage_label;
  GtkWidget *wave_back_button;
  GtkWidget *wave_forward_button;
};

G_DEFINE_FINAL_TYPE(PlanPanel, plan_panel, GTK_TYPE_BOX)

static void
plan_panel_class_init(PlanPanelClass *klass)
{
  g_type_ensure(TYPE_PIN_BUTTON);
  template_load(klass, "plan-panel");
  template_child(klass, PlanPanel, pin_button);
  template_child(klass, PlanPanel, directions);
  template_child(klass, PlanPanel, pages);
  template_child(klass, PlanPanel, card);
  template_child(klass, PlanPanel, title_label);
  template_child(klass, PlanPanel, words_label);
  template_child(klass, PlanPanel, list_heading);
  template_child(klass, PlanPanel, scroller);
  template_child(klass, PlanPanel, list);
  template_child(klass, PlanPanel, stepper);
  template_child(klass, PlanPanel, stage_label);
  template_child(klass, PlanPanel, wave_back_button);
  template_child(klass, PlanPanel, wave_forward_button);
}

static void
plan_panel_init(PlanPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_widget_set_direction(self->directions, GTK_TEXT_DIR_LTR);
}

static void
set_up_row(PlanPanel *self, GtkListItem *item)
{
  gtk_list_item_set_child(item, step_row_new(self->workspace));
  gtk_list_item_set_activatable(item, FALSE);
}

static void
bind_row(PlanPanel *self, GtkListItem *item)
{
  step_row_set_index(APP_STEP_ROW(gtk_list_item_get_child(item)), gtk_list_item_get_position(item));
}

static void
set_n_rows(PlanPanel *self, guint wanted)
{
  guint present = g_list_model_get_n_items(G_LIST_MODEL(self->rows));
  guint kept = MIN(present, wanted);
  g_autofree const char **added = g_new0(const char *, wanted - kept + 1);

  for (guint i = 0; i < wanted - kept; i++)
    added[i] = "";
  gtk_string_list_splice(self->rows, kept, present - kept, added);
}

static char *
make_title(const SkbPlan *plan, gboolean past)
{
  if (plan == NULL)
    return g_strdup(_("Nothing to plan"));
  if (!skb_plan_is_legal(plan))
    return g_strdup(_("Rejected: nothing moves"));

  guint n = skb_plan_get_n_boxes(plan);
  if (past && n == 0)
    return g_strdup(_("Last move: the pusher walked"));
  if (past)
    return g_strdup_printf(ngettext("Last push: %u box moved", "Last push: %u boxes moved", n), n);
  if (n == 0)
    return g_strdup(_("Legal: the pusher walks"));
  return g_strdup_printf(ngettext("Legal: %u box moves", "Legal: %u boxes move", n), n);
}

static void
reveal_row(PlanPanel *self, const PlanRow *row)
{
  guint index = row - &g_array_index(proposal_get_rows(self->proposal), PlanRow, 0);

  gtk_widget_activate_action(GTK_WIDGET(self->list), "list.scroll-to-item", "u", index);
}

static gboolean
reveal_blocked_row(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  PlanPanel *self = APP_PLAN_PANEL(widget);

  if (self->awaits_layout) {
    self->awaits_layout = FALSE;
    return G_SOURCE_CONTINUE;
  }

  const GArray *rows = proposal_get_rows(self->proposal);
  for (guint i = 0; proposal_get_plan(self->proposal) != NULL && i < rows->len; i++) {
    if (g_array_index(rows, PlanRow, i).is_blocked) {
      reveal_row(self, &g_array_index(rows, PlanRow, i));
      break;
    }
  }
  self->reveal_tick = 0;
  return G_SOURCE_REMOVE;
}

/* A list can scroll to a row only in the frame after it has been laid out. */
static void
reveal_blocked_row_soon(PlanPanel *self)
{
  self->awaits_layout = TRUE;
  if (self->reveal_tick == 0)
    self->reveal_tick =
        gtk_widget_add_tick_callback(GTK_WIDGET(self), reveal_blocked_row, NULL, NULL);
}

static void
on_planned(PlanPanel *self)
{
  const SkbPlan *plan = proposal_get_plan(self->proposal);
  ProposalKind kind = proposal_get_kind(self->proposal);
  gboolean legal = plan != NULL && skb_plan_is_legal(plan);
  gboolean has_waves = plan != NULL && skb_plan_get_n_waves(plan) > 1;
  g_autofree char *title = make_title(plan, kind == PROPOSAL_PAST);
  g_autofree char *words =
      plan != NULL ? skb_plan_describe(plan) : g_strdup(proposal_get_obstacle(self->proposal));

  gtk_stack_set_visible_child_name(self->pages, kind == PROPOSAL_NONE ? "empty" : "plan");
  gtk_label_set_text(self->title_label, title);
  gtk_label_set_text(self->words_label, words);
  label_set_tooltip(self->words_label, words);
  style_set_class(self->card, "legal", legal && kind != PROPOSAL_PAST);
  style_set_class(self->card, "rejected", plan != NULL && !legal);

  gtk_label_set_text(self->list_heading,
                     legal ? _("Steps, nearest first") : _("Attempted steps, nearest first"));
  set_n_rows(self, plan != NULL ? proposal_get_rows(self->proposal)->len : 0);
  gtk_widget_set_visible(GTK_WIDGET(self->list_heading), plan != NULL);
  /* A move that was made has its button beside the timeline. */
  gtk_widget_set_visible(GTK_WIDGET(self->pin_button), legal && kind != PROPOSAL_PAST);
  gtk_widget_set_visible(self->scroller, plan != NULL);
  gtk_widget_set_visible(self->stepper, proposal_get_n_stages(self->proposal) > 0);
  gtk_widget_set_visible(self->wave_back_button, has_waves);
  gtk_widget_set_visible(self->wave_forward_button, has_waves);
  if (plan != NULL && !legal)
    reveal_blocked_row_soon(self);
}

static void
on_stepped(PlanPanel *self)
{
  const Stage *stage = proposal_get_stage(self->proposal);
  const PlanRow *lit = proposal_get_lit(self->proposal);

  if (stage != NULL) {
    g_autofree char *words = stage_describe(stage, proposal_get_plan(self->proposal));

    gtk_label_set_text(self->stage_label, words);
  }
  /* A list that scrolled under the pointer would light another row. */
  if (lit != NULL && !(gtk_widget_get_state_flags(self->scroller) & GTK_STATE_FLAG_PRELIGHT))
    reveal_row(self, lit);
}

void
plan_panel_bind(PlanPanel *self, Workspace *workspace, Pins *pins)
{
  g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();

  self->workspace = workspace;
  self->proposal = workspace_get_proposal(workspace);
  pin_button_bind(self->pin_button, workspace, pins, OFFER_PLANNED);
  self->rows = gtk_string_list_new(NULL);

  g_autoptr(GtkSelectionModel) model =
      GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(self->rows)));
  signal_follow(factory, "setup", set_up_row, self);
  signal_follow(factory, "bind", bind_row, self);
  gtk_list_view_set_factory(self->list, factory);
  gtk_list_view_set_model(self->list, model);
  focus_tab_past_rows(GTK_WIDGET(self->list));

  g_signal_connect(self, "map", G_CALLBACK(reveal_blocked_row_soon), NULL);
  signal_follow(self->proposal, "planned", on_planned, self);
  signal_follow(self->proposal, "stepped", on_stepped, self);
  on_planned(self);
}
