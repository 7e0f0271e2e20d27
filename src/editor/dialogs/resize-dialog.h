/* Adds or cuts cells at each edge of the open level, and says first what would be cut off. */

#pragma once

#include "document/history/document.h"

#include <gtk/gtk.h>

void resize_dialog_show(GtkWindow *parent, Document *document);
