#include "editor/export/health-summary.h"

#include "editor/style.h"
#include "editor/template.h"
#include "editor/user-text.h"

#include <glib/gi18n.h>

#define REFRESH_DELAY 100 /* ms; a large pack reports many levels in that time */
#define MAX_LISTED_LEVELS 100
#define MAX_LISTED_PROBLEMS 3 /* of a level */

struct _HealthSummary {
  GtkBox parent;
  Document *document;
  HealthFinder *finder;
  gboolean is_partly_read;
  guint refresh_source;

  GtkLabel *heading;
  GtkWidget *scroller;
  GtkLabel *problems_label;
};

G_DEFINE_FINAL_TYPE(HealthSummary, health_summary, GTK_TYPE_BOX)

static void
append_problems(GString *text, guint number, const Health *health)
{
  g_auto(GStrv) messages = health_dup_messages(health);

  for (guint i = 0; i < MAX_LISTED_PROBLEMS && messages[i] != NULL; i++) {
    if (text->len > 0)
      g_string_append_c(text, '\n');
    /* Translators: %s is a problem of that level. */
    g_string_append_printf(text, _("Level %u: %s"), number, messages[i]);
  }
}

/* The worst levels come first. */
static char *
dup_problems(LevelList *levels)
{
  g_autoptr(GString) text = g_string_new(NULL);
  guint n_listed = 0;

  for (Grade grade = GRADE_ERRORS; grade < GRADE_UNCHECKED; grade++) {
    for (guint i = 0; i < level_list_get_length(levels) && n_listed < MAX_LISTED_LEVELS; i++) {
      const Health *health = level_entry_get_health(level_list_get(levels, i));
      if (health_get_grade(health) != grade)
        continue;
      append_problems(text, i + 1, health);
      n_listed++;
    }
  }
  return user_text_dup_message(text->str);
}

static char *
dup_heading(HealthSummary *self, guint n_levels, guint n_open, guint n_troubled)
{
  if (self->is_partly_read)
    return g_strdup(_("⚠ The file was only partly read"));
  if (n_open > 0)
    return g_strdup_printf(_("Checking the levels… %u of %u"), n_levels - n_open, n_levels);
  if (n_troubled == 0)
    return g_strdup(_("✓ No level has problems"));
  return g_strdup_printf(
      ngettext("⚠ %u level has problems", "⚠ %u levels have problems", n_troubled), n_troubled);
}

static void
refresh(HealthSummary *self)
{
  LevelList *levels = document_get_levels(self->document);
  guint n_levels = level_list_get_length(levels);
  guint counts[N_GRADES] = {0};
  guint n_open = 0;

  for (guint i = 0; i < n_levels; i++) {
    const Health *health = level_entry_get_health(level_list_get(levels, i));

    counts[health_get_grade(health)]++;
    n_open += !health_reaches(health, DEPTH_CHECK);
  }

  guint n_troubled = n_levels - counts[GRADE_SOUND];
  gboolean has_errors = self->is_partly_read || (n_open == 0 && counts[GRADE_ERRORS] > 0);
  g_autofree char *heading = dup_heading(self, n_levels, n_open, n_troubled);
  g_autofree char *problems = dup_problems(levels);
  GtkWidget *label = GTK_WIDGET(self->heading);

  gtk_label_set_text(self->heading, heading);
  style_set_class(label, "success", n_open == 0 && n_troubled == 0 && !has_errors);
  style_set_class(label, "warning", n_open == 0 && n_troubled > 0 && !has_errors);
  style_set_class(label, "error", has_errors);
  gtk_label_set_text(self->problems_label, problems);
  gtk_widget_set_visible(self->scroller, *problems != '\0');
}

static void
refresh_now(gpointer data)
{
  HealthSummary *self = data;

  self->refresh_source = 0;
  refresh(self);
}

static void
refresh_soon(HealthSummary *self)
{
  if (self->document != NULL && self->refresh_source == 0)
    self->refresh_source = g_timeout_add_once(REFRESH_DELAY, refresh_now, self);
}

static void
health_summary_dispose(GObject *object)
{
  HealthSummary *self = APP_HEALTH_SUMMARY(object);

  if (self->finder != NULL)
    health_finder_remove_demand(self->finder, DEMAND_PACK_CHECK);
  g_clear_object(&self->finder);
  g_clear_object(&self->document);
  g_clear_handle_id(&self->refresh_source, g_source_remove);
  G_OBJECT_CLASS(health_summary_parent_class)->dispose(object);
}

static void
health_summary_class_init(HealthSummaryClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = health_summary_dispose;
  template_load(klass, "health-summary");
  template_child(klass, HealthSummary, heading);
  template_child(klass, HealthSummary, scroller);
  template_child(klass, HealthSummary, problems_label);
}

static void
health_summary_init(HealthSummary *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

void
health_summary_follow(HealthSummary *self, Workspace *workspace, gboolean is_partly_read)
{
  self->is_partly_read = is_partly_read;
  self->document = g_object_ref(workspace_get_document(workspace));
  self->finder = g_object_ref(workspace_get_health_finder(workspace));
  g_signal_connect_object(self->finder, "level-checked", G_CALLBACK(refresh_soon), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->document, "changed", G_CALLBACK(refresh_soon), self,
                          G_CONNECT_SWAPPED);
  health_finder_add_demand(self->finder, DEMAND_PACK_CHECK);
  refresh(self);
}
