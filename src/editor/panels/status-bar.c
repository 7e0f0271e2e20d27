#include "editor/panels/status-bar.h"

#include "document/signals.h"
#include "editor/accessible.h"
#include "editor/health-label.h"
#include "editor/label.h"
#include "editor/panels/limit-button.h"
#include "editor/panels/verdict-button.h"
#include "editor/settings.h"
#include "editor/template.h"

#include <glib/gi18n.h>

#define MAX_LISTED_PROBLEMS 100

struct _StatusBar {
  GtkBox parent;
  Workspace *workspace;

  GtkLabel *spot_label;
  GtkButton *size_button;
  LimitButton *limit_button;
  GtkMenuButton *problems_button;
  GtkLabel *problems_label;
  GtkListBox *problems_list;
  VerdictButton *verdict_button;
};

G_DEFINE_FINAL_TYPE(StatusBar, status_bar, GTK_TYPE_BOX)

/* @problem is NULL for a shared id. */
static GtkWidget *
make_problem_row(const char *message, SkbProblem *problem)
{
  gboolean is_error = problem == NULL || skb_problem_get_severity(problem) == SKB_SEVERITY_ERROR;
  GtkWidget *icon =
      gtk_image_new_from_icon_name(is_error ? "dialog-error-symbolic" : "dialog-warning-symbolic");
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

  gtk_widget_add_css_class(icon, is_error ? "error" : "warning");
  gtk_box_append(GTK_BOX(box), icon);
  gtk_box_append(GTK_BOX(box), gtk_label_new(message));
  accessible_name_row(box, message);
  if (problem != NULL)
    g_object_set_data_full(G_OBJECT(row), "problem", skb_problem_ref(problem),
                           (GDestroyNotify)skb_problem_unref);
  return row;
}

static void
fill_problems(StatusBar *self)
{
  const GPtrArray *problems = workspace_get_problems(self->workspace);
  g_auto(GStrv) messages = health_dup_messages(workspace_get_health(self->workspace));

  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->problems_list, 0)) != NULL;)
    gtk_list_box_remove(self->problems_list, GTK_WIDGET(row));
  for (guint i = 0; i < MAX_LISTED_PROBLEMS && messages[i] != NULL; i++) {
    SkbProblem *problem = i < problems->len ? problems->pdata[i] : NULL;

    if (problem == NULL || !problem_is_hidden(problem))
      gtk_list_box_append(self->problems_list, make_problem_row(messages[i], problem));
  }
}

static void
on_problem_activated(StatusBar *self, GtkListBoxRow *row)
{
  const SkbProblem *problem = g_object_get_data(G_OBJECT(row), "problem");

  gtk_menu_button_popdown(self->problems_button);
  if (problem != NULL)
    workspace_go_to_problem(self->workspace, problem);
  gtk_widget_activate_action(GTK_WIDGET(self),
                             problem != NULL ? "win.focus-canvas" : "win.level-details", NULL);
}

static void
status_bar_class_init(StatusBarClass *klass)
{
  g_type_ensure(TYPE_LIMIT_BUTTON);
  g_type_ensure(TYPE_VERDICT_BUTTON);
  template_load(klass, "status-bar");
  template_child(klass, StatusBar, spot_label);
  template_child(klass, StatusBar, size_button);
  template_child(klass, StatusBar, limit_button);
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

static GStrv
dup_shown_messages(const Health *health)
{
  const GPtrArray *problems = health_get_problems(health);
  g_auto(GStrv) messages = health_dup_messages(health);
  g_autoptr(GStrvBuilder) shown = g_strv_builder_new();

  for (guint i = 0; messages[i] != NULL; i++)
    if (i >= problems->len || !problem_is_hidden(problems->pdata[i]))
      g_strv_builder_add(shown, messages[i]);
  return g_strv_builder_end(shown);
}

static char *
summarize_problems(GStrv messages, Grade grade)
{
  guint n = g_strv_length(messages);

  if (n == 0 && verdicts_are_hidden())
    return g_strdup(_("No problems besides any verdict"));
  if (n == 0)
    return g_strdup(grade == GRADE_SOUND ? _("No problems") : _("Not checked yet"));
  if (n == 1)
    return g_strconcat("⚠ ", messages[0], NULL);
  /* Translators: %s is the first of them. */
  return g_strdup_printf(ngettext("⚠ %u problem: %s", "⚠ %u problems: %s", n), n, messages[0]);
}

static void
show_problem_summary(StatusBar *self)
{
  const Health *health = workspace_get_health(self->workspace);
  g_auto(GStrv) messages = dup_shown_messages(health);
  g_autofree char *summary = summarize_problems(messages, health_get_grade(health));

  if (!g_str_equal(summary, gtk_label_get_text(self->problems_label)))
    accessible_set_menu_label(self->problems_button, self->problems_label, summary);
  health_label_style(self->problems_label,
                     *messages != NULL ? health_get_grade(health) : GRADE_UNCHECKED);
  gtk_widget_set_sensitive(GTK_WIDGET(self->problems_button), *messages != NULL);
}

void
status_bar_bind(StatusBar *self, Workspace *workspace)
{
  self->workspace = workspace;
  limit_button_bind(self->limit_button, workspace);
  verdict_button_bind(self->verdict_button, workspace);
  signal_follow(workspace, "board-changed", show_size, self);
  signal_follow(workspace, "problems-changed", show_spot, self);
  signal_follow(workspace_get_health_finder(workspace), "changed", show_problem_summary, self);
  signal_follow(settings_get(), "changed::hide-verdicts", show_problem_summary, self);
  signal_follow(workspace_get_toolbox(workspace), "moved", show_spot, self);
  signal_follow(workspace_get_play_mode(workspace), "changed", show_spot, self);
  show_size(self);
  show_problem_summary(self);
}

void
status_bar_set_compact(StatusBar *self, gboolean compact)
{
  limit_button_set_compact(self->limit_button, compact);
}

void
status_bar_show_problems(StatusBar *self)
{
  if (!gtk_widget_get_sensitive(GTK_WIDGET(self->problems_button))) {
    workspace_notify(self->workspace, gtk_label_get_text(self->problems_label));
    return;
  }
  gtk_menu_button_popup(self->problems_button);

  GtkListBoxRow *first = gtk_list_box_get_row_at_index(self->problems_list, 0);
  if (first != NULL)
    gtk_widget_grab_focus(GTK_WIDGET(first));
}

void
status_bar_show_verdict(StatusBar *self)
{
  verdict_button_popup(self->verdict_button);
}
