#include "config.h"

#include "analysis/skb-part-private.h"

#include "model/skb-level-private.h"
#include "solver/puzzle/skb-region-private.h"

#include <glib/gi18n-lib.h>

SkbTerrain
skb_part_kind_get_terrain(SkbPartKind kind)
{
  static const SkbTerrain first_terrains[SKB_PART_KIND_ICE] = {
      [SKB_PART_KIND_POST] = SKB_TERRAIN_POST,
      [SKB_PART_KIND_SPIKES] = SKB_TERRAIN_SPIKES,
      [SKB_PART_KIND_WALL] = SKB_TERRAIN_WALL,
      [SKB_PART_KIND_FLOOR] = SKB_TERRAIN_FLOOR,
  };

  /* From ice on, the kinds follow the terrain table. */
  return kind < SKB_PART_KIND_ICE ? first_terrains[kind]
                                  : SKB_TERRAIN_ICE + (kind - SKB_PART_KIND_ICE);
}

gboolean
skb_level_has_part(const SkbLevel *level, const SkbPart *part)
{
  if (!skb_level_contains(level, part->cell.x, part->cell.y) ||
      (guint)part->kind >= SKB_N_PART_KINDS)
    return FALSE;

  const SkbCell *cell = skb_level_cell(level, part->cell.x, part->cell.y);
  if (part->kind == SKB_PART_KIND_BOX)
    return skb_piece_is_box(cell->piece);
  return cell->terrain == skb_part_kind_get_terrain(part->kind) &&
         (part->kind != SKB_PART_KIND_FLOOR ||
          (cell->goal == SKB_GOAL_NONE && cell->piece == SKB_PIECE_NONE));
}

static SkbPart *
part_copy(const SkbPart *self)
{
  return g_memdup2(self, sizeof *self);
}

G_DEFINE_BOXED_TYPE(SkbPart, skb_part, part_copy, g_free)

/**
 * skb_part_has_cell:
 * @self: a part
 * @level: the level that has it
 * @x: a column
 * @y: a row
 *
 * Tells whether a cell belongs to a part: its own, another tile of its box, or its twin portal.
 *
 * Returns: whether removing the part changes the cell
 *
 * Since: 1.1
 */
gboolean
skb_part_has_cell(const SkbPart *self, const SkbLevel *level, int x, int y)
{
  g_return_val_if_fail(self != NULL && level != NULL, FALSE);

  if (!skb_level_contains(level, x, y) || !skb_level_contains(level, self->cell.x, self->cell.y))
    return FALSE;

  const SkbCell *own = skb_level_cell(level, self->cell.x, self->cell.y);
  const SkbCell *cell = skb_level_cell(level, x, y);

  if (self->kind == SKB_PART_KIND_BOX && skb_piece_is_letter(own->piece))
    return cell->piece == own->piece;
  if (self->kind == SKB_PART_KIND_PORTAL && own->terrain == SKB_TERRAIN_PORTAL)
    return cell->terrain == own->terrain && cell->channel_index == own->channel_index;
  return cell == own;
}

static char *
describe_portals(const SkbPart *self, const SkbLevel *level)
{
  SkbPoint at = self->cell;

  for (int y = 0; y < level->height; y++)
    for (int x = 0; x < level->width; x++)
      if ((x != at.x || y != at.y) && skb_part_has_cell(self, level, x, y))
        return g_strdup_printf(_("Portals at %d,%d and %d,%d"), at.x, at.y, x, y);
  return g_strdup_printf(_("Portal at %d,%d"), at.x, at.y);
}

/**
 * skb_part_describe:
 * @self: a part
 * @level: the level that has it
 *
 * Names a part for people, such as “Post at 7,2”.
 *
 * Returns: (transfer full): the translated name
 */
char *
skb_part_describe(const SkbPart *self, const SkbLevel *level)
{
  g_return_val_if_fail(self != NULL && level != NULL, NULL);

  int x = self->cell.x;
  int y = self->cell.y;
  SkbPiece piece = skb_level_get_piece(level, x, y);

  switch (self->kind) {
  case SKB_PART_KIND_BOX:
    return skb_piece_is_letter(piece) ? g_strdup_printf(_("Box %c at %d,%d"), (char)piece, x, y)
                                      : g_strdup_printf(_("Crate at %d,%d"), x, y);
  case SKB_PART_KIND_PORTAL:
    return describe_portals(self, level);
  default:
    /* Translators: %s is a terrain, such as “Post”. */
    return g_strdup_printf(_("%s at %d,%d"),
                           skb_terrain_get_label(skb_part_kind_get_terrain(self->kind)), x, y);
  }
}

