/* Names keys in tooltips, as in "Brush (B)". */

#pragma once

#include <gtk/gtk.h>

/* The usual key of an action, as people write it, or NULL if it has none. @target may be NULL. */
char *tooltip_dup_key(const char *action, GVariant *target);

/* Sets a button's tooltip, with the key of its action, if there is one, after the first line. */
void tooltip_set(GtkWidget *button, const char *text);

/* Adds the keys to the tooltips of all buttons under @root. */
void tooltips_add_keys(GtkWidget *root);
