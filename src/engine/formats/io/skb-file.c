#include "config.h"

#include "formats/io/skb-file-private.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <unistd.h>

gboolean
skb_file_fail(GError **error)
{
  int code = errno;
  g_set_error_literal(error, G_IO_ERROR, g_io_error_from_errno(code), g_strerror(code));
  return FALSE;
}

gboolean
skb_file_locate(const char *path, guint line, GError **error)
{
  g_autofree char *name = path != NULL ? g_filename_display_name(path) : NULL;

  if (name != NULL && line > 0)
    g_prefix_error(error, "%s:%u: ", name, line);
  else if (name != NULL)
    g_prefix_error(error, "%s: ", name);
  else if (line > 0)
    /* Translators: what is wrong in that line follows. */
    g_prefix_error(error, _("Line %u: "), line);
  return FALSE;
}

gboolean
skb_file_check_size(gsize size, GError **error)
{
  if (size <= SKB_MAX_FILE_SIZE)
    return TRUE;
  g_set_error(error, SKB_ERROR, SKB_ERROR_LIMIT, _("The file is larger than the limit of %d MiB"),
              SKB_MAX_FILE_MIB);
  return FALSE;
}

static gboolean
fail_not_regular(GError **error)
{
  g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE,
                      _("This is not a regular file"));
  return FALSE;
}

static GBytes *
read_all(int descriptor, gsize expected_size, GError **error)
{
  g_autoptr(GByteArray) content = g_byte_array_sized_new(expected_size);
  guint8 block[1 << 16];

  for (;;) {
    gssize size = read(descriptor, block, sizeof block);
    if (size == 0)
      return g_byte_array_free_to_bytes(g_steal_pointer(&content));
    if (size < 0 && errno == EINTR)
      continue;
    if (size < 0 ? !skb_file_fail(error) : !skb_file_check_size(content->len + size, error))
      return NULL;
    g_byte_array_append(content, block, size);
  }
}

static gboolean
check_readable(const char *path, SkbFileKinds kinds, GStatBuf *status, GError **error)
{
  if (g_stat(path, status) != 0)
    return skb_file_fail(error);
  if (!S_ISREG(status->st_mode) &&
      !(kinds == SKB_FILE_REGULAR_OR_PIPE && S_ISFIFO(status->st_mode)))
    return fail_not_regular(error);
  return skb_file_check_size(status->st_size, error);
}

static void
wait_for_writer(int descriptor)
{
  GPollFD readable = {descriptor, G_IO_IN};

  while (g_poll(&readable, 1, -1) < 0 && errno == EINTR)
    continue;
  fcntl(descriptor, F_SETFL, 0);
}

GBytes *
skb_file_read(const char *path, SkbFileKinds kinds, GError **error)
{
  GStatBuf status;
  if (!check_readable(path, kinds, &status, error))
    return NULL;

  /* A plain open would wait for ever on a pipe whose writer has already come and gone. */
  int descriptor = g_open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC, 0);
  if (descriptor < 0) {
    skb_file_fail(error);
    return NULL;
  }
  if (S_ISFIFO(status.st_mode))
    wait_for_writer(descriptor);

  GBytes *bytes = read_all(descriptor, status.st_size, error);
  close(descriptor);
  return bytes;
}

gboolean
skb_file_is_usable(const char *path)
{
  GStatBuf status;
  return check_readable(path, SKB_FILE_REGULAR, &status, NULL) && status.st_size > 0;
}

gboolean
skb_file_replace(const char *path, GBytes *bytes, GError **error)
{
  GStatBuf status;
  gboolean exists = g_stat(path, &status) == 0;

  if (exists && !S_ISREG(status.st_mode))
    return fail_not_regular(error);
  if (exists && g_access(path, W_OK) != 0)
    return skb_file_fail(error);

  g_autofree char *real_path = realpath(path, NULL);
  g_autoptr(GError) cause = NULL;
  gsize size = 0;
  const char *data = g_bytes_get_data(bytes, &size);

  if (!g_file_set_contents_full(real_path != NULL ? real_path : path, data, (gssize)size,
                                G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING,
                                exists ? (int)(status.st_mode & 0777) : 0666, &cause)) {
    /* The rest of GLib's message is about a temporary file that nobody asked for. */
    const char *reason = g_strrstr(cause->message, ": ");
    g_set_error_literal(error, G_IO_ERROR, g_io_error_from_file_error(cause->code),
                        reason != NULL ? reason + 2 : cause->message);
    return FALSE;
  }
  if (exists) /* The umask may have taken some permissions away. */
    g_chmod(path, status.st_mode & 0777);
  return TRUE;
}

char *
skb_file_resolve(const char *path, const char *reference)
{
  g_autofree char *absolute = g_canonicalize_filename(path, NULL);
  g_autofree char *folder = g_path_get_dirname(absolute);
  return g_canonicalize_filename(reference, folder);
}

char *
skb_file_refer(const char *path, const char *target)
{
  g_autofree char *absolute = g_canonicalize_filename(path, NULL);
  GString *reference = g_string_new(NULL);
  gsize shared = 0;

  for (gsize i = 0; absolute[i] != '\0' && absolute[i] == target[i]; i++)
    if (absolute[i] == '/')
      shared = i + 1;
  for (const char *at = absolute + shared; *at != '\0'; at++)
    if (*at == '/')
      g_string_append(reference, "../");
  return g_string_free(g_string_append(reference, target + shared), FALSE);
}
