#include "config.h"

#include "formats/tiled/skb-picture-private.h"

#include "formats/io/skb-file-private.h"
#include "formats/tiled/skb-meaning-private.h"

#include <glib/gi18n-lib.h>

void
skb_picture_add_source(SkbWriter *writer, const char *map_path)
{
  g_autofree char *folder = g_path_get_dirname(map_path);
  g_autofree char *path = g_build_filename(folder, SKB_TILESET_PICTURE, NULL);

  if (!g_ptr_array_find_with_equal_func(writer->picture_sources, path, g_str_equal, NULL))
    g_ptr_array_add(writer->picture_sources, g_steal_pointer(&path));
}

static GBytes *
read_picture(const char *path)
{
  return skb_file_is_usable(path) ? skb_file_read(path, SKB_FILE_REGULAR, NULL) : NULL;
}

/* @png with the tiles that it lacks, or with NULL the stock picture, if the writer has one. */
static GBytes *
complete(const SkbWriter *writer, GBytes *png)
{
  GBytes *drawn =
      writer->tileset_func != NULL ? writer->tileset_func(png, writer->tileset_data) : NULL;

  return drawn != NULL || png == NULL ? drawn : g_bytes_ref(png);
}

/* Whether the two are the same once they have all tiles. @other may be NULL for the stock picture. */
static gboolean
is_same_picture(const SkbWriter *writer, GBytes *png, GBytes *other)
{
  if (other != NULL && g_bytes_equal(png, other))
    return TRUE;

  g_autoptr(GBytes) whole = complete(writer, png);
  g_autoptr(GBytes) other_whole = complete(writer, other);
  return other_whole != NULL && g_bytes_equal(whole, other_whole);
}

/* 0 for what is no PNG, or has no whole number of tiles in a row. @png may be NULL. */
static int
measure_tile(GBytes *png)
{
  static const char start[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
  guint32 width = 0;
  const char *head =
      png != NULL ? g_bytes_get_region(png, sizeof start - 1 + sizeof width, 0, 1) : NULL;

  if (head == NULL || memcmp(head, start, sizeof start - 1) != 0)
    return 0;
  memcpy(&width, head + sizeof start - 1, sizeof width);
  width = GUINT32_FROM_BE(width);
  return width % SKB_TILESET_COLUMNS == 0 ? (int)(width / SKB_TILESET_COLUMNS) : 0;
}

/* A repainted picture follows its maps, unless their new folder has one. @there may be NULL. */
static GBytes *
find_repainted(SkbWriter *writer, GBytes *there)
{
  GBytes *chosen = there != NULL && !writer->owns_picture ? g_bytes_ref(there) : NULL;

  for (guint i = 0; !writer->has_skin && i < writer->picture_sources->len; i++) {
    const char *path = g_ptr_array_index(writer->picture_sources, i);
    g_autoptr(GBytes) source = read_picture(path);
    g_autofree char *shown = skb_file_dup_shown(path);

    if (source == NULL || (there != NULL && g_bytes_equal(source, there)) ||
        (chosen != NULL && is_same_picture(writer, source, chosen)) ||
        is_same_picture(writer, source, NULL))
      continue;
    if (chosen == NULL)
      chosen = g_steal_pointer(&source);
    else
      skb_writer_lose_work(
          writer, _("The picture “%s” is not kept, since the folder has another of that name."),
          shown);
  }
  return chosen;
}

/* The first map needs the size, and may come before any level that brings a picture along. */
static void
add_origins_of_other_sizes(SkbWriter *writer)
{
  for (guint i = 0; i < writer->origins->len; i++) {
    const char *origin = g_array_index(writer->origins, SkbOrigin, i).path;
    g_autofree char *folder =
        g_file_test(origin, G_FILE_TEST_IS_DIR) ? g_strdup(origin) : g_path_get_dirname(origin);
    g_autofree char *path = g_build_filename(folder, SKB_TILESET_PICTURE, NULL);
    g_autoptr(GBytes) picture = read_picture(path);

    if (measure_tile(picture) != 0 && measure_tile(picture) != SKB_TILESET_TILE_SIZE)
      skb_picture_add_source(writer, path);
  }
}

int
skb_picture_get_tile_size(SkbWriter *writer, const char *path)
{
  if (writer->folder_writer != NULL)
    writer = writer->folder_writer;
  if (path == NULL)
    return SKB_TILESET_TILE_SIZE;
  if (writer->tile_size != 0)
    return writer->tile_size;

  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *picture_path = g_build_filename(folder, SKB_TILESET_PICTURE, NULL);
  g_autoptr(GBytes) there = read_picture(picture_path);

  add_origins_of_other_sizes(writer);

  g_autoptr(GBytes) repainted = find_repainted(writer, there);
  g_autoptr(GBytes) stock = repainted == NULL ? complete(writer, NULL) : NULL;
  int size = measure_tile(repainted != NULL ? repainted : stock);

  writer->tile_size = size != 0 ? size : SKB_TILESET_TILE_SIZE;
  return writer->tile_size;
}

GBytes *
skb_picture_choose(SkbWriter *writer, const char *folder)
{
  g_autofree char *path = g_build_filename(folder, SKB_TILESET_PICTURE, NULL);
  g_autoptr(GBytes) there = read_picture(path);
  g_autoptr(GBytes) repainted = find_repainted(writer, there);
  g_autoptr(GBytes) chosen = repainted == NULL || writer->needs_all_tiles
                                 ? complete(writer, repainted)
                                 : g_bytes_ref(repainted);

  if (there == NULL)
    return g_steal_pointer(&chosen);
  if (g_bytes_equal(chosen, there))
    return NULL;
  if (!skb_file_check_replaceable(path, NULL)) {
    skb_writer_lose(writer, _("“%s” is read-only, so it does not get the tiles that it lacks."),
                    SKB_TILESET_PICTURE);
    return NULL;
  }
  skb_writer_lose_hard_links(writer, path);
  return g_steal_pointer(&chosen);
}
