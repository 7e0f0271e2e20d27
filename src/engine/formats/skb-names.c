#include "formats/skb-names-private.h"

#include "formats/skb-folder-internal.h"
#include "formats/skb-format-internal.h"
#include "formats/skb-writer-internal.h"

#define LONGEST_SLUG 40
#define CHECKSUM_LENGTH 10
#define DIGITS "0123456789"
#define SLUG_CHARACTERS "abcdefghijklmnopqrstuvwxyz-" DIGITS

char *
skb_slug_new(const char *text)
{
  g_autofree char *ascii = g_str_to_ascii(text, "C");
  GString *slug = g_string_new(NULL);

  for (const char *at = ascii; *at != '\0' && slug->len < LONGEST_SLUG; at++) {
    if (!g_ascii_isalnum(*at))
      continue;
    if (slug->len > 0 && !g_ascii_isalnum(at[-1]))
      g_string_append_c(slug, '-');
    g_string_append_c(slug, g_ascii_tolower(*at));
  }
  return g_string_free(slug, FALSE);
}

static char *
dup_slug(const char *text)
{
  g_autofree char *slug = skb_slug_new(text);

  return g_strdup(*slug != '\0' ? slug : "level");
}

/* "index" is the folder's own file, and the other words are devices on Windows. */
static gboolean
is_safe_name(const char *id)
{
  gsize length = strspn(id, SLUG_CHARACTERS "_");

  return id[length] == '\0' && length <= LONGEST_SLUG && *id != '-' &&
         !g_regex_match_simple("^(index|con|prn|aux|nul|com[0-9]|lpt[0-9])$", id, 0, 0);
}

static char *
dup_stem_of_id(const char *id)
{
  if (is_safe_name(id))
    return g_strdup(id);

  g_autofree char *slug = dup_slug(id);
  g_autofree char *checksum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, id, -1);
  return g_strdup_printf("%s-%.*s", slug, CHECKSUM_LENGTH, checksum);
}

char *
skb_level_dup_file_stem(const SkbLevel *self, guint number, gboolean by_id)
{
  g_return_val_if_fail(self != NULL, NULL);

  if (by_id && *skb_level_get_id(self) != '\0')
    return dup_stem_of_id(skb_level_get_id(self));

  g_autofree char *slug = dup_slug(skb_level_get_title(self));
  return g_strdup_printf("%03u-%s", number, slug);
}

static gboolean
is_extension(const char *text)
{
  return *text == '.' && skb_format_from_name(text + 1) != SKB_FORMAT_AUTO;
}

gboolean
skb_name_is_by_title(const char *name, const SkbLevel *level)
{
  gsize n_digits = strspn(name, DIGITS);
  return n_digits >= 3 && name[n_digits] == '-' &&
         is_extension(name + strspn(name, SLUG_CHARACTERS));
}

static gboolean
is_named_by_id(const char *name, const char *id)
{
  g_autofree char *stem = dup_stem_of_id(id);
  if (!g_str_has_prefix(name, stem))
    return FALSE;

  const char *rest = name + strlen(stem);
  return is_extension(*rest == '-' ? rest + 1 + strspn(rest + 1, DIGITS) : rest);
}

gboolean
skb_name_is_by_title_or_id(const char *name, const SkbLevel *level)
{
  const char *id = skb_level_get_id(level);
  return skb_name_is_by_title(name, level) || (*id != '\0' && is_named_by_id(name, id));
}
