#include "export/export.h"

gboolean
export_file(SkbWriter *writer, const SkbPack *pack, const char *path, GError **error)
{
  skb_writer_set_tileset_func(writer, export_complete_tileset, NULL, NULL);
  return skb_writer_write_path(writer, pack, path, error);
}

gboolean
export_folder(SkbWriter *writer, const SkbPack *pack, const char *path,
              SkbWriterProgressFunc progress, gpointer user_data, GCancellable *cancellable,
              GError **error)
{
  skb_writer_set_tileset_func(writer, export_complete_tileset, NULL, NULL);
  return skb_writer_write_folder(writer, pack, path, progress, user_data, cancellable, error);
}
