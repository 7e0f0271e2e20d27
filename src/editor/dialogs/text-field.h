/* A field under a heading, for a name or for a text of several lines. */

#pragma once

#include <gtk/gtk.h>

/* Appends both to @box, and returns the entry or the text view. @advice may be NULL. */
GtkWidget *text_field_add(GtkBox *box, const char *title, const char *advice, gboolean has_lines,
                          const char *text);

/* What was typed, without spaces at its ends unless it is still @before. */
char *text_field_dup_text(GtkWidget *field, const char *before);
