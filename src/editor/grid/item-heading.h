/* A chapter's heading over a card, or over a title in the table. GTK 4.8's lists have no sections. */

#pragma once

#include <gtk/gtk.h>

/* Puts a hidden heading above each child that @factory has set up. */
void item_heading_add(GtkListItemFactory *factory);

/* NULL hides it. */
void item_heading_show(GtkListItem *item, const char *text);

/* The item of a list's @cell, or NULL if that has no place for a heading. */
GtkListItem *item_heading_find_item(GtkWidget *cell);
