#include "common/skin-property.h"

#include <sokenban-internal.h>

const char *
skin_property_get(const SkbDetails *details)
{
  return property_get(details, PROPERTY_SKIN);
}

gboolean
skin_property_set(SkbDetails *details, const char *value, GError **error)
{
  g_autofree char *name = g_strdup(skb_details_find_name(details, PROPERTY_SKIN));

  if (*value != '\0')
    return skb_details_set_property(details, name != NULL ? name : PROPERTY_SKIN, value, error);
  if (name != NULL)
    skb_details_remove_property(details, name);
  return TRUE;
}

gboolean
skin_property_names_file(const SkbDetails *details)
{
  return strpbrk(skin_property_get(details), "./") != NULL;
}

/* The pack's file, or a file in the pack's folder. */
static char *
dup_referrer(const char *pack_path)
{
  gboolean is_folder =
      g_str_has_suffix(pack_path, G_DIR_SEPARATOR_S) || g_file_test(pack_path, G_FILE_TEST_IS_DIR);

  return g_build_filename(pack_path, is_folder ? SKB_INDEX_NAME : NULL, NULL);
}

static char *
resolve(const char *value, const char *pack_path)
{
  if (pack_path == NULL)
    return g_path_is_absolute(value) ? g_strdup(value) : NULL;

  g_autofree char *referrer = dup_referrer(pack_path);
  return skb_file_resolve_in_real_folder(referrer, value);
}

char *
skin_property_dup_path(const SkbDetails *details, const char *pack_path)
{
  return skin_property_names_file(details) ? resolve(skin_property_get(details), pack_path) : NULL;
}

char *
sounds_property_dup_path(const SkbDetails *details, const char *pack_path)
{
  const char *value = property_get(details, PROPERTY_SOUNDS);

  return *value != '\0' ? resolve(value, pack_path) : NULL;
}

char *
skin_property_refer(const char *pack_path, const char *path)
{
  if (pack_path == NULL)
    return g_strdup(path);

  g_autofree char *referrer = dup_referrer(pack_path);
  g_autofree char *reference = skb_file_refer(referrer, path);
  gboolean is_unclear = strpbrk(reference, "./") == NULL || g_ascii_isspace(*reference);

  return g_strconcat(is_unclear ? "./" : "", reference, NULL);
}

static void
move_path(SkbDetails *details, const char *name, const char *from, const char *to)
{
  g_autofree char *path = resolve(property_get(details, name), from);
  g_autofree char *path_from_there = resolve(property_get(details, name), to);

  /* A pack without a folder could name a file only by the whole path. */
  if (path == NULL || (from != NULL && g_strcmp0(path, path_from_there) == 0))
    return;

  g_autofree char *reference = skin_property_refer(to, path);
  property_set(details, name, reference);
}

void
skin_property_move(SkbDetails *details, const char *from, const char *to)
{
  if (skin_property_names_file(details))
    move_path(details, PROPERTY_SKIN, from, to);
  if (*property_get(details, PROPERTY_SOUNDS) != '\0')
    move_path(details, PROPERTY_SOUNDS, from, to);
}
