#include "config.h"

#include "export/target-places.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define MAX_LINKS 40

struct _PackPlace {
  char *folder;           /* or NULL */
  GHashTable *identities; /* of the pack's files, and of the folders that they lie in */
};

char *
place_dup_real(const char *path)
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

char *
pack_dup_folder(const char *path)
{
  g_autofree char *folder =
      g_file_test(path, G_FILE_TEST_IS_DIR) ? g_strdup(path) : g_path_get_dirname(path);

  return place_dup_real(folder);
}

/* NULL unless @path lies in @folder. */
static char *
dup_relative(const char *path, const char *folder)
{
  if (folder == NULL)
    return NULL;

  g_autoptr(GFile) parent = g_file_new_for_path(folder);
  g_autoptr(GFile) file = g_file_new_for_path(path);
  return g_file_get_relative_path(parent, file);
}

char *
place_dup_shown(const char *path, const char *folder)
{
  g_autofree char *relative = dup_relative(path, folder);

  return g_filename_display_name(relative != NULL ? relative : path);
}

/* The same for all names of one file; "" if there is no file. */
static char *
dup_identity(const char *path)
{
  GStatBuf status;

  if (g_stat(path, &status) != 0)
    return g_strdup("");
  return g_strdup_printf("%ju:%ju", (uintmax_t)status.st_dev, (uintmax_t)status.st_ino);
}

static void
add_file(PackPlace *self, const char *path)
{
  g_autofree char *folder = g_path_get_dirname(path);

  g_hash_table_add(self->identities, dup_identity(path));
  g_hash_table_add(self->identities, dup_identity(folder));
  g_hash_table_remove(self->identities, "");
}

static GStrv
read_sources(const char *path)
{
  g_autoptr(SkbReader) reader = skb_reader_new();

  skb_reader_set_skip_bad_levels(reader, TRUE);

  SkbPack *pack = skb_reader_read_path(reader, path, NULL);
  if (pack != NULL)
    skb_pack_unref(pack);
  return skb_reader_dup_sources(reader);
}

PackPlace *
pack_place_new(const char *path, const SkbReader *reader)
{
  PackPlace *self = g_new0(PackPlace, 1);

  self->identities = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  if (path == NULL)
    return self;

  g_auto(GStrv) sources = reader != NULL ? skb_reader_dup_sources(reader) : read_sources(path);
  g_autofree char *file =
      g_build_filename(path, g_file_test(path, G_FILE_TEST_IS_DIR) ? "index.xml" : NULL, NULL);

  self->folder = pack_dup_folder(path);
  add_file(self, file);
  for (char **source = sources; *source != NULL; source++)
    add_file(self, *source);
  return self;
}

void
pack_place_free(PackPlace *self)
{
  g_free(self->folder);
  g_hash_table_unref(self->identities);
  g_free(self);
}

const ExportChoice *
target_get_choice(const SkbTarget *target)
{
  for (const ExportChoice *choice = export_choices; choice->name != NULL; choice++)
    if (g_str_equal(choice->name, skb_target_get_format(target)))
      return choice;
  return NULL;
}

gboolean
target_choice_writes_folder(const ExportChoice *choice)
{
  return choice->extension == NULL || !choice->whole_pack;
}

static gboolean
refuse_format(const SkbTarget *target, GError **error)
{
  g_autoptr(GString) names = g_string_new(NULL);

  for (const ExportChoice *choice = export_choices; choice->name != NULL; choice++)
    g_string_append_printf(names, "%s%s", names->len > 0 ? ", " : "", choice->name);
  g_set_error(error, SKB_ERROR, SKB_ERROR_UNSUPPORTED,
              _("There is no export format “%s”; this release has %s"),
              skb_target_get_format(target), names->str);
  return FALSE;
}

static gboolean
has_usual_extension(const char *path, const ExportChoice *choice)
{
  const char *dot = strrchr(path, '.');

  return (dot != NULL && g_ascii_strcasecmp(dot, choice->extension) == 0) ||
         (choice->format != SKB_FORMAT_AUTO && skb_format_from_path(path) == choice->format);
}

/* @file_choice is NULL where the extension plays no part. */
static gboolean
check_place(const char *path, const ExportChoice *file_choice, const PackPlace *pack,
            GStrvBuilder *doubtful, GError **error)
{
  g_autofree char *real = place_dup_real(path);
  if (real == NULL) {
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_TOO_MANY_LINKS, g_strerror(ELOOP));
    return FALSE;
  }

  g_autofree char *identity = dup_identity(real);
  if (g_hash_table_contains(pack->identities, identity)) {
    g_set_error_literal(
        error, SKB_ERROR, SKB_ERROR_INVALID,
        _("This would write over the pack itself; give the target a file or a folder of its own"));
    return FALSE;
  }

  g_autofree char *relative = dup_relative(real, pack->folder);
  if (relative == NULL || *relative == '.' || strstr(relative, G_DIR_SEPARATOR_S ".") != NULL ||
      (file_choice != NULL && !has_usual_extension(real, file_choice)))
    g_strv_builder_add(doubtful, real);
  return TRUE;
}

/* A folder's files are written through the symbolic links in it. */
static gboolean
check_links(const char *folder, const PackPlace *pack, GStrvBuilder *doubtful, GError **error)
{
  g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);

  if (entries == NULL && g_file_test(folder, G_FILE_TEST_IS_DIR)) {
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED, g_strerror(EACCES));
    return FALSE;
  }
  for (const char *name; entries != NULL && (name = g_dir_read_name(entries)) != NULL;) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    if (!g_file_test(path, G_FILE_TEST_IS_SYMLINK))
      continue;

    const ExportChoice same_kind = {.extension = strrchr(name, '.')};
    if (!check_place(path, same_kind.extension != NULL ? &same_kind : NULL, pack, doubtful, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
check_target(const SkbTarget *target, const PackPlace *pack, GStrvBuilder *doubtful, GError **error)
{
  const ExportChoice *choice = target_get_choice(target);
  const char *path = skb_target_get_path(target);

  if (choice == NULL)
    return refuse_format(target, error);
  if (!g_path_is_absolute(path)) {
    g_set_error_literal(error, SKB_ERROR, SKB_ERROR_INVALID,
                        _("The path is relative to the pack, which is in no folder yet"));
    return FALSE;
  }
  if (!target_choice_writes_folder(choice))
    return check_place(path, choice, pack, doubtful, error);
  return check_place(path, NULL, pack, doubtful, error) && check_links(path, pack, doubtful, error);
}

GStrv
target_list_doubtful_places(const SkbTarget *target, const PackPlace *pack, GError **error)
{
  g_autoptr(GStrvBuilder) doubtful = g_strv_builder_new();

  return check_target(target, pack, doubtful, error) ? g_strv_builder_end(doubtful) : NULL;
}
