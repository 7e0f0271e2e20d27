/* The look of a window's pack. It follows the property Skin, and the picture while that is painted.
 *
 * Signals:
 *   "changed"
 *   "failed" (const char *message): the skin cannot be used
 *   "mended" (const char *message): what "failed" said holds no longer */

#pragma once

#include "document/files/storage.h"
#include "export/pack-skin.h"

#include <gtk/gtk.h>

#define TYPE_LOOK (look_get_type())
G_DECLARE_FINAL_TYPE(Look, look, APP, LOOK, GObject)

/* The window keeps it, and is redrawn when it changes. */
Look *look_attach(GtkWindow *window, Document *document, Storage *storage);

/* That of the widget's window, or of the window that its dialog belongs to. NULL if there is none. */
Look *look_of_widget(GtkWidget *widget);

const PackSkin *look_get_skin(Look *self);
