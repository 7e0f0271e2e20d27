/* The materials. In view are the basic ones, those that the pack uses, and the chosen one; a menu
 * has the rest. */

#pragma once

#include "document/workspace.h"

#include <adwaita.h>

#define TYPE_PALETTE (palette_get_type())
G_DECLARE_FINAL_TYPE(Palette, palette, APP, PALETTE, AdwBin)

void palette_bind(Palette *self, Workspace *workspace);

/* A compact palette has no captions. */
void palette_set_compact(Palette *self, gboolean compact);
