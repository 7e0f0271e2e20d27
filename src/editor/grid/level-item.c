#include "editor/grid/level-item.h"

#include "document/signals.h"
#include "editor/panels/row-in-view.h"
#include "editor/user-text.h"

#include <glib/gi18n.h>

typedef struct {
  GridModel *model;
  LevelEntry *entry;
  gboolean in_view;
  gboolean is_near; /* to the view, in the last layout */
  gboolean is_stale;
} LevelItemPrivate;

typedef struct {
  GridModel *model;
  LevelItemNewFunc make;
  gconstpointer data;
} Maker;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(LevelItem, level_item, GTK_TYPE_BOX)

static LevelItemPrivate *
get_private(LevelItem *self)
{
  return level_item_get_instance_private(self);
}

static void
show_level(LevelItem *self)
{
  LevelItemPrivate *priv = get_private(self);

  priv->is_stale = FALSE;
  APP_LEVEL_ITEM_GET_CLASS(self)->show_level(self, priv->entry,
                                             grid_model_get_summary(priv->model));
}

/* A frame for each verdict would make scrolling wait for its turn, so the verdict shows with the
 * next frame or the next summary. */
static void
on_health_changed(LevelItem *self)
{
  get_private(self)->is_stale = TRUE;
  pack_summary_recount_soon(grid_model_get_summary(get_private(self)->model));
}

static void
set_in_view(LevelItem *self, gboolean in_view)
{
  LevelItemPrivate *priv = get_private(self);

  if (priv->entry == NULL || in_view == priv->in_view)
    return;

  HealthFinder *finder = workspace_get_health_finder(grid_model_get_workspace(priv->model));
  PackSummary *summary = grid_model_get_summary(priv->model);
  priv->in_view = in_view;
  if (in_view) {
    health_finder_watch(finder, priv->entry);
    signal_follow(priv->entry, "health-changed", on_health_changed, self);
    signal_follow(summary, "changed", show_level, self);
    show_level(self);
  } else {
    health_finder_unwatch(finder, priv->entry);
    g_signal_handlers_disconnect_by_data(priv->entry, self);
    g_signal_handlers_disconnect_by_data(summary, self);
  }
}

static void
set_entry(LevelItem *self, LevelEntry *entry)
{
  set_in_view(self, FALSE);
  get_private(self)->is_near = FALSE;
  g_set_object(&get_private(self)->entry, entry);
  gtk_widget_queue_allocate(GTK_WIDGET(self));
}

static void
level_item_dispose(GObject *object)
{
  LevelItem *self = APP_LEVEL_ITEM(object);

  set_in_view(self, FALSE);
  g_clear_object(&get_private(self)->entry);
  g_clear_object(&get_private(self)->model);
  G_OBJECT_CLASS(level_item_parent_class)->dispose(object);
}

static void
level_item_class_init(LevelItemClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = level_item_dispose;
}

static void
level_item_init(LevelItem *self)
{
}

static void
set_up(GtkListItemFactory *factory, GtkListItem *item)
{
  const Maker *maker = g_object_get_data(G_OBJECT(factory), "maker");
  LevelItem *self = maker->make(maker->data);

  get_private(self)->model = g_object_ref(maker->model);
  gtk_list_item_set_child(item, GTK_WIDGET(self));
}

LevelItem *
level_item_find(GtkWidget *widget)
{
  while (widget != NULL && !APP_IS_LEVEL_ITEM(widget))
    widget = gtk_widget_get_last_child(widget);
  return (LevelItem *)widget;
}

static void
bind_item(GtkListItemFactory *factory, GtkListItem *item)
{
  gpointer shown = gtk_list_item_get_item(item);

  set_entry(level_item_find(gtk_list_item_get_child(item)),
            APP_IS_LEVEL_ENTRY(shown) ? shown : NULL);
}

static void
unbind_item(GtkListItemFactory *factory, GtkListItem *item)
{
  set_entry(level_item_find(gtk_list_item_get_child(item)), NULL);
}

GtkListItemFactory *
level_item_make_factory(GridModel *model, LevelItemNewFunc make, gconstpointer data)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
  Maker maker = {model, make, data};

  g_object_set_data_full(G_OBJECT(factory), "maker", g_memdup2(&maker, sizeof maker), g_free);
  g_signal_connect(factory, "setup", G_CALLBACK(set_up), NULL);
  g_signal_connect(factory, "bind", G_CALLBACK(bind_item), NULL);
  g_signal_connect(factory, "unbind", G_CALLBACK(unbind_item), NULL);
  return factory;
}

LevelEntry *
level_item_get_entry(LevelItem *self)
{
  return get_private(self)->entry;
}

gboolean
level_item_is_in_view(LevelItem *self)
{
  return get_private(self)->in_view;
}

static void
place_row(GtkWidget *row, gboolean in_view, gboolean is_near)
{
  for (GtkWidget *child = gtk_widget_get_first_child(row); child != NULL;
       child = gtk_widget_get_next_sibling(child)) {
    LevelItem *item = level_item_find(child);

    if (item == NULL)
      continue;
    get_private(item)->is_near = is_near;
    if (in_view || !is_near)
      set_in_view(item, in_view);
  }
}

/* Rows out of view have no place, so those within a third of the view are found by counting. */
void
level_items_follow_view(GtkWidget *list)
{
  int start = 0;
  int n_in_view = 0;
  int index = 0;

  for (GtkWidget *row = gtk_widget_get_first_child(list); row != NULL;
       row = gtk_widget_get_next_sibling(row)) {
    n_in_view += row_is_in_view(row);
    start += n_in_view == 0;
  }
  for (GtkWidget *row = gtk_widget_get_first_child(list); row != NULL;
       row = gtk_widget_get_next_sibling(row), index++) {
    gboolean in_view = row_is_in_view(row);

    place_row(row, in_view,
              in_view || (index >= start - n_in_view / 3 && index < start + n_in_view * 4 / 3));
  }
}

void
level_items_look_ahead(GtkWidget *list)
{
  for (GtkWidget *row = gtk_widget_get_first_child(list); row != NULL;
       row = gtk_widget_get_next_sibling(row)) {
    for (GtkWidget *child = gtk_widget_get_first_child(row); child != NULL;
         child = gtk_widget_get_next_sibling(child)) {
      LevelItem *item = level_item_find(child);

      if (item == NULL || !get_private(item)->is_near)
        continue;
      set_in_view(item, TRUE);
      if (get_private(item)->in_view && get_private(item)->is_stale)
        show_level(item);
    }
  }
}

GtkWidget *
level_rows_pick(GtkWidget *list, double x, double y)
{
  GtkWidget *row = gtk_widget_pick(list, x, y, GTK_PICK_NON_TARGETABLE);

  while (row != NULL && gtk_widget_get_parent(row) != list)
    row = gtk_widget_get_parent(row);
  return row;
}

LevelEntry *
level_rows_get_entry(GtkWidget *row)
{
  LevelItem *item = level_item_find(row);

  return item != NULL ? level_item_get_entry(item) : NULL;
}

char *
level_dup_shown_title(const SkbLevel *level)
{
  const char *title = skb_level_get_title(level);

  return user_text_dup_name(*title != '\0' ? title : _("Untitled"));
}

char *
level_dup_duplicate_flag(LevelEntry *entry, PackSummary *summary)
{
  guint index = level_entry_get_index(entry);
  guint original = pack_summary_get_original(summary, index);

  /* Translators: %u is the number of a level. */
  return original != index ? g_strdup_printf(_("Duplicate of %u"), original + 1) : NULL;
}
