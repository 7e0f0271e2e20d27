#include "config.h"

#include "model/skb-target.h"

#include <glib/gi18n-lib.h>

#define FORMAT_CHARACTERS "abcdefghijklmnopqrstuvwxyz0123456789-"
#define LONGEST_FORMAT 40
#define LONGEST_PATH 4096

/**
 * SkbTarget:
 *
 * Where and how a pack is exported. It never changes. The engine only keeps it, among the pack's
 * details; `sokenban export` and the editor run it.
 *
 * A file holds the path relative to itself. Reading makes it absolute and writing makes it relative
 * again, so a pack that is saved in another folder still names the same places.
 *
 * Since: 1.1
 */
struct _SkbTarget {
  char *format;
  char *path;
  SkbTargetFlags flags;
};

G_DEFINE_BOXED_TYPE(SkbTarget, skb_target, skb_target_ref, skb_target_unref)

/**
 * skb_target_new:
 * @format: the name of a kind of export, such as `xml`, `folder` or `html`, in any letter case
 * @path: (type filename): the file or folder; a relative one is written to a pack's file as it is
 * @flags: what is done to the pack
 * @error: return location for an error
 *
 * Describes an export. Any one word is a format here, so that those of later releases are kept.
 *
 * Returns: (transfer full): the target, or `NULL` if the format or the path is not allowed
 *
 * Since: 1.1
 */
SkbTarget *
skb_target_new(const char *format, const char *path, SkbTargetFlags flags, GError **error)
{
  g_return_val_if_fail(format != NULL && path != NULL, NULL);

  g_autofree char *word = g_ascii_strdown(format, -1);
  gsize length = strspn(word, FORMAT_CHARACTERS);

  if (length == 0 || length > LONGEST_FORMAT || word[length] != '\0') {
    g_set_error_literal(error, SKB_ERROR, SKB_ERROR_INVALID,
                        _("An export target needs a format of one word, such as xml or html"));
    return NULL;
  }
  if (*path == '\0' || g_ascii_isspace(*path) || strpbrk(path, "\r\n") != NULL ||
      strlen(path) > LONGEST_PATH) {
    g_set_error(error, SKB_ERROR, SKB_ERROR_INVALID,
                _("An export target needs a path, on one line of at most %d bytes"), LONGEST_PATH);
    return NULL;
  }

  SkbTarget *self = g_atomic_rc_box_new(SkbTarget);
  *self = (SkbTarget){g_steal_pointer(&word), g_strdup(path), flags};
  return self;
}

static void
target_clear(gpointer data)
{
  SkbTarget *self = data;
  g_free(self->format);
  g_free(self->path);
}

/**
 * skb_target_ref:
 * @self: a target
 *
 * Takes a reference.
 *
 * Returns: (transfer full): @self
 *
 * Since: 1.1
 */
SkbTarget *
skb_target_ref(SkbTarget *self)
{
  return g_atomic_rc_box_acquire(self);
}

/**
 * skb_target_unref:
 * @self: (transfer full): a target
 *
 * Drops a reference.
 *
 * Since: 1.1
 */
void
skb_target_unref(SkbTarget *self)
{
  g_atomic_rc_box_release_full(self, target_clear);
}

/**
 * skb_target_get_format:
 * @self: a target
 *
 * Gets the kind of export.
 *
 * Returns: its name, in lower case
 *
 * Since: 1.1
 */
const char *
skb_target_get_format(const SkbTarget *self)
{
  g_return_val_if_fail(self != NULL, "");
  return self->format;
}

/**
 * skb_target_get_path:
 * @self: a target
 *
 * Gets where the export goes. A pack from elsewhere can name any place, so check before writing.
 *
 * Returns: (type filename): the path, which is absolute if the pack was read from a file
 *
 * Since: 1.1
 */
const char *
skb_target_get_path(const SkbTarget *self)
{
  g_return_val_if_fail(self != NULL, "");
  return self->path;
}

/**
 * skb_target_get_flags:
 * @self: a target
 *
 * Gets what is done to the pack on its way out.
 *
 * Returns: the flags
 *
 * Since: 1.1
 */
SkbTargetFlags
skb_target_get_flags(const SkbTarget *self)
{
  g_return_val_if_fail(self != NULL, SKB_TARGET_FLAGS_NONE);
  return self->flags;
}
