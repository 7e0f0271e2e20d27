/* The pack at a glance: a table of figures about its levels. Activating a row opens that level. */

#pragma once

#include "document/history/document.h"

#include <gtk/gtk.h>

void pack_overview_show(GtkWindow *parent, Document *document);
