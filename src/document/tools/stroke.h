/* Turns what is in hand into ink, once a stroke, and paints it with its mirror images. */

#pragma once

#include "document/history/document.h"

/* In the order of the palette and of the keys 1 to 8. */
typedef enum {
  MATERIAL_FLOOR,
  MATERIAL_WALL,
  MATERIAL_POST,
  MATERIAL_SPIKES,
  MATERIAL_BOX,
  MATERIAL_CRATE,
  MATERIAL_GOAL,
  MATERIAL_PUSHER,
  N_MATERIALS,
} Material;

typedef enum {
  MIRROR_LEFT_RIGHT = 1 << 0,
  MIRROR_TOP_BOTTOM = 1 << 1,
} Mirror;

/* An image of a stroke is named by the Mirror flags that make it; 0 is the stroke itself. */
#define N_IMAGES 4

typedef struct {
  Material material;
  SkbPiece box_letter; /* SKB_PIECE_NONE for a fresh letter each stroke */
  SkbGoal goal;
  Mirror mirror;
} PaintSettings;

typedef struct {
  Mirror mirror;
  Ink inks[N_IMAGES];
} Stroke;

/* For a box without a picked letter, the ink's value is @fresh_letter. */
Ink paint_settings_get_ink(const PaintSettings *settings, SkbPiece fresh_letter);

/* Takes up the top thing of a cell. */
void paint_settings_pick(PaintSettings *settings, Cell cell);

SkbPoint mirror_point(const SkbLevel *level, SkbPoint at, Mirror image);

gboolean stroke_begin(Stroke *self, const SkbLevel *level, const PaintSettings *settings,
                      SkbPoint start, GError **error);
void stroke_begin_erasing(Stroke *self, const SkbLevel *level, const PaintSettings *settings,
                          SkbPoint start);

/* Needs an open step. The pusher goes to the last cell alone. */
void stroke_paint(const Stroke *self, Document *document, const GArray *cells);
gboolean stroke_is_pusher(const Stroke *self);

/* Needs an open step. */
void remove_pushers(Document *document);
