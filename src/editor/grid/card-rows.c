#include "editor/grid/card-rows.h"

#include "common/chapter.h"
#include "document/signals.h"
#include "editor/user-text.h"

struct _CardRows {
  GObject parent;
  GtkSelectionModel *levels;
  guint n_columns;
  GListStore *cells;
  GArray *positions; /* guint for each cell: where its level, or the one before it, is in levels */
};

static void list_model_init(GListModelInterface *iface);
static void selection_model_init(GtkSelectionModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(CardRows, card_rows, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init)
                                  G_IMPLEMENT_INTERFACE(GTK_TYPE_SELECTION_MODEL,
                                                        selection_model_init))

static guint arranged_signal;

static GType
get_item_type(GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items(GListModel *model)
{
  return g_list_model_get_n_items(G_LIST_MODEL(APP_CARD_ROWS(model)->cells));
}

static gpointer
get_item(GListModel *model, guint cell)
{
  return g_list_model_get_item(G_LIST_MODEL(APP_CARD_ROWS(model)->cells), cell);
}

static void
list_model_init(GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static guint
get_position(CardRows *self, guint cell)
{
  return g_array_index(self->positions, guint, cell);
}

static gboolean
is_selected(GtkSelectionModel *model, guint cell)
{
  CardRows *self = APP_CARD_ROWS(model);

  if (cell >= self->positions->len ||
      (cell > 0 && get_position(self, cell) == get_position(self, cell - 1)))
    return FALSE;
  return gtk_selection_model_is_selected(self->levels, get_position(self, cell));
}

static GtkBitset *
dup_positions(CardRows *self, const GtkBitset *cells)
{
  GtkBitset *positions = gtk_bitset_new_empty();
  GtkBitsetIter iter;
  guint cell;

  for (gboolean more = gtk_bitset_iter_init_first(&iter, cells, &cell);
       more && cell < self->positions->len; more = gtk_bitset_iter_next(&iter, &cell))
    gtk_bitset_add(positions, get_position(self, cell));
  return positions;
}

static gboolean
set_selection(GtkSelectionModel *model, GtkBitset *selected, GtkBitset *mask)
{
  CardRows *self = APP_CARD_ROWS(model);
  g_autoptr(GtkBitset) selected_levels = dup_positions(self, selected);
  g_autoptr(GtkBitset) masked_levels = dup_positions(self, mask);

  return gtk_selection_model_set_selection(self->levels, selected_levels, masked_levels);
}

static void
selection_model_init(GtkSelectionModelInterface *iface)
{
  iface->is_selected = is_selected;
  iface->set_selection = set_selection;
}

static void
card_rows_finalize(GObject *object)
{
  CardRows *self = APP_CARD_ROWS(object);

  g_object_unref(self->levels);
  g_object_unref(self->cells);
  g_array_unref(self->positions);
  G_OBJECT_CLASS(card_rows_parent_class)->finalize(object);
}

static void
card_rows_class_init(CardRowsClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = card_rows_finalize;
  arranged_signal = signal_declare(klass, "arranged", G_TYPE_NONE);
}

static void
card_rows_init(CardRows *self)
{
  self->cells = g_list_store_new(G_TYPE_OBJECT);
  self->positions = g_array_new(FALSE, FALSE, sizeof(guint));
  signal_follow(self->cells, "items-changed", g_list_model_items_changed, self);
}

/* "" past either end. */
static const char *
get_chapter(CardRows *self, guint position)
{
  g_autoptr(LevelEntry) entry = g_list_model_get_item(G_LIST_MODEL(self->levels), position);

  return entry != NULL ? level_get_chapter(level_entry_get_level(entry)) : "";
}

static gboolean
shows(CardRows *self, guint cell, gpointer wanted)
{
  g_autoptr(GObject) item = get_item(G_LIST_MODEL(self), cell);

  return item == wanted || (!APP_IS_LEVEL_ENTRY(item) && !APP_IS_LEVEL_ENTRY(wanted));
}

/* The cells at either end that stay the same keep their widgets, and the view its place. */
static void
replace_cells(CardRows *self, const GPtrArray *cells)
{
  guint n_old = get_n_items(G_LIST_MODEL(self));
  guint n_new = cells->len;
  guint start = 0;

  while (start < MIN(n_old, n_new) && shows(self, start, cells->pdata[start]))
    start++;
  while (start < MIN(n_old, n_new) && shows(self, n_old - 1, cells->pdata[n_new - 1])) {
    n_old--;
    n_new--;
  }
  g_list_store_splice(self->cells, start, n_old - start,
                      n_new > start ? cells->pdata + start : NULL, n_new - start);
}

/* With blanks. */
static void
fill_row(CardRows *self, GPtrArray *cells)
{
  while (cells->len % self->n_columns != 0) {
    guint position = get_position(self, cells->len - 1);

    g_ptr_array_add(cells, g_object_new(G_TYPE_OBJECT, NULL));
    g_array_append_val(self->positions, position);
  }
}

static void
arrange(CardRows *self)
{
  g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_object_unref);
  guint n_levels = g_list_model_get_n_items(G_LIST_MODEL(self->levels));
  const char *previous = "";

  g_array_set_size(self->positions, 0);
  for (guint i = 0; i < n_levels; i++) {
    LevelEntry *entry = g_list_model_get_item(G_LIST_MODEL(self->levels), i);
    const char *chapter = level_get_chapter(level_entry_get_level(entry));

    if (!g_str_equal(chapter, previous))
      fill_row(self, cells);
    g_ptr_array_add(cells, entry);
    g_array_append_val(self->positions, i);
    previous = chapter;
  }
  fill_row(self, cells);
  replace_cells(self, cells);
  g_signal_emit(self, arranged_signal, 0);
}

static void
on_selection_changed(CardRows *self)
{
  gtk_selection_model_selection_changed(GTK_SELECTION_MODEL(self), 0,
                                        get_n_items(G_LIST_MODEL(self)));
}

CardRows *
card_rows_new(GtkSelectionModel *levels, Document *document, guint n_columns)
{
  CardRows *self = g_object_new(TYPE_CARD_ROWS, NULL);

  self->levels = g_object_ref(levels);
  signal_follow(levels, "items-changed", arrange, self);
  signal_follow(levels, "selection-changed", on_selection_changed, self);
  signal_follow(document, "changed", arrange, self);
  card_rows_set_n_columns(self, n_columns);
  return self;
}

void
card_rows_set_n_columns(CardRows *self, guint n_columns)
{
  self->n_columns = n_columns;
  arrange(self);
}

char *
card_rows_dup_heading(CardRows *self, guint cell)
{
  if (cell >= self->positions->len)
    return NULL;

  guint column = cell % self->n_columns;
  guint first = get_position(self, cell - column);
  const char *chapter = get_chapter(self, first);

  if (g_str_equal(chapter, first > 0 ? get_chapter(self, first - 1) : ""))
    return NULL;
  return column == 0 ? user_text_dup_chapter(chapter) : g_strdup("");
}
