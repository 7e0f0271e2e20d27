/* Edits what a pack or a level has beside its board, as one undo step. */

#pragma once

#include "document/history/document.h"

#include <gtk/gtk.h>

void details_dialog_show_for_pack(GtkWindow *parent, Document *document);
void details_dialog_show_for_level(GtkWindow *parent, Document *document);
