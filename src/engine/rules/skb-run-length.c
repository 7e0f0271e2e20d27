#include "config.h"

#include "rules/skb-run-length-private.h"

#include <glib/gi18n-lib.h>

#define MAX_DEPTH 64

typedef struct {
  gsize start;
  guint64 count;
} Group;

/* Makes the text from the group's start on stand there `count` times. */
static gboolean
repeat(GString *out, Group group, gsize max_length, GError **error)
{
  gsize length = out->len - group.start;

  if (length > 0 && (out->len > max_length || group.count > (max_length - group.start) / length)) {
    g_set_error(error, SKB_ERROR, SKB_ERROR_LIMIT, _("It expands past the limit of %lu"),
                (gulong)max_length);
    return FALSE;
  }
  g_string_set_size(out, group.start + length * group.count);
  for (gsize i = group.start + length; i < out->len; i++)
    out->str[i] = out->str[i - length];
  return TRUE;
}

static char *
malformed(GError **error, const char *message)
{
  g_set_error_literal(error, SKB_ERROR, SKB_ERROR_INVALID, message);
  return NULL;
}

char *
skb_run_length_expand(const char *text, gsize max_length, GError **error)
{
  g_autoptr(GString) out = g_string_new(NULL);
  Group open[MAX_DEPTH];
  int depth = 0;

  for (const char *at = text; *at != '\0'; at++) {
    Group group = {out->len, 1};

    if (g_ascii_isdigit(*at)) {
      char *end = NULL;
      group.count = g_ascii_strtoull(at, &end, 10);
      at = end;
      if (*at == '\0' || *at == ')')
        return malformed(error, _("A count has nothing after it to repeat"));
      if (group.count == 0)
        return malformed(error, _("A count is 0"));
    }

    if (*at == '(') {
      if (depth == MAX_DEPTH) {
        g_set_error(error, SKB_ERROR, SKB_ERROR_LIMIT,
                    _("Groups are nested past the limit of %d deep"), MAX_DEPTH);
        return NULL;
      }
      open[depth++] = group;
      continue;
    }
    if (*at != ')')
      g_string_append_c(out, *at);
    else if (depth > 0)
      group = open[--depth];
    else
      return malformed(error, _("A “)” closes no group"));
    if (!repeat(out, group, max_length, error))
      return NULL;
  }
  if (depth > 0)
    return malformed(error, _("A “(” is never closed"));
  return g_string_free(g_steal_pointer(&out), FALSE);
}
