#include "config.h"

#include "formats/common/skb-reader-private.h"
#include "model/skb-format-version-private.h"

#include <glib/gi18n-lib.h>

#define MAX_WARNINGS 100

gboolean
skb_reader_locate(const SkbReader *self, guint line, GError **error)
{
  return skb_file_locate(self->path, line, error);
}

gboolean
skb_reader_fail(const SkbReader *self, guint line, GError **error, SkbError code,
                const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  g_propagate_error(error, g_error_new_valist(SKB_ERROR, (int)code, format, arguments));
  va_end(arguments);
  return skb_reader_locate(self, line, error);
}

gboolean
skb_reader_is_past_warning_limit(const SkbReader *self)
{
  return self->warnings->len > MAX_WARNINGS;
}

void
skb_reader_warn(SkbReader *self, guint line, const char *format, ...)
{
  g_autoptr(GError) warning = NULL;

  if (skb_reader_is_past_warning_limit(self))
    return;
  if (self->warnings->len == MAX_WARNINGS) {
    skb_reader_fail(self, line, &warning, SKB_ERROR_LIMIT, _("Further warnings are not shown"));
  } else {
    va_list arguments;
    va_start(arguments, format);
    warning = g_error_new_valist(SKB_ERROR, SKB_ERROR_INVALID, format, arguments);
    va_end(arguments);
    skb_reader_locate(self, line, &warning);
  }
  g_ptr_array_add(self->warnings, g_strdup(warning->message));
}

void
skb_reader_warn_of_mistyped_key(SkbReader *self, const char *name, const char *value, guint line)
{
  const char *meant = core_find_meant_key(skb_span_of_string(name), skb_span_of_string(value));
  if (meant == NULL)
    return;

  g_autofree char *shown = skb_text_excerpt(name);
  skb_reader_warn(
      self, line,
      _("“%s” is read as a property, which does not change the puzzle; did you mean a level’s “%s”?"),
      shown, meant);
}

void
skb_reader_warn_of_repeat(SkbReader *self, const char *name, guint line)
{
  g_autofree char *shown = skb_text_excerpt(name);

  self->partial = TRUE;
  skb_reader_warn(self, line, _("“%s” is given twice, so one is left out"), shown);
}

gboolean
skb_reader_check_cancelled(SkbReader *self, GError **error)
{
  if (!g_cancellable_set_error_if_cancelled(self->cancellable, error))
    return TRUE;
  self->error_is_fatal = TRUE;
  return FALSE;
}

gboolean
skb_reader_check_line(SkbReader *self, guint line, GError **error)
{
  if (!skb_reader_check_cancelled(self, error))
    return FALSE;
  return skb_check_n_lines(line, error) || skb_reader_locate(self, line, error);
}

gboolean
skb_reader_check_totals(SkbReader *self, guint n_levels, guint line, GError **error)
{
  if (!skb_reader_check_cancelled(self, error))
    return FALSE;
  if (skb_check_pack_limits(n_levels, self->n_cells, self->n_properties, error))
    return TRUE;
  self->error_is_fatal = TRUE;
  return skb_reader_locate(self, line, error);
}

gboolean
skb_reader_check_version(SkbReader *self, const char *version, guint line, GError **error)
{
  guint number = 0;
  guint newest = core_get_newest_version();
  if (core_read_number(skb_span_of_string(version), &number) && number >= SKB_FIRST_VERSION &&
      number <= newest) {
    self->version = number;
    return TRUE;
  }

  g_autofree char *shown = skb_text_excerpt(version);
  self->error_is_fatal = TRUE;
  return skb_reader_fail(
      self, line, error, SKB_ERROR_UNSUPPORTED,
      _("The file is in format version %s, but this release reads only up to version %u"), shown,
      newest);
}

gboolean
skb_reader_check_size(SkbReader *self, gint64 width, gint64 height, guint line, GError **error)
{
  if (width < 1 || height < 1)
    return skb_reader_fail(self, line, error, SKB_ERROR_INVALID, _("The level has no board"));
  if (width > SKB_MAX_SIDE || height > SKB_MAX_SIDE)
    return skb_reader_fail(self, line, error, SKB_ERROR_LIMIT,
                           _("The board is larger than the limit of %d × %d cells"), SKB_MAX_SIDE,
                           SKB_MAX_SIDE);
  return TRUE;
}

