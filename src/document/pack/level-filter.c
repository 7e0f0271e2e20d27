#include "document/pack/level-filter.h"

#include "common/chapter.h"
#include "common/level-status.h"

void
level_filter_clear(LevelFilter *self)
{
  g_free(self->title);
  g_free(self->chapter);
  *self = (LevelFilter){0};
}

static char *
fold(const char *text)
{
  g_autofree char *normal = g_utf8_normalize(text, -1, G_NORMALIZE_ALL);

  return g_utf8_casefold(normal, -1);
}

void
level_filter_set_title(LevelFilter *self, const char *text)
{
  g_free(self->title);
  self->title = *text != '\0' ? fold(text) : NULL;
}

static gboolean
passes(guint bits, guint value)
{
  return bits == 0 || (bits & 1U << value) != 0;
}

gboolean
level_filter_matches(const LevelFilter *self, const SkbLevel *level, const Health *health)
{
  if (!passes(self->grades, health_get_grade(health)) ||
      !passes(self->statuses, level_get_status(level)) ||
      (self->chapter != NULL && !g_str_equal(self->chapter, level_get_chapter(level))))
    return FALSE;
  for (SkbMechanic mechanic = 0; mechanic < SKB_N_MECHANICS; mechanic++)
    if ((self->mechanics & 1U << mechanic) != 0 &&
        health_get_need(health, mechanic) != SKB_ANSWER_YES)
      return FALSE;

  g_autofree char *title = self->title != NULL ? fold(skb_level_get_title(level)) : NULL;
  return title == NULL || strstr(title, self->title) != NULL;
}

gboolean
level_filter_is_empty(const LevelFilter *self)
{
  return self->title == NULL && self->chapter == NULL &&
         (self->grades | self->statuses | self->mechanics) == 0;
}
