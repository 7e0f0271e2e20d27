#include "document/tools/materials.h"

#define N_OTHER_MATERIALS (MATERIAL_PUSHER - MATERIAL_BOX + 1) /* that are no terrain */

G_STATIC_ASSERT(MATERIAL_GATE == SKB_TERRAIN_GATE + N_OTHER_MATERIALS);

guint
material_count(void)
{
  g_autoptr(GEnumClass) terrains = g_type_class_ref(SKB_TYPE_TERRAIN);

  return terrains->n_values + N_OTHER_MATERIALS;
}

Material
material_of_terrain(SkbTerrain terrain)
{
  return (Material)terrain < MATERIAL_BOX ? (Material)terrain : terrain + N_OTHER_MATERIALS;
}

Material
material_of_goal(SkbGoal goal)
{
  return MATERIAL_GOAL;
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
  default:
    return (Ink){LAYER_TERRAIN, material < MATERIAL_BOX ? material : material - N_OTHER_MATERIALS,
                 settings->channel};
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
