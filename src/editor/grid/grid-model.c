#include "editor/grid/grid-model.h"

#include "document/edits/chapter-edits.h"
#include "document/signals.h"
#include "editor/panels/find-level.h"

#include <glib/gi18n.h>

struct _GridModel {
  GObject parent;
  Workspace *workspace;
  PackSummary *summary;
  LevelFilter filter;
  GtkFilterListModel *filtered;
  GtkSortListModel *sorted;
  GtkSelectionModel *selection;
  gboolean active;
};

G_DEFINE_FINAL_TYPE(GridModel, grid_model, G_TYPE_OBJECT)

static guint changed_signal;

static void
grid_model_finalize(GObject *object)
{
  GridModel *self = APP_GRID_MODEL(object);

  gtk_filter_list_model_set_model(self->filtered, NULL);
  g_object_unref(self->selection);
  level_filter_clear(&self->filter);
  g_object_unref(self->summary);
  g_object_unref(self->workspace);
  G_OBJECT_CLASS(grid_model_parent_class)->finalize(object);
}

static void
grid_model_class_init(GridModelClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = grid_model_finalize;
  changed_signal = signal_declare(klass, "changed", G_TYPE_NONE);
}

static void
grid_model_init(GridModel *self)
{
}

static Document *
get_document(GridModel *self)
{
  return workspace_get_document(self->workspace);
}

static guint
count_shown(GridModel *self)
{
  return g_list_model_get_n_items(G_LIST_MODEL(self->selection));
}

static LevelEntry *
get_entry(GridModel *self, guint position)
{
  LevelEntry *entry = g_list_model_get_item(G_LIST_MODEL(self->selection), position);

  g_object_unref(entry); /* the document keeps it */
  return entry;
}

static gboolean
matches(gpointer entry, gpointer filter)
{
  return level_filter_matches(filter, level_entry_get_level(entry), level_entry_get_health(entry));
}

static void
announce(GridModel *self)
{
  g_signal_emit(self, changed_signal, 0);
}

static void
on_selected(GridModel *self)
{
  g_autoptr(GtkBitset) selected = gtk_selection_model_get_selection(self->selection);

  if (gtk_bitset_get_size(selected) == 1)
    document_open_level(get_document(self),
                        level_entry_get_index(get_entry(self, gtk_bitset_get_minimum(selected))));
  announce(self);
}

static void
select_open_level(GridModel *self)
{
  if (self->active)
    grid_model_include(self, document_get_entry(get_document(self)));
}

static void
filter_again(GridModel *self)
{
  if (!level_filter_is_empty(&self->filter))
    gtk_filter_changed(gtk_filter_list_model_get_filter(self->filtered),
                       GTK_FILTER_CHANGE_DIFFERENT);
  if (gtk_sort_list_model_get_sorter(self->sorted) != NULL)
    gtk_sorter_changed(gtk_sort_list_model_get_sorter(self->sorted), GTK_SORTER_CHANGE_DIFFERENT);
  announce(self);
}

GridModel *
grid_model_new(Workspace *workspace)
{
  GridModel *self = g_object_new(TYPE_GRID_MODEL, NULL);

  self->workspace = g_object_ref(workspace);
  self->summary = pack_summary_new(workspace);
  self->filtered = gtk_filter_list_model_new(
      NULL, GTK_FILTER(gtk_custom_filter_new(matches, &self->filter, NULL)));
  self->sorted = gtk_sort_list_model_new(G_LIST_MODEL(self->filtered), NULL);
  self->selection = GTK_SELECTION_MODEL(gtk_multi_selection_new(G_LIST_MODEL(self->sorted)));

  signal_follow(self->selection, "selection-changed", on_selected, self);
  signal_follow(self->summary, "changed", filter_again, self);
  signal_follow(get_document(self), "board-changed", select_open_level, self);
  return self;
}

