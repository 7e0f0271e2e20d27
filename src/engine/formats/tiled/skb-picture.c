#include "config.h"

#include "formats/tiled/skb-picture-private.h"

#include "formats/io/skb-file-private.h"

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

/* A repainted picture follows its maps, unless their new folder has one. @there may be NULL. */
static GBytes *
find_repainted(SkbWriter *writer, GBytes *there)
{
  GBytes *chosen = there != NULL ? g_bytes_ref(there) : NULL;

  for (guint i = 0; i < writer->picture_sources->len; i++) {
    const char *path = g_ptr_array_index(writer->picture_sources, i);
    g_autoptr(GBytes) source = read_picture(path);
    g_autofree char *shown = skb_file_dup_shown(path);

    if (source == NULL || (chosen != NULL && is_same_picture(writer, source, chosen)) ||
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

GBytes *
skb_picture_choose(SkbWriter *writer, const char *folder)
{
  g_autofree char *path = g_build_filename(folder, SKB_TILESET_PICTURE, NULL);
  g_autoptr(GBytes) there = read_picture(path);
  g_autoptr(GBytes) repainted = find_repainted(writer, writer->owns_picture ? NULL : there);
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
