#include "config.h"

#include "model/skb-target-internal.h"

#include <glib/gi18n-lib.h>

#define FORMAT_CHARACTERS "abcdefghijklmnopqrstuvwxyz0123456789-"
#define LONGEST_FORMAT 40
#define LONGEST_PATH 4096

struct _SkbTarget {
  char *format;
  char *path;
  SkbTargetFlags flags;
};

G_DEFINE_FLAGS_TYPE(SkbTargetFlags, skb_target_flags,
                    G_DEFINE_ENUM_VALUE(SKB_TARGET_FLAGS_NONE, "none"),
                    G_DEFINE_ENUM_VALUE(SKB_TARGET_FLAGS_FINAL_ONLY, "final-only"),
                    G_DEFINE_ENUM_VALUE(SKB_TARGET_FLAGS_NO_SOLUTIONS, "no-solutions"),
                    G_DEFINE_ENUM_VALUE(SKB_TARGET_FLAGS_NO_NOTES, "no-notes"),
                    G_DEFINE_ENUM_VALUE(SKB_TARGET_FLAGS_PAR, "par"),
                    G_DEFINE_ENUM_VALUE(SKB_TARGET_FLAGS_NAME_BY_ID, "name-by-id"),
                    G_DEFINE_ENUM_VALUE(SKB_TARGET_FLAGS_WITH_CUT, "with-cut"),
                    G_DEFINE_ENUM_VALUE(SKB_TARGET_FLAGS_RELEASE, "release"))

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

SkbTarget *
skb_target_ref(SkbTarget *self)
{
  return g_atomic_rc_box_acquire(self);
}

void
skb_target_unref(SkbTarget *self)
{
  g_atomic_rc_box_release_full(self, target_clear);
}

const char *
skb_target_get_format(const SkbTarget *self)
{
  g_return_val_if_fail(self != NULL, "");
  return self->format;
}

const char *
skb_target_get_path(const SkbTarget *self)
{
  g_return_val_if_fail(self != NULL, "");
  return self->path;
}

SkbTargetFlags
skb_target_get_flags(const SkbTarget *self)
{
  g_return_val_if_fail(self != NULL, SKB_TARGET_FLAGS_NONE);
  return self->flags;
}
