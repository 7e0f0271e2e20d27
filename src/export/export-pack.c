#include "export/export.h"

#include <glib/gstdio.h>

static void
give_tileset(SkbWriter *writer, const char *folder)
{
  g_autofree char *path = g_build_filename(folder, SKB_TILESET_PICTURE, NULL);
  GStatBuf status;

  /* A writer leaves alone a picture that is there, and drawing one means loading fonts. */
  if (g_stat(path, &status) != 0 || status.st_size == 0) {
    g_autoptr(GBytes) png = export_draw_tileset();
    skb_writer_set_tileset_picture(writer, png);
  }
}

gboolean
export_file(SkbWriter *writer, const SkbPack *pack, const char *path, GError **error)
{
  SkbFormat format = skb_writer_get_format(writer);
  g_autofree char *folder = g_path_get_dirname(path);

  if ((format != SKB_FORMAT_AUTO ? format : skb_format_from_path(path)) == SKB_FORMAT_TMX)
    give_tileset(writer, folder);
  return skb_writer_write_path(writer, pack, path, error);
}

gboolean
export_folder(SkbWriter *writer, const SkbPack *pack, const char *path,
              SkbWriterProgressFunc progress, gpointer user_data, GCancellable *cancellable,
              GError **error)
{
  give_tileset(writer, path);
  return skb_writer_write_folder(writer, pack, path, progress, user_data, cancellable, error);
}
