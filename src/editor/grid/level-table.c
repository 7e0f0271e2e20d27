#include "editor/grid/level-table.h"

#include "common/chapter.h"
#include "document/signals.h"
#include "editor/grid/columns.h"
#include "editor/grid/item-heading.h"
#include "editor/grid/level-item.h"
#include "editor/label.h"
#include "editor/panels/title-popover.h"
#include "editor/style.h"
#include "editor/user-text.h"

#include <glib/gi18n.h>

#define BAR_WIDTH 80 /* pixels */
#define BAR_HEIGHT 8
#define SORTED_CLASS "sorted"

G_DECLARE_FINAL_TYPE(LevelCell, level_cell, APP, LEVEL_CELL, LevelItem)

/* What a column's cells and its sorter share. */
typedef struct {
  const Column *column;
  PackSummary *summary;
  GtkAdjustment *text_width; /* of the widest text so far */
} Shared;

/* A cell that changes its size has every row measured again. So its text is an inscription, and
 * asks for more room only when the whole column needs it. */
struct _LevelCell {
  LevelItem parent;
  const Shared *shared;
  const char *style;
  double bar_length;
  guint label_source;
  GtkInscription *label; /* NULL until that has run */
  GtkLabel *flag_label;
  GtkDrawingArea *bar;
};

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
set_text(LevelCell *self, const char *text)
{
  if (g_strcmp0(text, gtk_inscription_get_text(self->label)) == 0)
    return;

  g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self->label), text);
  int width = 0;
  /* The label has not yet taken on a new style. */
  if (g_strcmp0(self->style, "chapter-heading") == 0) {
    g_autoptr(PangoAttrList) bold = pango_attr_list_new();

    pango_attr_list_insert(bold, pango_attr_weight_new(PANGO_WEIGHT_BOLD));
    pango_layout_set_attributes(layout, bold);
  }
  pango_layout_get_pixel_size(layout, &width, NULL);
  if (width >= gtk_adjustment_get_value(self->shared->text_width))
    gtk_adjustment_set_value(self->shared->text_width, width + 1);
  gtk_inscription_set_text(self->label, text);
}

static void
draw_bar(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const LevelCell *self = data;
  GdkRGBA colour;

  gtk_style_context_get_color(gtk_widget_get_style_context(GTK_WIDGET(area)), &colour);
  gdk_cairo_set_source_rgba(cr, &colour);
  cairo_rectangle(cr, 0, 0, (int)(self->bar_length * width), height);
  cairo_fill(cr);
}

static void
set_bar(LevelCell *self, double length)
{
  if (length == self->bar_length)
    return;
  if (self->bar == NULL) {
    self->bar = append_part(self, GTK_TYPE_DRAWING_AREA, "accent");
    gtk_widget_set_size_request(GTK_WIDGET(self->bar), BAR_WIDTH, BAR_HEIGHT);
    gtk_drawing_area_set_draw_func(self->bar, draw_bar, self, NULL);
  }
  self->bar_length = length;
  gtk_widget_queue_draw(GTK_WIDGET(self->bar));
}

/* The table makes thousands of cells at once, so those out of view get their labels after its
 * first frame. */
static void
make_label(gpointer data)
{
  LevelCell *self = data;

  g_clear_handle_id(&self->label_source, g_source_remove);
  self->label = append_part(self, GTK_TYPE_INSCRIPTION, "numeric");
  gtk_inscription_set_text_overflow(self->label, GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END);
  g_object_bind_property(self->shared->text_width, "value", self->label, "width-request",
                         G_BINDING_SYNC_CREATE);
}

static void
show_level(LevelItem *item, LevelEntry *entry, PackSummary *summary)
{
  LevelCell *self = APP_LEVEL_CELL(item);
  g_auto(CellContent) content = column_describe(self->shared->column, entry, summary);

  if (self->label == NULL)
    make_label(self);
  set_style(self, content.style);
  set_text(self, content.text);
  set_bar(self, content.bar);
  label_set_tooltip(self, content.tooltip);
  if (self->flag_label == NULL && content.flag != NULL)
    self->flag_label = append_part(self, GTK_TYPE_LABEL, "duplicate");
  if (self->flag_label != NULL)
    label_show_text(self->flag_label, content.flag);
}

static void
level_cell_dispose(GObject *object)
{
  g_clear_handle_id(&APP_LEVEL_CELL(object)->label_source, g_source_remove);
  G_OBJECT_CLASS(level_cell_parent_class)->dispose(object);
}

