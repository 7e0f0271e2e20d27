/* Plans one Tiled map: what has been done to the earlier one in Tiled is kept, or is an obstacle. */

#pragma once

#include "export/export-plan.h"

typedef struct {
  char *facts;         /* of the level as the pack gives it */
  gboolean is_plain;   /* the earlier map has nothing to keep */
  gboolean is_current; /* it says all that the new one would */
} MapReview;

void map_review_clear(MapReview *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MapReview, map_review_clear)

/* Compares the request's level at @index with the one @in_map of its earlier @file, which may both
 * be NULL, and gives it the properties that the map has gained. */
MapReview plan_review_map(ExportPlan *plan, guint index, EarlierFile *file, const SkbLevel *in_map);

/* Names the properties of the earlier map that the new one, @bytes, lacks though nobody knows that
 * the pack gave them. */
void plan_lose_properties(ExportPlan *plan, const EarlierFile *file, const SkbLevel *in_map,
                          guint index, GBytes *bytes);

/* For a map whose level is no longer exported. @in_map is NULL if the map has not been read.
 * @is_replaced says that another level's map gets its name. */
void plan_retire_map(ExportPlan *plan, EarlierFile *file, const SkbLevel *in_map,
                     gboolean is_replaced);

/* Plans the tileset's picture: the first before the maps are encoded, and the second with the
 * @picture that the writer chose, which may be NULL. */
void plan_offer_tileset(ExportPlan *plan);
void plan_write_tileset(ExportPlan *plan, GBytes *picture);
