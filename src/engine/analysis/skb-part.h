#pragma once

#include "model/skb-level.h"

G_BEGIN_DECLS

#define SKB_TYPE_PART (skb_part_get_type())

/**
 * SkbPartKind:
 * @SKB_PART_KIND_BOX: A whole box.
 * @SKB_PART_KIND_POST: A post. Removing it leaves floor.
 * @SKB_PART_KIND_SPIKES: One cell of spikes. Removing it leaves floor.
 * @SKB_PART_KIND_WALL: One cell of wall. Removing it leaves floor.
 * @SKB_PART_KIND_FLOOR: One cell of bare floor. Removing it leaves wall.
 * @SKB_PART_KIND_ICE: One cell of ice. Removing it leaves floor, as for those that follow.
 * @SKB_PART_KIND_PIT: One pit.
 * @SKB_PART_KIND_PORTAL: A portal together with its twin.
 * @SKB_PART_KIND_PLATE: One plate.
 * @SKB_PART_KIND_GATE: One gate.
 * @SKB_PART_KIND_LEDGE: One cell of a ledge.
 * @SKB_PART_KIND_RAMP: One ramp.
 * @SKB_PART_KIND_GAP: One gap.
 *
 * What a part of a level is. Later releases may add members.
 */
typedef enum {
  SKB_PART_KIND_BOX,
  SKB_PART_KIND_POST,
  SKB_PART_KIND_SPIKES,
  SKB_PART_KIND_WALL,
  SKB_PART_KIND_FLOOR,
  SKB_PART_KIND_ICE,
  SKB_PART_KIND_PIT,
  SKB_PART_KIND_PORTAL,
  SKB_PART_KIND_PLATE,
  SKB_PART_KIND_GATE,
  SKB_PART_KIND_LEDGE,
  SKB_PART_KIND_RAMP,
  SKB_PART_KIND_GAP,
} SkbPartKind;

/**
 * SkbPart:
 * @kind: What it is.
 * @cell: Where it is. For a box or a pair of portals, the first cell in reading order.
 *
 * Something that a level might do without.
 */
typedef struct {
  SkbPartKind kind;
  SkbPoint cell;
} SkbPart;

SKB_API GType skb_part_get_type(void) G_GNUC_CONST;
SKB_API char *skb_part_describe(const SkbPart *self, const SkbLevel *level);
SKB_API gboolean skb_part_has_cell(const SkbPart *self, const SkbLevel *level, int x, int y);

SKB_API GArray *skb_level_list_parts(const SkbLevel *self);

G_END_DECLS
