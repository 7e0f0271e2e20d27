/* What the designer can paint with, and which of it is chosen. */

#pragma once

#include "document/history/cell.h"

/* A number below material_count(): one for each of the engine's terrains, and five more. A new
 * terrain follows those that are named here, so that it leaves every key as it is. */
typedef enum {
  MATERIAL_FLOOR = SKB_TERRAIN_FLOOR,
  MATERIAL_WALL = SKB_TERRAIN_WALL,
  MATERIAL_BOX = 4,
  MATERIAL_CRATE,
  MATERIAL_GOAL,
  MATERIAL_PUSHER,
  MATERIAL_ICE,
  MATERIAL_PIT,
  MATERIAL_PORTAL,
  MATERIAL_PLATE,
  MATERIAL_GATE,
  MATERIAL_EXIT,
} Material;

typedef enum {
  MIRROR_LEFT_RIGHT = 1 << 0,
  MIRROR_TOP_BOTTOM = 1 << 1,
} Mirror;

typedef struct {
  Material material;
  SkbPiece box_letter; /* SKB_PIECE_NONE for a fresh letter each stroke */
  SkbGoal goal;
  Mirror mirror;
  guint channel; /* of plates and gates; a portal finds its own */
} PaintSettings;

guint material_count(void);
Material material_of_terrain(SkbTerrain terrain);
Material material_of_goal(SkbGoal goal);
Material material_of_piece(SkbPiece piece);

/* For a box without a picked letter, the ink's value is @fresh_letter. */
Ink paint_settings_get_ink(const PaintSettings *settings, SkbPiece fresh_letter);

/* Chooses the material of a cell's top layer. */
void paint_settings_pick(PaintSettings *settings, Cell cell);
