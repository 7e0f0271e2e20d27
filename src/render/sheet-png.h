/* Reads a skin's picture, in our layout or in the common one that is four tiles wide. */

#pragma once

#include "render/sheet.h"

#define SMALLEST_TILE 4 /* pixels */
#define LARGEST_TILE 256

/* Only the tiles are kept: no label, and nothing else that the file holds. */
Sheet *sheet_read_png(GBytes *png, GError **error);