SkbLevel *
skb_reader_new_level(SkbReader *self, gint64 width, gint64 height, guint line, GError **error)
{
  if (!skb_reader_check_size(self, width, height, line, error))
    return NULL;
  self->n_cells += width * height;
  if (!skb_reader_check_totals(self, 0, line, error))
    return NULL;
  return skb_level_new((int)width, (int)height);
}

gboolean
skb_reader_take_level(SkbReader *self, SkbLevel *level, GError *problem, GError **error)
{
  g_autoptr(SkbLevel) owned_level = level;
  g_autoptr(GError) owned_problem = problem;
  guint number = self->numbers->len + self->bad_levels->len + 1;

  if (problem != NULL &&
      (self->error_is_fatal || !self->skip_bad_levels || self->members != NULL)) {
    g_propagate_error(error, g_steal_pointer(&owned_problem));
    return FALSE;
  }
  if (!skb_reader_check_totals(self, number + (self->members != NULL ? self->members->len : 0), 0,
                               error))
    return FALSE;

  if (problem != NULL) {
    SkbBadLevel bad = {number, g_strdup(problem->message)};
    g_array_append_val(self->bad_levels, bad);
    self->partial = TRUE;
  } else if (self->members != NULL) {
    g_ptr_array_add(self->members, g_steal_pointer(&owned_level));
  } else {
    skb_pack_add_level(self->pack, level);
    g_array_append_val(self->numbers, number);
  }
  return TRUE;
}

gboolean
skb_reader_set_property(SkbReader *self, SkbDetails *details, const char *name, const char *value,
                        guint line, GError **error)
{
  self->n_properties++;
  if (!skb_reader_check_totals(self, 0, line, error))
    return FALSE;
  if (!skb_details_set_property(details, name, value, NULL)) {
    g_autofree char *shown = skb_text_excerpt(name);
    self->partial = TRUE;
    skb_reader_warn(self, line, _("No property can be named “%s”, so it is left out"), shown);
  }
  return TRUE;
}

static gboolean
set_push_limit(SkbReader *self, SkbLevel *level, const char *value, guint line, GError **error)
{
  guint push_limit = 0;

  if (!core_read_number(skb_span_of_string(value), &push_limit)) {
    g_autofree char *shown = skb_text_excerpt(value);
    return skb_reader_fail(self, line, error, SKB_ERROR_INVALID,
                           _("The push limit must be a whole number from 0, not “%s”"), shown);
  }
  skb_level_set_push_limit(level, push_limit);
  return TRUE;
}

gboolean
skb_reader_set_key(SkbReader *self, SkbLevel *level, const char *name, const char *value,
                   guint line, GError **error)
{
  SkbDetails *details = skb_level_get_details(level);
  SkbSpan key = skb_span_of_string(name);

  if (skb_span_is(key, "title"))
    skb_details_set_title(details, value);
  else if (skb_span_is(key, "author"))
    skb_details_set_author(details, value);
  else if (skb_span_is(key, "notes"))
    skb_details_set_notes(details, value);
  else if (skb_span_is(key, "needs"))
    skb_level_set_needs(level, value);
  else if (skb_span_is(key, "solution"))
    skb_level_set_solution(level, value);
  else if (skb_span_is(key, "id"))
    return skb_level_set_id(level, value, error) || skb_reader_locate(self, line, error);
  else if (skb_span_is(key, "push-limit"))
    return set_push_limit(self, level, value, line, error);
  else
    return skb_reader_set_property(self, details, name, value, line, error);
  return TRUE;
}

gboolean
skb_reader_set_foreign_key(SkbReader *self, SkbLevel *level, const char *name, const char *value,
                           guint line, GError **error)
{
  gboolean is_numeric_id =
      g_ascii_strcasecmp(name, "id") == 0 && !skb_level_set_id(level, value, NULL);

  skb_reader_warn_of_mistyped_key(self, name, value, line);
  return skb_reader_set_key(self, level, is_numeric_id ? SKB_ORIGINAL_ID : name, value, line,
                            error);
}
