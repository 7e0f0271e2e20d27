/* Writes levels and packs with their pictures. Any thread may call these. Every error names its
 * file, and leaves what was there as it was. */

#pragma once

#include <sokenban.h>

/* Like skb_writer_write_path(), and puts the tileset's picture beside a Tiled map. */
gboolean export_file(SkbWriter *writer, const SkbPack *pack, const char *path, GError **error);

/* Like skb_writer_write_folder(), with the tileset's picture. */
gboolean export_folder(SkbWriter *writer, const SkbPack *pack, const char *path,
                       SkbWriterProgressFunc progress, gpointer user_data,
                       GCancellable *cancellable, GError **error);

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

/* @numbers has one number for each level, or is NULL to count from 1. */
gboolean export_contact_sheet(const SkbPack *pack, const guint *numbers, const char *path,
                              const ExportPictureOptions *options, GError **error);

/* The PNG that Tiled draws Sokenban's maps with. */
GBytes *export_draw_tileset(void);

/* An SkbWriterTilesetFunc. It leaves alone what is no PNG, and every pixel that @png has. */
GBytes *export_complete_tileset(GBytes *png, gpointer unused);
