/* What a card and a cell of the table have in common: each shows one level, and follows it while it
 * is in view. */

#pragma once

#include "editor/grid/grid-model.h"

#define TYPE_LEVEL_ITEM (level_item_get_type())
G_DECLARE_DERIVABLE_TYPE(LevelItem, level_item, APP, LEVEL_ITEM, GtkBox)

struct _LevelItemClass {
  GtkBoxClass parent;

  /* Called only in view. A list makes hundreds of items that never get there, so costly parts
   * should wait for the first call. */
  void (*show_level)(LevelItem *self, LevelEntry *entry, PackSummary *summary);
};

typedef LevelItem *(*LevelItemNewFunc)(gconstpointer data);

GtkListItemFactory *level_item_make_factory(GridModel *model, LevelItemNewFunc make,
                                            gconstpointer data);

/* NULL while it shows none. */
LevelEntry *level_item_get_entry(LevelItem *self);

gboolean level_item_is_in_view(LevelItem *self);

/* Tells the items of a list whether they are in view, which has their levels checked first. To be
 * called after each layout. */
void level_items_follow_view(GtkWidget *list);

/* The item at a point of @widget, or NULL. */
LevelItem *level_item_pick(GtkWidget *widget, double x, double y);

/* The whole card or row of the table. */
GtkWidget *level_item_get_row(LevelItem *self);

/* "Untitled" for none. */
char *level_dup_shown_title(const SkbLevel *level);

/* "Duplicate of 3", or NULL. */
char *level_dup_duplicate_flag(LevelEntry *entry, PackSummary *summary);
