/* Asks what another game's tiles or glyphs are, and reads the file again with the answers. */

#pragma once

#include "document/files/storage.h"

#include <gtk/gtk.h>

typedef void (*OpenedFunc)(GtkWindow *parent, const Opening *opening);

/* @use gets an opening that has a pack. It is not called if the designer cancels. */
void mapping_dialog_show(GtkWindow *parent, const Opening *opening, OpenedFunc use);
