#include "config.h"

#include "reports/report.h"

#include <glib/gi18n.h>

#define FNV_BASIS 0x811c9dc5U
#define FNV_PRIME 0x01000193U

static void
attempt_clear(gpointer data)
{
  ReportAttempt *self = data;

  g_free(self->level_id);
  g_free(self->level_title);
  g_free(self->fingerprint);
  g_free(self->events);
}

Report *
report_new(void)
{
  Report *self = g_atomic_rc_box_new0(Report);

  self->attempts = g_array_new(FALSE, TRUE, sizeof(ReportAttempt));
  g_array_set_clear_func(self->attempts, attempt_clear);
  return self;
}

Report *
report_ref(Report *self)
{
  return g_atomic_rc_box_acquire(self);
}

static void
report_clear(gpointer data)
{
  Report *self = data;

  g_free(self->place);
  g_free(self->pack_title);
  g_free(self->pack_author);
  g_free(self->game_id);
  g_free(self->tester);
  g_free(self->name);
  g_array_unref(self->attempts);
}

void
report_unref(Report *self)
{
  g_atomic_rc_box_release_full(self, report_clear);
}

static int
compare_last_moves(gconstpointer a, gconstpointer b)
{
  const ReportAttempt *one = a;
  const ReportAttempt *other = b;

  return (one->last_moved > other->last_moved) - (one->last_moved < other->last_moved);
}

void
report_sort_attempts(Report *self)
{
  g_array_sort(self->attempts, compare_last_moves);
}

char *
report_dup_text(const char *text)
{
  GString *kept = g_string_new(NULL);

  for (guint i = 0; *text != '\0' && i < REPORT_LONGEST_TEXT; i++, text = g_utf8_next_char(text)) {
    gunichar character = g_utf8_get_char(text);

    g_string_append_unichar(kept, g_unichar_iscntrl(character) ? ' ' : character);
  }
  return g_string_free(kept, FALSE);
}

char *
report_dup_tester_label(const Report *self)
{
  /* Translators: %.6s is the start of a random id. */
  return *self->name != '\0' ? g_strdup(self->name)
                             : g_strdup_printf(_("Tester %.6s"), self->tester);
}

guint32
report_compute_checksum(const char *text, gsize length)
{
  guint32 hash = FNV_BASIS;

  for (gsize i = 0; i < length; i++)
    if (report_is_significant(text[i]))
      hash = (hash ^ (guchar)text[i]) * FNV_PRIME;
  return hash;
}
