/* Letters are glyphs, so by the rules a bare title or a remark beside a board is a row. These are
 * the signs of one. */

#pragma once

#include "core/notation.h"

/* Whether a writer cannot have written the rows: it gives each the board's width, and no spaces. */
bool core_block_is_typed(const CoreBlock *block, int width);

/* Whether the first row is words such as "First steps" above a wall. */
bool core_block_has_bare_title(const CoreBlock *block);

/* The line of the first typed row that looks like "# a remark", or 0. @board is the block's. */
unsigned core_block_find_remark(const CoreBlock *block, const CoreBoard *board);
