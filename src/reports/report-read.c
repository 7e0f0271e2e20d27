/* All characters but the significant ones are dropped first. That undoes wrapping and quoting, and
 * makes the encoding of the text around a report irrelevant. The checksum catches other damage. */

#include "config.h"

#include "reports/report-read.h"

#include "reports/mail-text.h"

#include <glib/gi18n.h>
#include <sokenban-internal.h>

#define BEGIN "BEGINSOKENBANREPORT"
#define END "ENDSOKENBANREPORT"
#define CHECKSUM_LENGTH 8
#define TESTER_LENGTH 16
#define LONGEST_FIELD (REPORT_LONGEST_TEXT * strlen("%f0%9f%93%a6"))
#define LONGEST_WAIT 7    /* digits */
#define MOST_PROBLEMS 100 /* that are named for one text */
#define MAX_INPUT_SIZE ((gsize)REPORT_MAX_INPUT_MIB << 20)
#define CHUNK_SIZE 65536

/* Each of the take functions moves past what it has read, or returns FALSE. */
typedef struct {
  const char *at;
} Cursor;

static gboolean
take_word(Cursor *cursor, const char *word)
{
  if (strncmp(cursor->at, word, strlen(word)) != 0)
    return FALSE;
  cursor->at += strlen(word);
  return TRUE;
}

static gboolean
take_field(Cursor *cursor, char end, char **field)
{
  gsize length = strcspn(cursor->at, ",.");

  if (cursor->at[length] != end)
    return FALSE;
  *field = g_strndup(cursor->at, length);
  cursor->at += length + 1;
  return TRUE;
}

static gboolean
take_number(Cursor *cursor, char end, gint64 most, gint64 *number)
{
  g_autofree char *field = NULL;

  return take_field(cursor, end, &field) &&
         g_ascii_string_to_signed(field, 10, 0, most, number, NULL);
}

static gboolean
take_hex(Cursor *cursor, char end, gsize length, char **digits)
{
  return strspn(cursor->at, "0123456789abcdef") == length && take_field(cursor, end, digits) &&
         strlen(*digits) == length;
}

static gboolean
take_text(Cursor *cursor, char end, char **text)
{
  g_autofree char *field = NULL;

  if (!take_field(cursor, end, &field) || strlen(field) > LONGEST_FIELD)
    return FALSE;

  g_autofree char *decoded = g_uri_unescape_string(g_strdelimit(field, "+", ' '), NULL);
  if (decoded == NULL || !g_utf8_validate(decoded, -1, NULL))
    return FALSE;
  *text = report_dup_text(decoded);
  return TRUE;
}

static gboolean
are_events(const char *events)
{
  for (const char *at = events; *at != '\0'; at++) {
    gsize n_digits = strspn(at, G_CSET_DIGITS);

    at += n_digits;
    if (n_digits > 0 ? n_digits > LONGEST_WAIT || *at != REPORT_WAIT
                     : strchr("lurdLURDxyz", *at) == NULL)
      return FALSE;
  }
  return TRUE;
}

static gboolean
take_level(Cursor *cursor, guint version, ReportAttempt *attempt)
{
  gint64 number = 0;

  if (!take_word(cursor, "level") || !take_number(cursor, ',', G_MAXINT, &number) ||
      !take_text(cursor, ',', &attempt->level_id))
    return FALSE;
  attempt->level_number = number;
  if (version > 1)
    return take_hex(cursor, ',', SKB_FINGERPRINT_LENGTH, &attempt->fingerprint) &&
           take_text(cursor, '.', &attempt->level_title);
  attempt->level_title = g_strdup("");
  return take_hex(cursor, '.', SKB_FINGERPRINT_LENGTH, &attempt->fingerprint);
}

static gboolean
take_attempt(Cursor *cursor, Report *report)
{
  g_array_set_size(report->attempts, report->attempts->len + 1);

  ReportAttempt *attempt = report_get_attempt(report, report->attempts->len - 1);
  if (!take_level(cursor, report->version, attempt) || !take_word(cursor, "attempt") ||
      !take_number(cursor, ',', G_MAXINT64, &attempt->started))
    return FALSE;
  attempt->last_moved = attempt->started;
  return (report->version == 1 || take_number(cursor, ',', G_MAXINT64, &attempt->last_moved)) &&
         take_field(cursor, '.', &attempt->events) && are_events(attempt->events);
}

