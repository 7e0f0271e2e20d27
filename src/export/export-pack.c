#include "export/export.h"

static void
give_tileset(SkbWriter *writer)
{
  g_autoptr(GBytes) png = export_draw_tileset();
  skb_writer_set_tileset_picture(writer, png);
}

gboolean
export_file(SkbWriter *writer, const SkbPack *pack, const char *path, GError **error)
{
  SkbFormat format = skb_writer_get_format(writer);

  if ((format != SKB_FORMAT_AUTO ? format : skb_format_from_path(path)) == SKB_FORMAT_TMX)
    give_tileset(writer);
  return skb_writer_write_path(writer, pack, path, error);
}

gboolean
export_folder(SkbWriter *writer, const SkbPack *pack, const char *path,
              SkbWriterProgressFunc progress, gpointer user_data, GCancellable *cancellable,
              GError **error)
{
  give_tileset(writer);
  return skb_writer_write_folder(writer, pack, path, progress, user_data, cancellable, error);
}
