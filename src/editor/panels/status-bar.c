#include "editor/panels/status-bar.h"

#include "document/signals.h"
#include "editor/accessible.h"
#include "editor/label.h"
#include "editor/panels/verdict-button.h"
#include "editor/style.h"
#include "editor/template.h"

#include <glib/gi18n.h>

#define MAX_LISTED_PROBLEMS 100

struct _StatusBar {
  GtkBox parent;
  Workspace *workspace;

  GtkLabel *spot_label;
  GtkButton *size_button;
  GtkMenuButton *problems_button;
  GtkLabel *problems_label;
  GtkListBox *problems_list;
  VerdictButton *verdict_button;
};

G_DEFINE_FINAL_TYPE(StatusBar, status_bar, GTK_TYPE_BOX)

static GtkWidget *
make_problem_row(SkbProblem *problem)
{
  gboolean is_error = skb_problem_get_severity(problem) == SKB_SEVERITY_ERROR;
  GtkWidget *icon =
      gtk_image_new_from_icon_name(is_error ? "dialog-error-symbolic" : "dialog-warning-symbolic");
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

  gtk_widget_add_css_class(icon, is_error ? "error" : "warning");
  gtk_box_append(GTK_BOX(box), icon);
  gtk_box_append(GTK_BOX(box), gtk_label_new(skb_problem_get_message(problem)));
  accessible_name_row(box, skb_problem_get_message(problem));
  g_object_set_data_full(G_OBJECT(row), "problem", skb_problem_ref(problem),
                         (GDestroyNotify)skb_problem_unref);
  return row;
}

static void
fill_problems(StatusBar *self)
{
  const GPtrArray *problems = workspace_get_problems(self->workspace);

  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->problems_list, 0)) != NULL;)
    gtk_list_box_remove(self->problems_list, GTK_WIDGET(row));
  for (guint i = 0; i < MIN(problems->len, MAX_LISTED_PROBLEMS); i++)
    gtk_list_box_append(self->problems_list, make_problem_row(problems->pdata[i]));
}

static void
on_problem_activated(StatusBar *self, GtkListBoxRow *row)
{
  gtk_menu_button_popdown(self->problems_button);
  workspace_go_to_problem(self->workspace, g_object_get_data(G_OBJECT(row), "problem"));
  gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-canvas", NULL);
}

static void
status_bar_class_init(StatusBarClass *klass)
{
  g_type_ensure(TYPE_VERDICT_BUTTON);
  template_load(klass, "status-bar");
  template_child(klass, StatusBar, spot_label);
  template_child(klass, StatusBar, size_button);
  template_child(klass, StatusBar, problems_button);
  template_child(klass, StatusBar, problems_label);
  template_child(klass, StatusBar, problems_list);
  template_child(klass, StatusBar, verdict_button);
  template_callback(klass, fill_problems);
  template_callback(klass, on_problem_activated);
}

static void
status_bar_init(StatusBar *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

static void
show_spot(StatusBar *self)
{
  SkbPoint spot;
  g_autofree char *words = toolbox_get_spot(workspace_get_toolbox(self->workspace), &spot)
                               ? workspace_describe_cell(self->workspace, spot)
                               : g_strdup("");

  if (!g_str_equal(words, gtk_label_get_text(self->spot_label)))
    gtk_label_set_text(self->spot_label, words);
}

static void
show_size(StatusBar *self)
{
  CellRect board = cell_rect_of_level(workspace_get_board(self->workspace));
  g_autofree char *size = label_dup_size(board.width, board.height);

  gtk_button_set_label(self->size_button, size);
  show_spot(self);
}

static char *
summarize_problems(const GPtrArray *problems)
{
  if (problems->len == 0)
    return g_strdup(_("No problems"));
  if (problems->len == 1)
    return g_strconcat("⚠ ", skb_problem_get_message(problems->pdata[0]), NULL);
  /* Translators: %s is the first of them. */
  return g_strdup_printf(ngettext("⚠ %u problem: %s", "⚠ %u problems: %s", problems->len),
                         problems->len, skb_problem_get_message(problems->pdata[0]));
}

static void
show_problem_summary(StatusBar *self)
{
  const GPtrArray *problems = workspace_get_problems(self->workspace);
  g_autofree char *summary = summarize_problems(problems);

  accessible_set_menu_label(self->problems_button, self->problems_label, summary);
  style_set_class(GTK_WIDGET(self->problems_label), "error", problems->len > 0);
  gtk_widget_set_sensitive(GTK_WIDGET(self->problems_button), problems->len > 0);
  show_spot(self);
}

void
status_bar_bind(StatusBar *self, Workspace *workspace)
{
  self->workspace = workspace;
  verdict_button_bind(self->verdict_button, workspace);
  signal_follow(workspace, "board-changed", show_size, self);
  signal_follow(workspace, "problems-changed", show_problem_summary, self);
  signal_follow(workspace_get_toolbox(workspace), "moved", show_spot, self);
  signal_follow(workspace_get_playtest(workspace), "changed", show_spot, self);
  show_size(self);
  show_problem_summary(self);
}

void
status_bar_show_problems(StatusBar *self)
{
  if (workspace_get_problems(self->workspace)->len > 0)
    gtk_menu_button_popup(self->problems_button);
  else
    workspace_notify(self->workspace, _("This level has no problems."));
}

void
status_bar_show_verdict(StatusBar *self)
{
  verdict_button_popup(self->verdict_button);
}
