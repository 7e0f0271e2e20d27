#pragma once

#include "document/history/document.h"

#include <gtk/gtk.h>

/* Asks for a name, and gives it to the window's "win.set-chapter". */
void chapter_dialog_show_new(GtkWindow *parent);

/* The name and the opening text of the open level's chapter, which it must have. */
void chapter_dialog_show_details(GtkWindow *parent, Document *document);
