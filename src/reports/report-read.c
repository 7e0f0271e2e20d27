/* All characters but the significant ones are dropped first. That undoes wrapping and quoting, and
 * makes the encoding of the text around a report irrelevant. The checksum catches other damage. */

#include "config.h"

#include "reports/report-read.h"

#include "reports/board-text.h"

#include <glib/gi18n.h>

#define BEGIN "BEGINSOKENBANREPORT"
#define END "ENDSOKENBANREPORT"
#define CHECKSUM_LENGTH 8
#define TESTER_LENGTH 16
#define LONGEST_TEXT 2400 /* 200 characters, of four escaped bytes each */
#define LONGEST_WAIT 7    /* digits */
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

  if (!take_field(cursor, end, &field) || strlen(field) > LONGEST_TEXT)
    return FALSE;
  *text = g_uri_unescape_string(g_strdelimit(field, "+", ' '), NULL);
  if (*text == NULL || !g_utf8_validate(*text, -1, NULL))
    return FALSE;
  for (char *at = *text; *at != '\0'; at = g_utf8_next_char(at))
    if (g_unichar_iscntrl(g_utf8_get_char(at)))
      for (char *byte = g_utf8_next_char(at); byte > at;)
        *--byte = ' ';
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
take_attempt(Cursor *cursor, GArray *attempts)
{
  gint64 number = 0;

  g_array_set_size(attempts, attempts->len + 1);
  ReportAttempt *attempt = &g_array_index(attempts, ReportAttempt, attempts->len - 1);
  if (!take_word(cursor, "level") || !take_number(cursor, ',', G_MAXINT, &number))
    return FALSE;
  attempt->level_number = number;
  return take_text(cursor, ',', &attempt->level_id) &&
         take_hex(cursor, '.', FINGERPRINT_LENGTH, &attempt->fingerprint) &&
         take_word(cursor, "attempt") && take_number(cursor, ',', G_MAXINT64, &attempt->started) &&
         take_field(cursor, '.', &attempt->events) && are_events(attempt->events);
}

static gboolean
take_heading(Cursor *cursor, Report *report)
{
  return take_word(cursor, "pack") && take_text(cursor, '.', &report->pack_title) &&
         take_word(cursor, "tester") && take_hex(cursor, ',', TESTER_LENGTH, &report->tester) &&
         take_text(cursor, '.', &report->name) && take_word(cursor, "written") &&
         take_number(cursor, '.', G_MAXINT64, &report->written);
}

/* The marker starts a record, which the same words in a title or a name never do. */
static const char *
find_end(const char *report)
{
  for (const char *at = report; *at != '\0'; at++)
    if (*at == '.' && take_word(&(Cursor){at + 1}, END))
      return at + 1;
  return NULL;
}

static gboolean
refuse(GError **error, SkbError code, const char *message)
{
  g_set_error_literal(error, SKB_ERROR, code, message);
  return FALSE;
}

/* Checks the report that begins at @start, and finds its last line. */
static gboolean
check_whole(const char *start, const char **end, GError **error)
{
  *end = find_end(start);
  if (*end == NULL || strnlen(*end + strlen(END), CHECKSUM_LENGTH) < CHECKSUM_LENGTH)
    return refuse(error, SKB_ERROR_INVALID,
                  _("The report is cut off before the end of its last line, “END SOKENBAN "
                    "REPORT …”; ask the tester for it as a file"));
  if (*end - start > REPORT_MAX_CHARACTERS) {
    g_set_error(error, SKB_ERROR, SKB_ERROR_LIMIT,
                _("The report is longer than the limit of %d characters"), REPORT_MAX_CHARACTERS);
    return FALSE;
  }

  g_autofree char *checksum = g_strdup_printf("%08x", report_compute_checksum(start, *end - start));
  return take_word(&(Cursor){*end + strlen(END)}, checksum) ||
         refuse(error, SKB_ERROR_INVALID,
                _("Part of the report was cut out or changed on its way; ask the tester for it as "
                  "a file"));
}