static gboolean
take_pack(Cursor *cursor, Report *report)
{
  if (!take_word(cursor, "pack"))
    return FALSE;
  if (report->version > 1)
    return take_text(cursor, ',', &report->pack_title) &&
           take_text(cursor, ',', &report->pack_author) && take_text(cursor, '.', &report->game_id);
  report->pack_author = g_strdup("");
  report->game_id = g_strdup("");
  return take_text(cursor, '.', &report->pack_title);
}

static gboolean
take_heading(Cursor *cursor, Report *report)
{
  return take_pack(cursor, report) && take_word(cursor, "tester") &&
         take_hex(cursor, ',', TESTER_LENGTH, &report->tester) &&
         take_text(cursor, '.', &report->name) && take_word(cursor, "written") &&
         take_number(cursor, '.', G_MAXINT64, &report->written);
}

/* Takes the first line, or as much as there is of it. The version stays 0 if it has none. */
static gboolean
take_first_line(Cursor *cursor, guint *version)
{
  if (*cursor->at != 'B' || !take_word(cursor, BEGIN))
    return FALSE;

  gsize n_digits = strspn(cursor->at, G_CSET_DIGITS);
  if (n_digits > 0 && cursor->at[n_digits] == '.')
    *version = MIN(g_ascii_strtoull(cursor->at, NULL, 10), G_MAXINT);
  cursor->at += n_digits;
  take_word(cursor, ".");
  return TRUE;
}

/* Neither a mention of the first line nor the same words in a title have this record after them. */
static gboolean
starts_report(const char *at)
{
  Cursor cursor = {at};
  guint version = 0;

  return take_first_line(&cursor, &version) && version > 0 && take_word(&cursor, "pack");
}

/* The last line of the report at @start; without one, the next report or the end of the text. */
static const char *
find_end(const char *start)
{
  const char *at = start + 1;

  while (*at != '\0' && !starts_report(at) && !(at[-1] == '.' && take_word(&(Cursor){at}, END)))
    at++;
  return at;
}

static gboolean
refuse(GError **error, SkbError code, const char *message)
{
  g_set_error_literal(error, SKB_ERROR, code, message);
  return FALSE;
}

static gboolean
check_whole(const char *start, const char *end, GError **error)
{
  if (!take_word(&(Cursor){end}, END) ||
      strnlen(end + strlen(END), CHECKSUM_LENGTH) < CHECKSUM_LENGTH)
    return refuse(error, SKB_ERROR_INVALID,
                  _("The report is cut off before the end of its last line, “END SOKENBAN "
                    "REPORT …”; ask the tester for it as a file"));
  if (end - start > REPORT_MAX_CHARACTERS) {
    g_set_error(error, SKB_ERROR, SKB_ERROR_LIMIT,
                _("The report is longer than the limit of %d characters"), REPORT_MAX_CHARACTERS);
    return FALSE;
  }

  g_autofree char *checksum = g_strdup_printf("%08x", report_compute_checksum(start, end - start));
  return take_word(&(Cursor){end + strlen(END)}, checksum) ||
         refuse(error, SKB_ERROR_INVALID,
                _("Part of the report was cut out or changed on its way; ask the tester for it as "
                  "a file"));
}

static Report *
read_report(const char *start, const char *end, GError **error)
{
  g_autoptr(Report) report = report_new();
  Cursor cursor = {start};

  if (!take_first_line(&cursor, &report->version)) {
    refuse(error, SKB_ERROR_INVALID,
           _("The start of the report is cut off: it has no line “BEGIN SOKENBAN REPORT …”"));
    return NULL;
  }
  if (report->version > REPORT_VERSION) {
    g_set_error(error, SKB_ERROR, SKB_ERROR_UNSUPPORTED,
                _("The report is of version %d, and this program reads only up to version %d"),
                (int)report->version, REPORT_VERSION);
    return NULL;
  }
  if (!check_whole(start, end, error))
    return NULL;

  gboolean is_sound = report->version > 0 && take_heading(&cursor, report);
  while (is_sound && cursor.at < end && report->attempts->len < REPORT_MAX_ATTEMPTS)
    is_sound = take_attempt(&cursor, report);
  if (!is_sound || cursor.at > end) {
    refuse(error, SKB_ERROR_INVALID, _("The report is not as the web game writes it"));
    return NULL;
  }
  if (cursor.at < end) {
    g_set_error(error, SKB_ERROR, SKB_ERROR_LIMIT,
                _("The report has more than the limit of %d attempts"), REPORT_MAX_ATTEMPTS);
    return NULL;
  }
  report_sort_attempts(report);
  return g_steal_pointer(&report);
}

static gboolean
is_last_line(const char *at)
{
  return *at == 'E' && take_word(&(Cursor){at}, END) &&
         strspn(at + strlen(END), "0123456789abcdef") >= CHECKSUM_LENGTH;
}

