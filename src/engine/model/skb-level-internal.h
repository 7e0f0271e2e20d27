#pragma once

#include "model/skb-level.h"
#include "model/skb-transform.h"

/* All zeroes is bare floor. */
typedef struct {
  guint8 terrain;
  guint8 goal;
  guint8 piece;
  guint8 channel; /* 0 unless the terrain has one */
} SkbCellContent;

/* What the four getters of a cell give, in one call, for loops over a whole board. */
SKB_API SkbCellContent skb_level_get_content(const SkbLevel *self, int x, int y);

/* Gives @self all that @source has but its board. The details of @self stay the same object. */
SKB_API void skb_level_assign_metadata(SkbLevel *self, const SkbLevel *source);

/* Replaces the move lists by copies of those of @source, or with NULL removes them. */
SKB_API void skb_level_assign_move_lists(SkbLevel *self, const SkbLevel *source);

/* Where a cell of a board of this size goes. */
SKB_API SkbPoint skb_transform_point(SkbTransform transform, SkbPoint point, int width, int height);

SKB_API gboolean skb_level_has_terrain(const SkbLevel *self, SkbTerrain terrain);
SKB_API gboolean skb_level_has_exit(const SkbLevel *self);

/* Paints a board row's @glyph on a cell. The other layers stay, unless they cannot share the cell
 * with the paint. Gives FALSE, with nothing changed, if @glyph is no terrain, goal or piece. */
SKB_API gboolean skb_paint_cell(char glyph, SkbTerrain *terrain, SkbGoal *goal, SkbPiece *piece);

#define SKB_FINGERPRINT_LENGTH 16

/* All that the level's puzzle consists of, and the start of its hash. See core/fingerprint.h. */
SKB_API char *skb_level_dup_board_text(const SkbLevel *self);
SKB_API char *skb_level_dup_fingerprint(const SkbLevel *self);
