#include "document/files/opening.h"

#include <glib/gi18n.h>

char *
file_read_stamp(const char *path)
{
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GFileInfo) info = g_file_query_info(file, "etag::value,standard::size,unix::inode",
                                                G_FILE_QUERY_INFO_NONE, NULL, NULL);

  if (info == NULL)
    return NULL;
  return g_strdup_printf("%s %" G_GOFFSET_FORMAT " %" G_GUINT64_FORMAT, g_file_info_get_etag(info),
                         g_file_info_get_size(info),
                         g_file_info_get_attribute_uint64(info, G_FILE_ATTRIBUTE_UNIX_INODE));
}

Opening *
opening_read(const char *path, const char *mapping)
{
  Opening *self = g_new0(Opening, 1);

  self->path = g_canonicalize_filename(path, NULL);
  self->stamp = file_read_stamp(path);
  self->reader = skb_reader_new();
  skb_reader_set_skip_bad_levels(self->reader, TRUE);
  /* Reading a pipe could wait for ever. */
  if (g_file_test(path, G_FILE_TEST_EXISTS) &&
      !g_file_test(path, G_FILE_TEST_IS_REGULAR | G_FILE_TEST_IS_DIR)) {
    g_autofree char *name = g_filename_display_name(path);

    g_set_error(&self->error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE, "%s: %s", name,
                _("This is not a regular file"));
    return self;
  }
  if (skb_reader_set_tile_mapping(self->reader, mapping, &self->error))
    self->pack = skb_reader_read_path(self->reader, path, &self->error);
  return self;
}

void
opening_free(Opening *self)
{
  g_free(self->path);
  g_free(self->stamp);
  skb_reader_unref(self->reader);
  g_clear_pointer(&self->pack, skb_pack_unref);
  g_clear_error(&self->error);
  g_free(self);
}

char *
opening_dup_warnings(const Opening *self)
{
  g_autoptr(GStrvBuilder) lines = g_strv_builder_new();

  for (guint i = 0; i < skb_reader_get_n_bad_levels(self->reader); i++) {
    guint number = 0;
    const char *reason = skb_reader_get_bad_level(self->reader, i, &number);
    g_autofree char *line = g_strdup_printf(_("Level %u was left out. %s"), number, reason);

    g_strv_builder_add(lines, line);
  }
  g_strv_builder_addv(lines, (const char **)skb_reader_get_warnings(self->reader));

  g_auto(GStrv) all = g_strv_builder_end(lines);
  return g_strjoinv("\n", all);
}
