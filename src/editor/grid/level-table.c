#include "editor/grid/level-table.h"

#include "editor/grid/columns.h"
#include "editor/grid/level-item.h"
#include "editor/label.h"

#include <glib/gi18n.h>

#define BAR_WIDTH 80 /* pixels */

G_DECLARE_FINAL_TYPE(LevelCell, level_cell, APP, LEVEL_CELL, LevelItem)

struct _LevelCell {
  LevelItem parent;
  const Column *column;
  const char *style;
  GtkLabel *label;
  GtkLabel *flag_label;
  GtkWidget *bar;
};

typedef struct {
  const Column *column;
  PackSummary *summary;
} Sorting;

G_DEFINE_FINAL_TYPE(LevelCell, level_cell, TYPE_LEVEL_ITEM)

static gpointer
append_part(LevelCell *self, GType type, const char *css_class)
{
  GtkWidget *part = g_object_new(type, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class(part, css_class);
  gtk_box_append(GTK_BOX(self), part);
  return part;
}

static void
set_style(LevelCell *self, const char *style)
{
  if (g_strcmp0(style, self->style) == 0)
    return;
  if (self->style != NULL)
    gtk_widget_remove_css_class(GTK_WIDGET(self->label), self->style);
  if (style != NULL)
    gtk_widget_add_css_class(GTK_WIDGET(self->label), style);
  self->style = style;
}

static void
show_level(LevelItem *item, LevelEntry *entry, PackSummary *summary)
{
  LevelCell *self = APP_LEVEL_CELL(item);
  g_auto(CellContent) content = column_describe(self->column, entry, summary);

  if (self->label == NULL)
    self->label = append_part(self, GTK_TYPE_LABEL, "numeric");
  label_show_text(self->label, content.text);
  set_style(self, content.style);
  if (g_strcmp0(content.tooltip, gtk_widget_get_tooltip_text(GTK_WIDGET(self))) != 0)
    gtk_widget_set_tooltip_text(GTK_WIDGET(self), content.tooltip);

  if (self->flag_label == NULL && content.flag != NULL)
    self->flag_label = append_part(self, GTK_TYPE_LABEL, "duplicate");
  if (self->flag_label != NULL)
    label_show_text(self->flag_label, content.flag);

  if (self->bar == NULL && content.bar > 0)
    self->bar = append_part(self, GTK_TYPE_BOX, "bar");
  if (self->bar != NULL)
    gtk_widget_set_size_request(self->bar, (int)(content.bar * BAR_WIDTH), -1);
}

static void
level_cell_class_init(LevelCellClass *klass)
{
  APP_LEVEL_ITEM_CLASS(klass)->show_level = show_level;
}

static void
level_cell_init(LevelCell *self)
{
  gtk_box_set_spacing(GTK_BOX(self), 8);
}

static LevelItem *
level_cell_new(gconstpointer column)
{
  LevelCell *self = g_object_new(level_cell_get_type(), NULL);

  self->column = column;
  return APP_LEVEL_ITEM(self);
}

static int
compare(gconstpointer a, gconstpointer b, gpointer data)
{
  const Sorting *sorting = data;

  return gtk_ordering_from_cmpfunc(
      column_compare(sorting->column, (LevelEntry *)a, (LevelEntry *)b, sorting->summary));
}

void
level_table_add_columns(GtkColumnView *table, GridModel *model)
{
  for (const Column *column = columns; column->title != NULL; column++) {
    Sorting sorting = {column, grid_model_get_summary(model)};
    g_autoptr(GtkCustomSorter) sorter =
        gtk_custom_sorter_new(compare, g_memdup2(&sorting, sizeof sorting), g_free);
    g_autoptr(GtkColumnViewColumn) added = gtk_column_view_column_new(
        _(column->title), level_item_make_factory(model, level_cell_new, column));

    gtk_column_view_column_set_expand(added, (column->flags & COLUMN_EXPANDS) != 0);
    gtk_column_view_column_set_sorter(added, GTK_SORTER(sorter));
    gtk_column_view_append_column(table, added);
  }
}