static void
add_part(GArray *parts, SkbPartKind kind, int x, int y)
{
  SkbPart part = {kind, {x, y}};
  g_array_append_val(parts, part);
}

static void
add_boxes(GArray *parts, const SkbLevel *level)
{
  gboolean seen[SKB_N_LETTERS] = {0};

  for (int y = 0; y < level->height; y++) {
    for (int x = 0; x < level->width; x++) {
      SkbPiece piece = skb_level_cell(level, x, y)->piece;
      gboolean is_letter = skb_piece_is_letter(piece);

      if (is_letter ? !seen[piece - 'A'] : piece == SKB_PIECE_CRATE)
        add_part(parts, SKB_PART_KIND_BOX, x, y);
      if (is_letter)
        seen[piece - 'A'] = TRUE;
    }
  }
}

static void
add_terrain(GArray *parts, const SkbLevel *level, SkbPartKind kind)
{
  gboolean has_portal[SKB_MAX_CHANNEL] = {0};

  for (int y = 0; y < level->height; y++) {
    for (int x = 0; x < level->width; x++) {
      const SkbCell *cell = skb_level_cell(level, x, y);

      if (cell->terrain != skb_part_kind_get_terrain(kind) || has_portal[cell->channel_index])
        continue;
      has_portal[cell->channel_index] = kind == SKB_PART_KIND_PORTAL;
      add_part(parts, kind, x, y);
    }
  }
}

/* Whether the wall is all that keeps the rooms from the edge, or from the ground round them. */
static gboolean
is_outline(const SkbLevel *level, const SkbRegion *rooms, int x, int y)
{
  for (int row = y - 1; row <= y + 1; row++)
    for (int column = x - 1; column <= x + 1; column++)
      if (!skb_level_contains(level, column, row) ||
          (!skb_level_is_solid(level, column, row) && !skb_region_has(rooms, column, row)))
        return TRUE;
  return FALSE;
}

static gboolean
has_room_toward(const SkbLevel *level, const SkbRegion *rooms, SkbPoint at, SkbDirection direction)
{
  while (skb_level_contains(level, at.x, at.y) && !skb_region_has(rooms, at.x, at.y))
    at = skb_point_next(at, direction);
  return skb_level_contains(level, at.x, at.y);
}

static gboolean
is_inner_wall(const SkbLevel *level, const SkbRegion *rooms, SkbPoint at)
{
  if (skb_level_cell(level, at.x, at.y)->terrain != SKB_TERRAIN_WALL ||
      !skb_region_touches(rooms, at.x, at.y) || is_outline(level, rooms, at.x, at.y))
    return FALSE;
  return (has_room_toward(level, rooms, at, SKB_DIRECTION_LEFT) &&
          has_room_toward(level, rooms, at, SKB_DIRECTION_RIGHT)) ||
         (has_room_toward(level, rooms, at, SKB_DIRECTION_UP) &&
          has_room_toward(level, rooms, at, SKB_DIRECTION_DOWN));
}

/**
 * skb_level_list_parts:
 * @self: a level
 *
 * Lists the boxes, then the posts, spikes, ice, pits, pairs of portals, gates, plates, ledges, ramps,
 * gaps and inner walls, each in reading order.
 *
 * An inner wall has room on both sides of it, in its row or in its column. Walls that only give
 * the level its outline are not parts.
 *
 * Returns: (transfer full) (element-type SkbPart): the parts
 */
GArray *
skb_level_list_parts(const SkbLevel *self)
{
  g_return_val_if_fail(self != NULL, NULL);

  GArray *parts = g_array_new(FALSE, FALSE, sizeof(SkbPart));
  g_autoptr(SkbRegion) rooms = skb_region_new_rooms(self);

  add_boxes(parts, self);
  add_terrain(parts, self, SKB_PART_KIND_POST);
  add_terrain(parts, self, SKB_PART_KIND_SPIKES);
  add_terrain(parts, self, SKB_PART_KIND_ICE);
  add_terrain(parts, self, SKB_PART_KIND_PIT);
  add_terrain(parts, self, SKB_PART_KIND_PORTAL);
  add_terrain(parts, self, SKB_PART_KIND_GATE);
  add_terrain(parts, self, SKB_PART_KIND_PLATE);
  for (SkbPartKind kind = SKB_PART_KIND_LEDGE; kind < SKB_N_PART_KINDS; kind++)
    add_terrain(parts, self, kind);
  for (int y = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++)
      if (is_inner_wall(self, rooms, (SkbPoint){x, y}))
        add_part(parts, SKB_PART_KIND_WALL, x, y);
  return parts;
}
