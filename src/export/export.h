/* Writes levels and packs with their pictures. Any thread may call these. Every error names its
 * file, and leaves what was there as it was. */

#pragma once

#include <sokenban.h>

/* A writer that puts the tileset's picture beside Tiled maps. */
SkbWriter *export_writer_new(void);

typedef enum {
  EXPORT_PICTURE_AUTO, /* by the extension */
  EXPORT_PICTURE_PNG,
  EXPORT_PICTURE_SVG,
} ExportPictureKind;

/* All zeroes, or NULL, is the default. */
typedef struct {
  ExportPictureKind kind;
  gboolean dark;
  GCancellable *cancellable; /* may be NULL */
  int cell_size;             /* in pixels, for one level; 0 picks one that suits the board */
} ExportPictureOptions;

gboolean export_level_picture(const SkbLevel *level, const char *path,
                              const ExportPictureOptions *options, GError **error);

/* A GIF of the stored solution, whose moves need not win. */
gboolean export_level_animation(const SkbLevel *level, const char *path,
                                const ExportPictureOptions *options, GError **error);

/* @numbers has one number for each level, or is NULL to count from 1. */
gboolean export_contact_sheet(const SkbPack *pack, const guint *numbers, const char *path,
                              const ExportPictureOptions *options, GError **error);

/* The tiles of skb_level_new_tileset() as a PNG, each @size pixels a side. */
GBytes *export_draw_tiles(int size);

/* The PNG that Tiled draws Sokenban's maps with. */
GBytes *export_draw_tileset(void);

/* An SkbWriterTilesetFunc. It leaves alone what is no PNG, and every pixel that @png has. */
GBytes *export_complete_tileset(GBytes *png, gpointer unused);
