#include "config.h"

#include "export/target-places.h"

#include <glib/gi18n.h>
#include <sokenban-internal.h>

const ExportChoice *
target_get_choice(const SkbTarget *target)
{
  return export_choice_find(skb_target_get_format(target));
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

  return (dot != NULL && g_ascii_strcasecmp(dot + 1, choice->extension) == 0) ||
         (choice->format != SKB_FORMAT_AUTO && skb_format_from_path(path) == choice->format);
}

/* @file_choice is NULL where the extension plays no part. */
static gboolean
check_place(const char *path, const ExportChoice *file_choice, const PackPlace *pack,
            GStrvBuilder *doubtful, GError **error)
{
  g_autofree char *real = skb_file_dup_real(path);
  if (real == NULL) {
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_TOO_MANY_LINKS, g_strerror(ELOOP));
    return FALSE;
  }

  if (pack_place_has(pack, real)) {
    g_set_error_literal(
        error, SKB_ERROR, SKB_ERROR_INVALID,
        _("This would write over the pack itself; give the target a file or a folder of its own"));
    return FALSE;
  }

  g_autofree char *relative = place_dup_relative(real, pack->folder);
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

    const char *dot = strrchr(name, '.');
    const ExportChoice same_kind = {.extension = dot != NULL ? dot + 1 : NULL};
    if (!check_place(path, dot != NULL ? &same_kind : NULL, pack, doubtful, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
check_target(const SkbTarget *target, gboolean is_folder, const PackPlace *pack,
             GStrvBuilder *doubtful, GError **error)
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
  if (!is_folder)
    return check_place(path, choice, pack, doubtful, error);
  return check_place(path, NULL, pack, doubtful, error) && check_links(path, pack, doubtful, error);
}

GStrv
target_list_doubtful_places(const SkbTarget *target, gboolean is_folder, const PackPlace *pack,
                            GError **error)
{
  g_autoptr(GStrvBuilder) doubtful = g_strv_builder_new();

  return check_target(target, is_folder, pack, doubtful, error) ? g_strv_builder_end(doubtful)
                                                                : NULL;
}

static gboolean
targets_equal(const SkbTarget *target, const SkbTarget *other)
{
  return g_str_equal(skb_target_get_format(target), skb_target_get_format(other)) &&
         g_str_equal(skb_target_get_path(target), skb_target_get_path(other)) &&
         skb_target_get_flags(target) == skb_target_get_flags(other);
}

static gboolean
lies_in(const char *path, const char *folder)
{
  g_autofree char *relative = place_dup_relative(path, folder);

  return relative != NULL;
}

static gboolean
targets_clash(const SkbTarget *target, const SkbTarget *other)
{
  const ExportChoice *a = target_get_choice(target);
  const ExportChoice *b = target_get_choice(other);
  g_autofree char *place = skb_file_dup_real(skb_target_get_path(target));
  g_autofree char *other_place = skb_file_dup_real(skb_target_get_path(other));

  if (a == NULL || b == NULL || place == NULL || other_place == NULL)
    return FALSE;

  gboolean is_same = g_str_equal(place, other_place);
  if (!is_same && !lies_in(place, other_place) && !lies_in(other_place, place))
    return FALSE;
  if (a->layout == LAYOUT_FILE || b->layout == LAYOUT_FILE)
    return TRUE;
  if (is_same && (g_str_equal(a->extension, b->extension) ||
                  (a->layout == LAYOUT_INDEXED_FOLDER && b->layout == LAYOUT_INDEXED_FOLDER)))
    return TRUE;

  /* Pictures may lie beside maps, but an animation shows a solution. */
  SkbTargetFlags differences = skb_target_get_flags(target) ^ skb_target_get_flags(other);
  SkbTargetFlags secrets = SKB_TARGET_FLAGS_FINAL_ONLY | SKB_TARGET_FLAGS_WITH_CUT;
  if (a->content != CONTENT_PICTURE && b->content != CONTENT_PICTURE)
    secrets |= SKB_TARGET_FLAGS_NO_SOLUTIONS;
  if (a->content == CONTENT_LEVELS && b->content == CONTENT_LEVELS)
    secrets |= SKB_TARGET_FLAGS_NO_NOTES;
  return (differences & secrets) != 0;
}

gboolean
target_check_rivals(const SkbTarget *target, const SkbDetails *details, guint index,
                    const PackPlace *pack, GError **error)
{
  for (guint i = 0; i < skb_details_get_n_targets(details); i++) {
    const SkbTarget *other = skb_details_get_target(details, i);
    gboolean is_itself = index != G_MAXUINT ? i == index : targets_equal(target, other);

    if (is_itself || !targets_clash(target, other))
      continue;

    g_autofree char *shown = place_dup_shown(skb_target_get_path(other), pack->folder);
    g_set_error(
        error, SKB_ERROR, SKB_ERROR_INVALID,
        _("Its files would mix with those of the target “%s = %s”; give each a place of its own"),
        skb_target_get_format(other), shown);
    return FALSE;
  }
  return TRUE;
}
