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

/* Before a layout: also counts as in view the items that are about to be. One that is filled only
 * after the layout makes GTK run a further frame, for which the next input must wait. */
void level_items_look_ahead(GtkWidget *list);

/* The card in @widget, or the last cell of a row of the table. NULL if it holds neither. */
LevelItem *level_item_find(GtkWidget *widget);

/* The child of @list at a point: a row of the table, or a card with its heading. NULL for none. */
GtkWidget *level_rows_pick(GtkWidget *list, double x, double y);

/* The level of such a child. NULL for a blank, and for no @row. */
LevelEntry *level_rows_get_entry(GtkWidget *row);

/* "Untitled" for none. */
char *level_dup_shown_title(const SkbLevel *level);

/* "Duplicate of 3", or NULL. */
char *level_dup_duplicate_flag(LevelEntry *entry, PackSummary *summary);
