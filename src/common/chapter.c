#include "common/chapter.h"

#define TEXT_PREFIX "Opening "
#define NAME_SUFFIX " chapter"

const char *
level_get_chapter(const SkbLevel *level)
{
  return property_get(skb_level_get_details(level), PROPERTY_CHAPTER);
}

static gboolean
names_chapter(const char *key)
{
  gsize length = strlen(key);

  return length > strlen(TEXT_PREFIX NAME_SUFFIX) &&
         g_ascii_strncasecmp(key, TEXT_PREFIX, strlen(TEXT_PREFIX)) == 0 &&
         g_ascii_strcasecmp(key + length - strlen(NAME_SUFFIX), NAME_SUFFIX) == 0;
}

/* The property with the chapter's text, or NULL. */
static char *
dup_text_key(const SkbDetails *details, const char *chapter)
{
  for (guint i = 0; *chapter != '\0' && i < skb_details_get_n_properties(details); i++) {
    const char *key = skb_details_get_property_name(details, i);

    if (names_chapter(key) && g_str_equal(skb_details_get_property(details, key), chapter))
      return g_strndup(key, strlen(key) - strlen(NAME_SUFFIX));
  }
  return NULL;
}

static char *
dup_free_key(const SkbDetails *details)
{
  for (guint number = 1;; number++) {
    g_autofree char *key = g_strdup_printf(TEXT_PREFIX "%u", number);

    if (skb_details_find_name(details, key) == NULL && !chapter_owns_property(details, key))
      return g_steal_pointer(&key);
  }
}

const char *
chapter_get_opening(const SkbDetails *details, const char *chapter)
{
  g_autofree char *key = dup_text_key(details, chapter);

  return key != NULL ? property_get(details, key) : "";
}

void
chapter_set_opening(SkbDetails *details, const char *chapter, const char *text)
{
  if (*chapter == '\0')
    return;

  g_autofree char *key = dup_text_key(details, chapter);
  if (key == NULL)
    key = dup_free_key(details);

  g_autofree char *name_key = g_strconcat(key, NAME_SUFFIX, NULL);
  property_set(details, name_key, *text != '\0' ? chapter : "");
  property_set(details, key, text);
}

gboolean
chapter_owns_property(const SkbDetails *details, const char *name)
{
  if (g_ascii_strncasecmp(name, TEXT_PREFIX, strlen(TEXT_PREFIX)) != 0)
    return FALSE;

  g_autofree char *name_key = g_strconcat(name, NAME_SUFFIX, NULL);
  return names_chapter(name) || skb_details_find_name(details, name_key) != NULL;
}

GStrv
chapter_list_openings(const SkbDetails *details)
{
  g_autoptr(GStrvBuilder) chapters = g_strv_builder_new();

  for (guint i = 0; i < skb_details_get_n_properties(details); i++) {
    const char *key = skb_details_get_property_name(details, i);

    if (names_chapter(key))
      g_strv_builder_add(chapters, skb_details_get_property(details, key));
  }
  return g_strv_builder_end(chapters);
}

void
chapter_take_openings(SkbDetails *details, const SkbDetails *source)
{
  g_auto(GStrv) chapters = chapter_list_openings(source);

  for (char **chapter = chapters; *chapter != NULL; chapter++)
    if (*chapter_get_opening(details, *chapter) == '\0')
      chapter_set_opening(details, *chapter, chapter_get_opening(source, *chapter));
}
