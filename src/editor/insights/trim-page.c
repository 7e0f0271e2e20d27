#include "editor/insights/trim-page.h"

#include "document/signals.h"
#include "editor/insights/inquiry-bar.h"
#include "editor/insights/insight-list.h"
#include "editor/template.h"

#include <glib/gi18n.h>

struct _TrimPage {
  GtkBox parent;
  Trim *trim;

  GtkLabel *notice_label;
  GtkButton *apply_button;
  InsightList *list;
};

G_DEFINE_FINAL_TYPE(TrimPage, trim_page, GTK_TYPE_BOX)

/* Only the first removal of a choice has a row. */
static gboolean
leads_choice(const GArray *removals, guint index)
{
  return g_array_index(removals, Removal, index).choice == index;
}

static void
set_accepted(GtkWidget *widget, const char *action, GVariant *parameter)
{
  Trim *trim = APP_TRIM_PAGE(widget)->trim;
  const GArray *removals = trim_get_removals(trim);
  guint row = 0;
  gboolean accepted = FALSE;

  g_variant_get(parameter, "(ub)", &row, &accepted);
  for (guint i = 0, n_rows = 0; i < removals->len; i++)
    if (leads_choice(removals, i) && n_rows++ == row)
      trim_set_refused(trim, i, !accepted);
}

static void
on_wall_off_toggled(TrimPage *self, GtkCheckButton *button)
{
  trim_set_wall_off(self->trim, gtk_check_button_get_active(button));
}

static void
apply(TrimPage *self)
{
  gtk_widget_activate_action(GTK_WIDGET(self), "win.mode", "s", "edit");
  gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-canvas", NULL);
  if (trim_can_apply(self->trim))
    trim_apply(self->trim);
}

static void
trim_page_class_init(TrimPageClass *klass)
{
  template_load(klass, "trim-page");
  template_child(klass, TrimPage, notice_label);
  template_child(klass, TrimPage, apply_button);
  template_child(klass, TrimPage, list);
  template_callback(klass, on_wall_off_toggled);
  template_callback(klass, apply);
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "page.switch", "(ub)", set_accepted);
}

static void
trim_page_init(TrimPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  insight_list_set_heading(self->list, _("Untick what should stay"));
}

static void
add_choice(TrimPage *self, const Removal *removal)
{
  InquiryState state = inquiry_get_state(APP_INQUIRY(self->trim));
  Choice choice = trim_get_choice(self->trim, removal->choice);
  g_autofree char *name = trim_describe_choice(self->trim, removal->choice);
  RowContent row = {
      .title = name,
      .switch_kind = SWITCH_CHECK,
      .switched_on = choice.n_kept < choice.n_parts,
  };

  row_content_link_cell(&row, removal->part.cell);
  if (choice.n_kept == choice.n_parts)
    row.figure = _("Kept");
  else if (choice.n_going == choice.n_parts)
    row.figure = removal->part.kind == SKB_PART_KIND_FLOOR ? _("To wall") : _("Goes");
  else if (state == INQUIRY_STATE_WORKING)
    row.figure = "…";
  else
    row.figure = choice.n_going > 0 ? _("Some go") : _("Stays");
  insight_list_add(self->list, &row);
}

static void
refresh(TrimPage *self)
{
  const GArray *removals = trim_get_removals(self->trim);
  const char *notice = inquiry_describe_obstacle(APP_INQUIRY(self->trim));
  guint n = trim_count_going(self->trim);
  g_autofree char *offer = g_strdup_printf(ngettext("Trim %u Part", "Trim %u Parts", n), n);

  if (notice == NULL && n == 0 && inquiry_get_state(APP_INQUIRY(self->trim)) == INQUIRY_STATE_DONE)
    notice = _("There is nothing to trim.");
  gtk_widget_set_visible(GTK_WIDGET(self->notice_label), notice != NULL);
  gtk_label_set_text(self->notice_label, notice);
  gtk_button_set_label(self->apply_button, n > 0 ? offer : _("Trim"));
  gtk_widget_set_visible(GTK_WIDGET(self->apply_button), notice == NULL);
  gtk_widget_set_sensitive(GTK_WIDGET(self->apply_button), trim_can_apply(self->trim));

  guint n_choices = 0;
  for (guint i = 0; i < removals->len; i++) {
    n_choices += leads_choice(removals, i);
    if (leads_choice(removals, i) && !insight_list_is_full(self->list))
      add_choice(self, &g_array_index(removals, Removal, i));
  }
  insight_list_finish(self->list, n_choices);
}

void
trim_page_bind(TrimPage *self, Trim *trim)
{
  self->trim = trim;
  signal_follow(trim, "changed", refresh, self);
  refresh(self);
}
