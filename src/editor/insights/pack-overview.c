#include "editor/insights/pack-overview.h"

#include "document/signals.h"
#include "editor/dialogs/dialog.h"
#include "editor/insights/inquiry-bar.h"
#include "editor/insights/pack-cell.h"
#include "editor/template.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(PackOverview, pack_overview, APP, PACK_OVERVIEW, AdwWindow)

struct _PackOverview {
  AdwWindow parent;
  Document *document;
  PackAnalysis *pack_analysis;

  AdwWindowTitle *title;
  GtkColumnView *table;
  InquiryBar *bar;
};

G_DEFINE_FINAL_TYPE(PackOverview, pack_overview, ADW_TYPE_WINDOW)

static void
open_level(PackOverview *self, guint index)
{
  document_open_level(self->document, index);
  gtk_widget_activate_action(GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(self))),
                             "win.focus-canvas", NULL);
  gtk_window_destroy(GTK_WINDOW(self));
}

static void
pack_overview_dispose(GObject *object)
{
  PackOverview *self = APP_PACK_OVERVIEW(object);

  if (self->pack_analysis != NULL)
    g_signal_handlers_disconnect_by_data(self->pack_analysis, self);
  G_OBJECT_CLASS(pack_overview_parent_class)->dispose(object);
  g_clear_object(&self->pack_analysis);
}

static void
pack_overview_class_init(PackOverviewClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = pack_overview_dispose;
  g_type_ensure(TYPE_INQUIRY_BAR);
  template_load(klass, "pack-overview");
  template_child(klass, PackOverview, title);
  template_child(klass, PackOverview, table);
  template_child(klass, PackOverview, bar);
  template_callback(klass, open_level);
}

static void
pack_overview_init(PackOverview *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

static void
set_up_cell(PackOverview *self, GtkListItem *item, GObject *factory)
{
  PackColumn column = GPOINTER_TO_INT(g_object_get_data(factory, "column"));

  gtk_list_item_set_child(item, pack_cell_new(self->pack_analysis, column));
}

static void
bind_cell(GtkListItemFactory *factory, GtkListItem *item)
{
  pack_cell_set_entry(APP_PACK_CELL(gtk_list_item_get_child(item)), gtk_list_item_get_item(item));
}

static void
add_column(PackOverview *self, PackColumn kind)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
  g_autoptr(GtkColumnViewColumn) column =
      gtk_column_view_column_new(pack_column_get_title(kind), factory);

  g_object_set_data(G_OBJECT(factory), "column", GINT_TO_POINTER(kind));
  signal_follow(factory, "setup", set_up_cell, self);
  g_signal_connect(factory, "bind", G_CALLBACK(bind_cell), NULL);
  gtk_column_view_column_set_expand(column, kind == PACK_COLUMN_LEVEL);
  gtk_column_view_append_column(self->table, column);
}

static gboolean
is_wanted(Document *document, PackColumn column)
{
  GListModel *levels = G_LIST_MODEL(document_get_levels(document));

  for (guint i = 0; column >= PACK_COLUMN_NEEDS && i < g_list_model_get_n_items(levels); i++) {
    g_autoptr(LevelEntry) entry = g_list_model_get_item(levels, i);

    if (skb_level_involves(level_entry_get_level(entry), column - PACK_COLUMN_NEEDS))
      return TRUE;
  }
  return column < PACK_COLUMN_NEEDS;
}

static char *
summarize(PackOverview *self)
{
  const PackStats *stats = pack_analysis_get_pack_stats(self->pack_analysis);
  guint n = document_get_n_levels(self->document);

  if (stats->n_in < n)
    return g_strdup_printf(ngettext("%u of %u level", "%u of %u levels", n), stats->n_in, n);
  if (stats->n_duplicates == 0)
    return g_strdup_printf(ngettext("%u level, no duplicates", "%u levels, no duplicates", n), n);
  return g_strdup_printf(ngettext("%u duplicate among %u levels", "%u duplicates among %u levels",
                                  stats->n_duplicates),
                         stats->n_duplicates, n);
}

static void
refresh(PackOverview *self)
{
  g_autofree char *summary = summarize(self);

  adw_window_title_set_subtitle(self->title, summary);
  inquiry_bar_show(self->bar, APP_INQUIRY(self->pack_analysis));
}

/* A dialog that is closed may be kept alive for a while, and must not search meanwhile. */
static void
on_unmap(PackOverview *self)
{
  inquiry_set_active(APP_INQUIRY(self->pack_analysis), FALSE);
}

static void
on_map(PackOverview *self)
{
  inquiry_set_active(APP_INQUIRY(self->pack_analysis), TRUE);
}

void
pack_overview_show(GtkWindow *parent, Document *document)
{
  PackOverview *self = g_object_new(pack_overview_get_type(), NULL);
  g_autoptr(GtkSingleSelection) levels =
      gtk_single_selection_new(G_LIST_MODEL(g_object_ref(document_get_levels(document))));

  self->document = document;
  self->pack_analysis = pack_analysis_new(document);
  for (PackColumn column = 0; column < N_PACK_COLUMNS; column++)
    if (is_wanted(document, column))
      add_column(self, column);
  gtk_column_view_set_model(self->table, GTK_SELECTION_MODEL(levels));

  signal_follow(self->pack_analysis, "changed", refresh, self);
  g_signal_connect(self, "map", G_CALLBACK(on_map), NULL);
  g_signal_connect(self, "unmap", G_CALLBACK(on_unmap), NULL);
  dialog_present(self, parent, self->table);
  gtk_widget_child_focus(GTK_WIDGET(self->table), GTK_DIR_TAB_FORWARD);
}
