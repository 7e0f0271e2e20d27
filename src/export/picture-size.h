#pragma once

#include <sokenban.h>

/* Fails if a board of @side cells would be more than @longest pixels a side. */
gboolean picture_check_cell_size(int cell_size, int side, int longest, GError **error);
