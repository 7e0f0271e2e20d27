/* A playtest report, as the web game writes it. docs/web.md describes the text. */

#pragma once

#include <sokenban.h>

#define REPORT_VERSION 2
#define REPORT_MAX_CHARACTERS 2000000
#define REPORT_MAX_ATTEMPTS 10000
#define REPORT_LONGEST_TEXT 200 /* characters */

/* The events of an attempt, besides LURD moves. A wait follows its number of seconds. */
#define REPORT_UNDO 'z'
#define REPORT_REDO 'y'
#define REPORT_RESTART 'x'
#define REPORT_WAIT 's'

/* One visit to a level. */
typedef struct {
  guint level_number; /* in the page */
  char *level_id;     /* "" if it had none */
  char *level_title;  /* "" if it had none, and in version 1 */
  char *fingerprint;
  gint64 started;    /* in milliseconds since 1970, by the tester's clock */
  gint64 last_moved; /* the start, if nothing was moved, and in version 1 */
  char *events;
} ReportAttempt;

/* Once read it never changes, so threads may share it. Its texts are UTF-8 without control
 * characters, but they are a stranger's. */
typedef struct {
  char *place; /* where it was read, as in "mail.txt:12" */
  guint version;
  char *pack_title;
  char *pack_author; /* "" if it had none, and in version 1; so is the id */
  char *game_id;
  char *tester; /* random, and the same in all reports from one browser */
  char *name;   /* may be "" */
  gint64 written;
  GArray *attempts; /* ReportAttempt, in the order of their last moves */
} Report;

Report *report_new(void);
Report *report_ref(Report *self);
void report_unref(Report *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Report, report_unref)

static inline ReportAttempt *
report_get_attempt(const Report *self, guint index)
{
  return &g_array_index(self->attempts, ReportAttempt, index);
}

void report_sort_attempts(Report *self);

/* A title, name or id as a report has it: cut, and with spaces for control characters. */
char *report_dup_text(const char *text);

/* The tester's name, or else one made from the id. */
char *report_dup_tester_label(const Report *self);

/* Whether a character counts. A chat or a mail may add any other. */
static inline gboolean
report_is_significant(char character)
{
  return g_ascii_isalnum(character) || (character != '\0' && strchr(",.%+-", character) != NULL);
}

guint32 report_compute_checksum(const char *text, gsize length);
