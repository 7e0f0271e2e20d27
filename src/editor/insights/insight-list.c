#include "editor/insights/insight-list.h"

#include "editor/template.h"

#include <glib/gi18n.h>

#define MAX_ROWS 200

struct _InsightList {
  GtkBox parent;
  int n_filled;

  GtkLabel *heading_label;
  GtkListBox *rows;
  GtkLabel *more_label;
};

G_DEFINE_FINAL_TYPE(InsightList, insight_list, GTK_TYPE_BOX)

static void
insight_list_class_init(InsightListClass *klass)
{
  template_load(klass, "insight-list");
  template_child(klass, InsightList, heading_label);
  template_child(klass, InsightList, rows);
  template_child(klass, InsightList, more_label);
}

static void
insight_list_init(InsightList *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

void
insight_list_set_heading(InsightList *self, const char *heading)
{
  gtk_label_set_text(self->heading_label, heading);
}

gboolean
insight_list_is_full(InsightList *self)
{
  return self->n_filled == MAX_ROWS;
}

void
insight_list_add(InsightList *self, const RowContent *content)
{
  if (insight_list_is_full(self))
    return;
  if (gtk_list_box_get_row_at_index(self->rows, self->n_filled) == NULL)
    gtk_list_box_append(self->rows, g_object_new(TYPE_INSIGHT_ROW, NULL));
  insight_row_fill(APP_INSIGHT_ROW(gtk_list_box_get_row_at_index(self->rows, self->n_filled++)),
                   content);
}

void
insight_list_finish(InsightList *self, guint n_wanted)
{
  guint n_more = n_wanted - self->n_filled;
  g_autofree char *more = g_strdup_printf(ngettext("And %u more", "And %u more", n_more), n_more);
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index(self->rows, self->n_filled)) != NULL)
    gtk_list_box_remove(self->rows, GTK_WIDGET(row));
  gtk_label_set_text(self->more_label, more);
  gtk_widget_set_visible(GTK_WIDGET(self->more_label), n_more > 0);
  gtk_widget_set_visible(GTK_WIDGET(self), n_wanted > 0);
  self->n_filled = 0;
}
