#include "document/tools/materials.h"

/* How many materials that are no terrain come before ice, and how many there are in all. */
#define N_OTHERS_BEFORE_ICE (MATERIAL_PUSHER - MATERIAL_BOX + 1)
#define N_OTHER_MATERIALS (N_OTHERS_BEFORE_ICE + 1)

G_STATIC_ASSERT(MATERIAL_GATE == SKB_TERRAIN_GATE + N_OTHERS_BEFORE_ICE);

guint
material_count(void)
{
  g_autoptr(GEnumClass) terrains = g_type_class_ref(SKB_TYPE_TERRAIN);

  return terrains->n_values + N_OTHER_MATERIALS;
}

Material
material_of_terrain(SkbTerrain terrain)
{
  if (terrain < SKB_TERRAIN_ICE)
    return (Material)terrain;
  return terrain + (terrain <= SKB_TERRAIN_GATE ? N_OTHERS_BEFORE_ICE : N_OTHER_MATERIALS);
}

static Ink
get_terrain_ink(Material material, guint channel)
{
  SkbTerrain terrain = SKB_TERRAIN_FLOOR;

  while (material_of_terrain(terrain) < material)
    terrain++;
  return (Ink){LAYER_TERRAIN, terrain, skb_terrain_has_channel(terrain) ? channel : 0};
}

Material
material_of_goal(SkbGoal goal)
{
  return goal == SKB_GOAL_EXIT ? MATERIAL_EXIT : MATERIAL_GOAL;
}

Material
material_of_piece(SkbPiece piece)
{
  if (skb_piece_is_letter(piece))
    return MATERIAL_BOX;
  return piece == SKB_PIECE_PUSHER ? MATERIAL_PUSHER : MATERIAL_CRATE;
}

Ink
paint_settings_get_ink(const PaintSettings *settings, SkbPiece fresh_letter)
{
  Material material = settings->material;
  SkbPiece letter = settings->box_letter != SKB_PIECE_NONE ? settings->box_letter : fresh_letter;

  switch (material) {
  case MATERIAL_BOX:
    return (Ink){LAYER_PIECE, letter};
  case MATERIAL_CRATE:
    return (Ink){LAYER_PIECE, SKB_PIECE_CRATE};
  case MATERIAL_GOAL:
    return (Ink){LAYER_GOAL, settings->goal};
  case MATERIAL_PUSHER:
    return (Ink){LAYER_PIECE, SKB_PIECE_PUSHER};
  case MATERIAL_EXIT:
    return (Ink){LAYER_GOAL, SKB_GOAL_EXIT};
  default:
    return get_terrain_ink(material, settings->channel);
  }
}

void
paint_settings_pick(PaintSettings *settings, Cell cell)
{
  if (cell.piece != SKB_PIECE_NONE) {
    settings->material = material_of_piece(cell.piece);
    if (settings->material == MATERIAL_BOX)
      settings->box_letter = cell.piece;
  } else if (cell.goal != SKB_GOAL_NONE) {
    settings->material = material_of_goal(cell.goal);
    if (settings->material == MATERIAL_GOAL)
      settings->goal = cell.goal;
  } else {
    settings->material = material_of_terrain(cell.terrain);
    if (cell.terrain == SKB_TERRAIN_PLATE || cell.terrain == SKB_TERRAIN_GATE)
      settings->channel = cell.channel;
  }
}
