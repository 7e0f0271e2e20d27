#include "reports/mail-text.h"

#include "reports/report.h"

/* What looks like markup but holds this word is the text before a report, as in "a<b" or "=BEGIN". */
#define FIRST_WORD "BEGIN"

/* Each of the measure functions gives the length of the markup at @at, or 0. */

static gsize
measure_tag(const char *at)
{
  /* Quoted-printable may break the line after any character, with "=". */
  if (*at != '<' || !(g_ascii_isalpha(at[1]) || at[1] == '/' || at[1] == '='))
    return 0;

  gsize length = 1 + strcspn(at + 1, "<>");
  return at[length] == '>' && g_strstr_len(at, (gssize)length, FIRST_WORD) == NULL ? length + 1 : 0;
}

static gsize
measure_entity(const char *at, char *meaning)
{
  char name[sizeof "thetasym"] = "";
  gsize n_kept = 0;
  gsize length = 1;

  if (*at != '&')
    return 0;
  for (; at[length] != ';'; length++) {
    if (at[length] == '=' || at[length] == '\r' || at[length] == '\n')
      continue;
    if (n_kept + 1 == sizeof name || !(g_ascii_isalnum(at[length]) || at[length] == '#'))
      return 0;
    name[n_kept++] = at[length];
  }

  gboolean is_hex = g_ascii_tolower(name[1]) == 'x';
  guint64 code = 0;
  if (name[0] == '#' &&
      g_ascii_string_to_unsigned(name + 1 + is_hex, is_hex ? 16 : 10, 0, G_MAXINT8, &code, NULL))
    *meaning = (char)code;
  return length + 1;
}

static gsize
measure_escape(const char *at, char *meaning)
{
  if (*at != '=' || !g_ascii_isxdigit(at[1]) || !g_ascii_isxdigit(at[2]) ||
      g_ascii_islower(at[1]) || g_ascii_islower(at[2]) ||
      strncmp(at + 1, FIRST_WORD, strlen(FIRST_WORD)) == 0)
    return 0;
  *meaning = (char)(16 * g_ascii_xdigit_value(at[1]) + g_ascii_xdigit_value(at[2]));
  return strlen("=20");
}

static gsize
measure_markup(const char *at, char *meaning)
{
  return measure_tag(at) + measure_entity(at, meaning) + measure_escape(at, meaning);
}

/* UTF-16 has a zero beside each character of ASCII. */
static char *
dup_without_zeros(const char *text, gsize length)
{
  GString *kept = g_string_sized_new(length);

  for (gsize i = 0; i < length; i++)
    if (text[i] != '\0')
      g_string_append_c(kept, text[i]);
  return g_string_free(kept, FALSE);
}

char *
mail_text_dup_plain(const char *text, gsize length)
{
  g_autofree char *marked = dup_without_zeros(text, length);
  GString *plain = g_string_sized_new(length);

  for (const char *at = marked; *at != '\0';) {
    char meaning = '\0';
    gsize markup_length = measure_markup(at, &meaning);

    if (markup_length == 0)
      meaning = *at;
    if (report_is_significant(meaning))
      g_string_append_c(plain, meaning);
    for (const char *end = at + MAX(markup_length, 1); at < end; at++)
      if (*at == '\n')
        g_string_append_c(plain, '\n');
  }
  return g_string_free(plain, FALSE);
}
