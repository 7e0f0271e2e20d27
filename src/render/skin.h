/* A pack's look: a sheet of tiles, with ours behind it for those that it lacks. Wherever a skin is
 * asked for, NULL is our own look. Any thread may call these. */

#pragma once

#include "render/sheet.h"

/* The looks that come with the program, ours first. NULL ends the list. */
extern const char *const skin_built_in_names[];

/* NULL for the first name, and for any that is not in the list. */
Skin *skin_new_built_in(const char *name);

/* The error names the file. */
Skin *skin_load(const char *path, GError **error);

Skin *skin_ref(Skin *self);
void skin_unref(Skin *self);

/* It lasts as long as the skin. @dark is the wish of the desktop; a skin with a floor keeps its own
 * colours on the board. */
const Theme *skin_get_theme(const Skin *self, gboolean dark);

/* For our own look, the light one. */
const Sheet *skin_get_sheet(const Skin *self);

/* In pixels. For a look that has no size of its own, that of a map's tiles. */
int skin_get_tile_size(const Skin *self);

/* Rounds a cell's size down so that the pixels of pixel art are all alike, if one tile fits. */
int skin_fit_cell_size(const Skin *self, int cell_size);

typedef struct {
  Sheet *sheet; /* NULL if nothing is drawn */
  Tile tile;
  TileFacts facts;
} Art;

/* What is drawn for a tile: itself or its stand-in, from the skin or else from our look. */
Art skin_find_art(const Theme *theme, Tile tile);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Skin, skin_unref)
