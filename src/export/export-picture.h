/* Draws levels and packs as files in memory. Any thread may call these. */

#pragma once

#include "render/skin.h"

typedef enum {
  PICTURE_PNG,
  PICTURE_SVG,
} PictureFormat;

/* All zeroes is the default. */
typedef struct {
  gboolean dark;
  int cell_size; /* in pixels, for one level; 0 picks one that suits the board */
  const Skin *skin;
} ExportPictureOptions;

GBytes *export_draw_level(const SkbLevel *level, PictureFormat format,
                          const ExportPictureOptions *options, GError **error);

/* A GIF of the stored solution, whose moves need not win. */
GBytes *export_draw_animation(const SkbLevel *level, const ExportPictureOptions *options,
                              GCancellable *cancellable, GError **error);

/* @numbers has one number for each level, or is NULL to count from 1. */
GBytes *export_draw_sheet(const SkbPack *pack, const guint *numbers, PictureFormat format,
                          const ExportPictureOptions *options, GError **error);

/* The tiles of skb_level_new_tileset() as a PNG, each @size pixels a side. */
GBytes *export_draw_tiles(const Skin *skin, int size);

/* A labelled sheet of @skin to paint over, as a PNG. With 0, its tiles keep their size. */
GBytes *export_draw_template(const Skin *skin, int tile_size);

/* An ARGB32 image as a PNG. */
GBytes *export_encode_image(cairo_surface_t *image);

/* The PNG that Tiled draws Sokenban's maps with. */
GBytes *export_draw_tileset(const Skin *skin);

/* An SkbWriterTilesetFunc, for a Skin. It leaves alone what is no PNG, and every pixel that @png has. */
GBytes *export_complete_tileset(GBytes *png, gpointer skin);

/* A writer that puts the tileset's picture beside Tiled maps. */
SkbWriter *export_writer_new(void);
