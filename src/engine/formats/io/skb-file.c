#include "config.h"

#include "formats/io/skb-file-private.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define MAX_LINKS 40
#define LONGEST_SHOWN 4096

gboolean
skb_file_fail(GError **error)
{
  int code = errno;
  g_set_error_literal(error, G_IO_ERROR, g_io_error_from_errno(code), g_strerror(code));
  return FALSE;
}

char *
skb_file_dup_shown(const char *path)
{
  gsize n_cut = MAX(strlen(path), LONGEST_SHOWN) - LONGEST_SHOWN;
  g_autofree char *name = g_filename_display_name(path + n_cut);
  GString *shown = g_string_new(n_cut > 0 ? "…" : "");

  for (const char *at = name; *at != '\0'; at = g_utf8_next_char(at)) {
    gunichar character = g_utf8_get_char(at);
    g_string_append_unichar(shown, g_unichar_iscntrl(character) ? 0xfffd : character);
  }
  return g_string_free(shown, FALSE);
}

gboolean
skb_file_locate(const char *path, guint line, GError **error)
{
  g_autofree char *name = path != NULL ? skb_file_dup_shown(path) : NULL;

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
skb_file_holds(const char *path, GBytes *bytes)
{
  GStatBuf status;
  gsize size = 0;
  const char *rest = g_bytes_get_data(bytes, &size);
  char block[1 << 16];

  if (!check_readable(path, SKB_FILE_REGULAR, &status, NULL) || (gsize)status.st_size != size)
    return FALSE;

  int descriptor = g_open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC, 0);
  if (descriptor < 0)
    return FALSE;
  for (gssize n_read; (n_read = read(descriptor, block, MIN(size, sizeof block))) > 0 &&
                      memcmp(block, rest, n_read) == 0;
       rest += n_read)
    size -= n_read;
  close(descriptor);
  return size == 0;
}

gboolean
skb_file_is_usable(const char *path)
{
  GStatBuf status;
  return check_readable(path, SKB_FILE_REGULAR, &status, NULL) && status.st_size > 0;
}

gboolean
skb_file_check_replaceable(const char *path, GError **error)
{
  GStatBuf status;

  if (g_stat(path, &status) != 0)
    return errno == ENOENT || skb_file_fail(error);
  if (!S_ISREG(status.st_mode))
    return fail_not_regular(error);
  return g_access(path, W_OK) == 0 || skb_file_fail(error);
}

char *
skb_file_dup_identity(const char *path)
{
  GStatBuf status;

  if (g_stat(path, &status) != 0)
    return NULL;
  return g_strdup_printf("%ju:%ju", (uintmax_t)status.st_dev, (uintmax_t)status.st_ino);
}

gboolean
skb_file_is_same(const char *path, const char *other_path)
{
  g_autofree char *identity = skb_file_dup_identity(path);
  g_autofree char *other = skb_file_dup_identity(other_path);

  return identity != NULL && g_strcmp0(identity, other) == 0;
}

char *
skb_file_follow_links(const char *path)
{
  char *end = g_strdup(path);

  for (int i = 0; i < MAX_LINKS; i++) {
    g_autofree char *next = g_file_read_link(end, NULL);
    if (next == NULL)
      break;

    g_autofree char *folder = g_path_get_dirname(end);
    g_free(end);
    end = g_path_is_absolute(next) ? g_strdup(next) : g_build_filename(folder, next, NULL);
  }
  return end;
}

char *
skb_file_dup_real(const char *path)
{
  g_autofree char *head = g_strdup(path);
  g_autofree char *tail = g_strdup("");

  for (int n_links = 0; n_links < MAX_LINKS;) {
    g_autofree char *real = realpath(head, NULL);
    if (real != NULL)
      return g_canonicalize_filename(tail, real);

    g_autofree char *old_head = g_steal_pointer(&head);
    g_autofree char *parent = g_path_get_dirname(old_head);
    g_autofree char *link = g_file_read_link(old_head, NULL);
    if (link != NULL) {
      head = g_path_is_absolute(link) ? g_strdup(link) : g_build_filename(parent, link, NULL);
      n_links++;
    } else if (g_str_equal(parent, old_head)) {
      break;
    } else {
      g_autofree char *name = g_path_get_basename(old_head);
      g_autofree char *old_tail = g_steal_pointer(&tail);

      tail = g_build_filename(name, old_tail, NULL);
      head = g_steal_pointer(&parent);
    }
  }
  return NULL;
}

static char *
dup_real_folder(const char *path)
{
  g_autofree char *folder = g_path_get_dirname(path);
  char *real = skb_file_dup_real(folder);

  return real != NULL ? real : g_canonicalize_filename(folder, NULL);
}

gboolean
skb_file_shares_folder(const char *path, const char *other_path)
{
  g_autofree char *folder = dup_real_folder(path);
  g_autofree char *other = dup_real_folder(other_path);
  return g_str_equal(folder, other);
}

char *
skb_file_resolve_in_real_folder(const char *path, const char *reference)
{
  g_autofree char *folder = dup_real_folder(path);
  return g_canonicalize_filename(reference, folder);
}

/* As Tiled does it: ".." takes a name off @path, even if that is a symbolic link. */
static char *
resolve_by_name(const char *path, const char *reference)
{
  g_autofree char *current = dup_real_folder(".");
  g_autofree char *absolute = g_canonicalize_filename(path, current);
  g_autofree char *folder = g_path_get_dirname(absolute);
  return g_canonicalize_filename(reference, folder);
}

char *
skb_file_resolve(const char *path, const char *reference)
{
  g_autofree char *real = skb_file_resolve_in_real_folder(path, reference);
  g_autofree char *named = resolve_by_name(path, reference);

  if (!g_str_equal(named, real) && g_file_test(named, G_FILE_TEST_EXISTS) &&
      !skb_file_is_same(named, real))
    return g_steal_pointer(&named);
  if (!g_file_test(path, G_FILE_TEST_IS_SYMLINK) || g_file_test(real, G_FILE_TEST_EXISTS))
    return g_steal_pointer(&real);

  g_autofree char *original = skb_file_follow_links(path);
  return skb_file_resolve_in_real_folder(original, reference);
}

char *
skb_file_refer(const char *path, const char *target)
{
  g_autofree char *name = g_path_get_basename(path);
  g_autofree char *absolute = skb_file_resolve_in_real_folder(path, name);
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