void
grid_model_set_active(GridModel *self, gboolean active)
{
  self->active = active;
  gtk_filter_list_model_set_model(
      self->filtered, active ? G_LIST_MODEL(document_get_levels(get_document(self))) : NULL);
  pack_summary_set_active(self->summary, active);
  select_open_level(self);
}

Workspace *
grid_model_get_workspace(GridModel *self)
{
  return self->workspace;
}

PackSummary *
grid_model_get_summary(GridModel *self)
{
  return self->summary;
}

GtkSelectionModel *
grid_model_get_selection(GridModel *self)
{
  return self->selection;
}

void
grid_model_take_filter(GridModel *self, LevelFilter filter)
{
  level_filter_clear(&self->filter);
  self->filter = filter;
  gtk_filter_changed(gtk_filter_list_model_get_filter(self->filtered), GTK_FILTER_CHANGE_DIFFERENT);
  announce(self);
}

void
grid_model_set_sorter(GridModel *self, GtkSorter *sorter)
{
  gtk_sort_list_model_set_sorter(self->sorted, sorter);
}

gboolean
grid_model_is_sorted(GridModel *self)
{
  GtkSorter *sorter = gtk_sort_list_model_get_sorter(self->sorted);

  if (sorter == NULL || gtk_sorter_get_order(sorter) == GTK_SORTER_ORDER_NONE)
    return FALSE;
  for (guint i = 1; i < count_shown(self); i++)
    if (level_entry_get_index(get_entry(self, i)) < level_entry_get_index(get_entry(self, i - 1)))
      return TRUE;
  return FALSE;
}

void
grid_model_apply_sort(GridModel *self)
{
  g_autoptr(GPtrArray) sorted = g_ptr_array_new();

  for (guint i = 0; i < count_shown(self); i++)
    g_ptr_array_add(sorted, get_entry(self, i));
  if (!chapter_edit_sort(get_document(self), sorted))
    workspace_notify(self->workspace, _("The levels were sorted within their chapters."));
}

static int
compare_indexes(gconstpointer a, gconstpointer b)
{
  return (int)level_entry_get_index(*(LevelEntry *const *)a) -
         (int)level_entry_get_index(*(LevelEntry *const *)b);
}

GPtrArray *
grid_model_dup_selected(GridModel *self)
{
  g_autoptr(GtkBitset) selected = gtk_selection_model_get_selection(self->selection);
  GPtrArray *entries = g_ptr_array_new_with_free_func(g_object_unref);
  GtkBitsetIter iter;
  guint position;

  for (gboolean more = gtk_bitset_iter_init_first(&iter, selected, &position); more;
       more = gtk_bitset_iter_next(&iter, &position))
    g_ptr_array_add(entries, g_object_ref(get_entry(self, position)));
  g_ptr_array_sort(entries, compare_indexes);
  return entries;
}

guint
grid_model_count_selected(GridModel *self)
{
  g_autoptr(GtkBitset) selected = gtk_selection_model_get_selection(self->selection);

  return gtk_bitset_get_size(selected);
}

void
grid_model_select_run(GridModel *self, guint index, guint length)
{
  g_autoptr(GtkBitset) wanted = gtk_bitset_new_empty();
  g_autoptr(GtkBitset) all = gtk_bitset_new_range(0, count_shown(self));

  for (guint i = 0; i < count_shown(self); i++) {
    guint other = level_entry_get_index(get_entry(self, i));

    if (other >= index && other < index + length)
      gtk_bitset_add(wanted, i);
  }
  gtk_selection_model_set_selection(self->selection, wanted, all);
}

void
grid_model_include(GridModel *self, LevelEntry *entry)
{
  guint position = list_find_level(G_LIST_MODEL(self->selection), entry);

  if (position != GTK_INVALID_LIST_POSITION &&
      !gtk_selection_model_is_selected(self->selection, position))
    gtk_selection_model_select_item(self->selection, position, TRUE);
}
