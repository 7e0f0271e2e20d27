/* Edits the open level's title where a list of levels shows it. */

#pragma once

#include "document/history/document.h"

#include <gtk/gtk.h>

/* The CSS class by which a row marks its title. */
#define TITLE_CLASS "level-title"

/* The open level is the one selected row of @list, which lies within @host. Returns FALSE if that is
 * not in view. Afterwards @host activates @done_action. */
gboolean title_popover_show(GtkBox *host, GtkWidget *list, Document *document,
                            const char *done_action);