static void
level_cell_class_init(LevelCellClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = level_cell_dispose;
  APP_LEVEL_ITEM_CLASS(klass)->show_level = show_level;
}

static void
level_cell_init(LevelCell *self)
{
  gtk_box_set_spacing(GTK_BOX(self), 8);
  gtk_widget_set_valign(GTK_WIDGET(self), GTK_ALIGN_END); /* below a heading */
  gtk_widget_add_css_class(GTK_WIDGET(self), "level-cell");
  self->label_source = g_idle_add_once(make_label, self);
}

static LevelItem *
level_cell_new(gconstpointer shared)
{
  LevelCell *self = g_object_new(level_cell_get_type(), NULL);

  self->shared = shared;
  if (self->shared->column->get_text == skb_level_get_title)
    gtk_widget_add_css_class(GTK_WIDGET(self), TITLE_CLASS);
  return APP_LEVEL_ITEM(self);
}

static int
compare(gconstpointer a, gconstpointer b, gpointer data)
{
  const Shared *shared = data;

  return gtk_ordering_from_cmpfunc(
      column_compare(shared->column, (LevelEntry *)a, (LevelEntry *)b, shared->summary));
}

static void
shared_free(gpointer data)
{
  g_autofree Shared *shared = data;

  g_object_unref(shared->text_width);
}

static void
show_if_there_are_reports(GtkColumnViewColumn *column, PackSummary *summary)
{
  gtk_column_view_column_set_visible(column, pack_summary_has_reports(summary));
}

/* "" past either end. */
static const char *
get_chapter(GtkColumnView *table, guint position)
{
  g_autoptr(LevelEntry) entry =
      g_list_model_get_item(G_LIST_MODEL(gtk_column_view_get_model(table)), position);

  return entry != NULL ? level_get_chapter(level_entry_get_level(entry)) : "";
}

static void
show_heading(GtkColumnView *table, GtkListItem *item)
{
  GtkWidget *row = gtk_widget_get_parent(gtk_widget_get_parent(gtk_list_item_get_child(item)));
  guint position = gtk_list_item_get_position(item);
  const char *chapter = get_chapter(table, position);
  gboolean is_first = !g_str_equal(chapter, position > 0 ? get_chapter(table, position - 1) : "") &&
                      !gtk_widget_has_css_class(GTK_WIDGET(table), SORTED_CLASS);
  g_autofree char *text = is_first ? user_text_dup_chapter(chapter) : NULL;

  item_heading_show(item, text);
  style_set_class(row, "starts-chapter", is_first);
}

void
level_table_show_headings(GtkColumnView *table, gboolean is_sorted)
{
  GtkWidget *rows = gtk_widget_get_last_child(GTK_WIDGET(table));

  style_set_class(GTK_WIDGET(table), SORTED_CLASS, is_sorted);
  for (GtkWidget *row = gtk_widget_get_first_child(rows); row != NULL;
       row = gtk_widget_get_next_sibling(row))
    for (GtkWidget *cell = gtk_widget_get_first_child(row); cell != NULL;
         cell = gtk_widget_get_next_sibling(cell))
      if (item_heading_find_item(cell) != NULL)
        show_heading(table, item_heading_find_item(cell));
}

void
level_table_add_columns(GtkColumnView *table, GridModel *model)
{
  for (const Column *column = columns; column->title != NULL; column++) {
    Shared *shared = g_new(Shared, 1);

    *shared = (Shared){column, grid_model_get_summary(model),
                       g_object_ref_sink(gtk_adjustment_new(0, 0, G_MAXINT16, 1, 1, 0))};

    g_autoptr(GtkCustomSorter) sorter = gtk_custom_sorter_new(compare, shared, shared_free);
    GtkListItemFactory *factory = level_item_make_factory(model, level_cell_new, shared);
    g_autoptr(GtkColumnViewColumn) added = gtk_column_view_column_new(_(column->title), factory);

    if (column->get_text == skb_level_get_title) {
      item_heading_add(factory);
      signal_follow(factory, "bind", show_heading, table);
    }
    gtk_column_view_column_set_expand(added, (column->flags & COLUMN_EXPANDS) != 0);
    gtk_column_view_column_set_sorter(added, GTK_SORTER(sorter));
    gtk_column_view_append_column(table, added);
    if ((column->flags & COLUMN_OF_REPORTS) != 0) {
      signal_follow(shared->summary, "changed", show_if_there_are_reports, added);
      show_if_there_are_reports(added, shared->summary);
    }
  }
}