/* A newer report may go on in any way, and a cut one may stop before its second line is whole. */
static gboolean
is_first_line(const char *at)
{
  Cursor cursor = {at};
  guint version = 0;

  return take_first_line(&cursor, &version) &&
         (starts_report(at) || version > REPORT_VERSION ||
          strncmp(cursor.at, "pack", strnlen(cursor.at, strlen("pack"))) == 0);
}

static const char *
find_marker(const char *text)
{
  for (const char *at = text; *at != '\0'; at++)
    if (is_first_line(at) || is_last_line(at))
      return at;
  return NULL;
}

static char *
dup_without_breaks(const char *lines)
{
  GString *joined = g_string_new(NULL);

  for (; *lines != '\0'; lines++)
    if (*lines != '\n')
      g_string_append_c(joined, *lines);
  return g_string_free(joined, FALSE);
}

gboolean
report_is_in_text(const char *text, gsize length)
{
  g_autofree char *lines = mail_text_dup_plain(text, MIN(length, MAX_INPUT_SIZE));
  g_autofree char *joined = dup_without_breaks(lines);

  return find_marker(joined) != NULL;
}

/* Goes through the lines of a text, in step with a reader of the same text without line breaks. */
typedef struct {
  const char *at;
  gsize n_passed; /* characters other than line breaks */
  guint line;
} LineCounter;

static guint
find_line(LineCounter *counter, gsize index)
{
  for (; counter->n_passed < index || *counter->at == '\n'; counter->at++) {
    counter->line += *counter->at == '\n';
    counter->n_passed += *counter->at != '\n';
  }
  return counter->line;
}

GPtrArray *
report_read_text(const char *text, gsize length, const char *name, GPtrArray *problems,
                 GError **error)
{
  if (length > MAX_INPUT_SIZE) {
    g_set_error(error, SKB_ERROR, SKB_ERROR_LIMIT, _("%s: The text is over the limit of %d MiB"),
                name, REPORT_MAX_INPUT_MIB);
    return NULL;
  }

  GPtrArray *reports = g_ptr_array_new_with_free_func((GDestroyNotify)report_unref);
  g_autofree char *lines = mail_text_dup_plain(text, length);
  g_autofree char *joined = dup_without_breaks(lines);
  LineCounter counter = {lines, .line = 1};
  guint n_bad = 0;

  for (const char *start = find_marker(joined); start != NULL;) {
    const char *end = is_last_line(start) ? start : find_end(start);
    g_autofree char *place = g_strdup_printf("%s:%u", name, find_line(&counter, start - joined));
    g_autoptr(GError) problem = NULL;
    Report *report = read_report(start, end, &problem);

    if (report != NULL) {
      report->place = g_steal_pointer(&place);
      g_ptr_array_add(reports, report);
    } else if (++n_bad <= MOST_PROBLEMS) {
      g_ptr_array_add(problems, g_strdup_printf("%s: %s", place, problem->message));
    }
    start = find_marker(is_last_line(end) ? end + strlen(END) : end);
  }
  if (n_bad > MOST_PROBLEMS)
    g_ptr_array_add(problems, g_strdup_printf(_("%s: Further reports that cannot be read: %u"),
                                              name, n_bad - MOST_PROBLEMS));
  if (reports->len + n_bad == 0)
    g_ptr_array_add(
        problems,
        g_strdup_printf(
            _("%s: There is no playtest report here; one starts with “BEGIN SOKENBAN REPORT”"),
            name));
  return reports;
}

/* Stops just past the limit, since a pipe may never end. */
static GByteArray *
read_file(const char *path, GError **error)
{
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, error);
  g_autoptr(GByteArray) content = g_byte_array_new();
  g_autofree guint8 *chunk = g_malloc(CHUNK_SIZE);
  gssize n_read = stream != NULL ? 1 : -1;

  while (n_read > 0 && content->len <= MAX_INPUT_SIZE) {
    n_read = g_input_stream_read(G_INPUT_STREAM(stream), chunk, CHUNK_SIZE, NULL, error);
    g_byte_array_append(content, chunk, MAX(n_read, 0));
  }
  return n_read >= 0 ? g_steal_pointer(&content) : NULL;
}

GPtrArray *
report_read_path(const char *path, GPtrArray *problems, GError **error)
{
  g_autofree char *name = g_filename_display_name(path);
  g_autoptr(GByteArray) content = read_file(path, error);

  if (content == NULL) {
    g_prefix_error(error, "%s: ", name);
    return NULL;
  }
  return report_read_text((const char *)content->data, content->len, name, problems, error);
}
