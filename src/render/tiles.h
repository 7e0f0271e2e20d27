/* Where each tile lies in a skin's sheet, as docs/skins.md shows it. Painted sheets depend on it, so
 * a tile never moves. */

#pragma once

#include <sokenban.h>

/* A row holds two strips. A strip is a label, and then the tiles of one thing. */
#define SHEET_COLUMNS 18
#define STRIP_WIDTH 9
#define STRIP_LABEL_WIDTH 2
#define N_SLOTS (STRIP_WIDTH - STRIP_LABEL_WIDTH)

/* The strips that are left out are for captions. */
enum {
  STRIP_PUSHER = 2,
  STRIP_PUSHER_ON_GOAL = 3,
  STRIP_CRATE = 6,
  STRIP_GOAL = 7,
  STRIP_BOX = 10,
  STRIP_SHADOW = 11,
  STRIP_FIRST_TERRAIN = 12, /* the others follow in the order of the terrain table */
};

/* In the strips of a box, a shadow and each terrain. */
enum {
  SLOT_NONE = -1,
  SLOT_ALONE,
  SLOT_ACROSS,
  SLOT_ALONG,
  SLOT_CROSSING,
  SLOT_INSIDE,
  SLOT_OTHER, /* every second floor, an open gate, a filled pit, what is outside the walls */
  SLOT_MARK,  /* over a piece: the terrain that it hides, or its weight */
};

enum {
  SLOT_FACING_DOWN,
  SLOT_FACING_LEFT,
  SLOT_FACING_UP,
  SLOT_FACING_RIGHT,
  SLOT_CHEERING,
};

enum {
  SLOT_CRATE,
  SLOT_CRATE_ON_GOAL,
};

enum {
  SLOT_PLAIN_GOAL,
  SLOT_LETTERED_GOAL,
  SLOT_EXIT,
  SLOT_COVERED, /* these four are drawn over a piece */
  SLOT_WRONG_BOX,
  SLOT_UNDER_PUSHER,
  SLOT_EXIT_MARK,
};

typedef struct {
  int strip;
  int slot;
} Tile;

static inline Tile
tile_of_terrain(SkbTerrain terrain, int slot)
{
  return (Tile){STRIP_FIRST_TERRAIN + (int)terrain, slot};
}

static inline int
tile_get_index(Tile tile)
{
  return tile.strip * N_SLOTS + tile.slot;
}

static inline Tile
tile_from_index(int index)
{
  return (Tile){index / N_SLOTS, index % N_SLOTS};
}

/* Its column and its row. */
static inline SkbPoint
tile_get_place(Tile tile)
{
  int offset = tile.strip * STRIP_WIDTH + STRIP_LABEL_WIDTH + tile.slot;

  return (SkbPoint){offset % SHEET_COLUMNS, offset / SHEET_COLUMNS};
}

int tiles_count_terrains(void);
int tiles_count(void);
int tiles_count_rows(void);

/* As in the ids of an SVG sheet; NULL for a strip of captions. */
const char *tiles_get_strip_name(int strip);

/* The tile of the same sheet that serves if this one is clear. Its slot may be SLOT_NONE. */
Tile tile_get_stand_in(Tile tile);
