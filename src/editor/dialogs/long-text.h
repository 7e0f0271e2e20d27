/* Fields for text of any length, which open quickly and give it back whole. */

#pragma once

#include <gtk/gtk.h>

/* An entry cannot hold a very long text. It then shows the start, which cannot be edited. */
void long_text_set_entry(GtkEditable *entry, const char *text);
const char *long_text_get_entry(GtkEditable *entry);

/* For a name: pasted line breaks become spaces, and spaces at the ends go, unless the text is still
 * @before. */
char *long_text_dup_line(GtkEditable *entry, const char *before);

/* @view lies in a scrolled window. It grows with a short text, and scrolls a long one. */
void long_text_set_view(GtkTextView *view, const char *text);
char *long_text_dup_view(GtkTextView *view);