static Report *
take_report(Cursor *cursor, GError **error)
{
  g_autoptr(Report) report = report_new();
  const char *start = cursor->at;
  const char *end = NULL;
  gint64 version = 0;

  take_word(cursor, BEGIN);
  if (take_number(cursor, '.', G_MAXINT, &version) && version > REPORT_VERSION) {
    g_set_error(error, SKB_ERROR, SKB_ERROR_UNSUPPORTED,
                _("The report is of version %d, and this program reads only up to version %d"),
                (int)version, REPORT_VERSION);
    return NULL;
  }
  if (!check_whole(start, &end, error))
    return NULL;

  gboolean is_sound = version > 0 && take_heading(cursor, report);
  while (is_sound && cursor->at < end && report->attempts->len < REPORT_MAX_ATTEMPTS)
    is_sound = take_attempt(cursor, report->attempts);
  if (!is_sound || cursor->at > end)
    refuse(error, SKB_ERROR_INVALID, _("The report is not as the web game writes it"));
  else if (cursor->at < end)
    g_set_error(error, SKB_ERROR, SKB_ERROR_LIMIT,
                _("The report has more than the limit of %d attempts"), REPORT_MAX_ATTEMPTS);
  else if (take_word(cursor, END))
    return g_steal_pointer(&report);
  return NULL;
}

static char *
dup_significant(const char *text, gsize length)
{
  GString *kept = g_string_sized_new(length);

  for (gsize i = 0; i < length; i++)
    if (report_is_significant(text[i]))
      g_string_append_c(kept, text[i]);
  return g_string_free(kept, FALSE);
}

/* The line of the significant character with that @index, which must exist. */
static guint
find_line(const char *text, gsize index)
{
  guint line = 1;

  for (; !report_is_significant(*text) || index-- > 0; text++)
    line += *text == '\n';
  return line;
}

/* Finds a marker with a digit after it, which a mere mention of it lacks. */
static const char *
find_marker(const char *text)
{
  for (const char *at = text; *at != '\0'; at++) {
    if (*at != 'B' && *at != 'E')
      continue;

    Cursor cursor = {at};
    if ((take_word(&cursor, BEGIN) && (g_ascii_isdigit(*cursor.at) || *cursor.at == '\0')) ||
        (take_word(&cursor, END) && strspn(cursor.at, "0123456789abcdef") >= CHECKSUM_LENGTH))
      return at;
  }
  return NULL;
}

gboolean
report_is_in_text(const char *text, gsize length)
{
  g_autofree char *kept = dup_significant(text, MIN(length, MAX_INPUT_SIZE));

  return find_marker(kept) != NULL;
}

GPtrArray *
report_read_text(const char *text, gsize length, const char *name, GError **error)
{
  if (length > MAX_INPUT_SIZE) {
    g_set_error(error, SKB_ERROR, SKB_ERROR_LIMIT, _("%s: The text is over the limit of %d MiB"),
                name, REPORT_MAX_INPUT_MIB);
    return NULL;
  }

  g_autoptr(GPtrArray) reports = g_ptr_array_new_with_free_func((GDestroyNotify)report_unref);
  g_autofree char *kept = dup_significant(text, length);
  Cursor cursor = {kept};

  while ((cursor.at = find_marker(cursor.at)) != NULL) {
    gsize start = cursor.at - kept;
    Report *report = NULL;

    if (take_word(&cursor, END))
      refuse(error, SKB_ERROR_INVALID,
             _("The start of the report is cut off: it has no line “BEGIN SOKENBAN REPORT …”"));
    else
      report = take_report(&cursor, error);
    if (report == NULL) {
      g_prefix_error(error, "%s:%u: ", name, find_line(text, start));
      return NULL;
    }
    g_ptr_array_add(reports, report);
  }
  if (reports->len > 0)
    return g_steal_pointer(&reports);
  g_set_error(error, SKB_ERROR, SKB_ERROR_INVALID,
              _("%s: There is no playtest report here; one starts with “BEGIN SOKENBAN REPORT”"),
              name);
  return NULL;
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
report_read_path(const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name(path);
  g_autoptr(GByteArray) content = read_file(path, error);

  if (content == NULL) {
    g_prefix_error(error, "%s: ", name);
    return NULL;
  }
  return report_read_text((const char *)content->data, content->len, name, error);
}
