#include "document/files/opening.h"

#include "common/file-stamp.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define LARGE_FILE (512L * 1024) /* bytes */
#define LONGEST_SAMPLE 100L      /* bytes */

Opening *
opening_new(const char *path, const char *encoding)
{
  Opening *self = g_new0(Opening, 1);

  self->path = g_canonicalize_filename(path, NULL);
  self->encoding = g_strdup(encoding);
  self->reader = skb_reader_new();
  skb_reader_set_skip_bad_levels(self->reader, TRUE);
  return self;
}

void
opening_run(gpointer opening, GCancellable *cancellable)
{
  Opening *self = opening;

  self->stamp = file_read_stamp(self->path);
  /* Reading a pipe could wait for ever. */
  if (g_file_test(self->path, G_FILE_TEST_EXISTS) &&
      !g_file_test(self->path, G_FILE_TEST_IS_REGULAR | G_FILE_TEST_IS_DIR)) {
    g_autofree char *name = g_filename_display_name(self->path);

    g_set_error(&self->error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE, "%s: %s", name,
                _("This is not a regular file"));
    return;
  }
  skb_reader_set_cancellable(self->reader, cancellable);
  if (skb_reader_set_tile_mapping(self->reader, self->mapping, &self->error) &&
      skb_reader_set_encoding(self->reader, self->encoding, &self->error))
    self->pack = skb_reader_read_path(self->reader, self->path, &self->error);
}

/* The size of a folder or its index says nothing of its levels' files. */
gboolean
opening_is_large(const char *path)
{
  GStatBuf status;

  return g_stat(path, &status) == 0 && (status.st_size > LARGE_FILE || S_ISDIR(status.st_mode) ||
                                        g_str_has_suffix(path, G_DIR_SEPARATOR_S SKB_INDEX_NAME));
}

char *
opening_dup_sample(const Opening *self, const char *encoding)
{
  gsize size = 0;
  const char *text = g_bytes_get_data(skb_reader_get_bytes(self->reader), &size);
  const char *start = NULL;

  if (g_utf8_validate_len(text, size, &start))
    return NULL;

  /* A zero may be half of a line break, so such a text is shown from its start. */
  const char *bad = start;
  if (*bad == '\0')
    start = text;
  while (start > text && bad - start < LONGEST_SAMPLE && strchr("\r\n", start[-1]) == NULL)
    start--;

  gsize n_read = 0; /* asking for it lets the sample end inside a character */
  gsize length = 0;
  g_autofree char *sample = g_convert(start, MIN(text + size - start, 2 * LONGEST_SAMPLE), "UTF-8",
                                      encoding, &n_read, &length, NULL);
  if (sample == NULL || strlen(sample) < length)
    return NULL;
  g_strchug(sample);
  return g_strndup(sample, strcspn(sample, "\r\n"));
}

void
opening_free(Opening *self)
{
  g_free(self->path);
  g_free(self->mapping);
  g_free(self->encoding);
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
  for (const char *const *line = skb_reader_get_warnings(self->reader); *line != NULL; line++)
    if (*line != skb_reader_get_encoding_warning(self->reader))
      g_strv_builder_add(lines, *line);

  g_auto(GStrv) all = g_strv_builder_end(lines);
  return g_strjoinv("\n", all);
}
