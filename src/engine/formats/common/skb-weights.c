#include "config.h"

#include "formats/common/skb-weights-private.h"
#include "model/skb-format-version-private.h"

#include <glib/gi18n-lib.h>

#define SPACES " \t\r\n"

/* Takes "A=2", and the spaces and commas that people put in and after it. */
static gboolean
take_entry(const char **text, char *letter, guint *weight)
{
  const char *at = *text;
  char *end = NULL;

  *letter = *at++;
  at += strspn(at, SPACES);
  if (!g_ascii_isupper(*letter) || *at != '=')
    return FALSE;

  gint64 number = g_ascii_strtoll(at + 1, &end, 10);
  if (number < 1 || number > SKB_MAX_WEIGHT || strchr(SPACES ",", *end) == NULL)
    return FALSE;
  *weight = number;
  *text = end + strspn(end, SPACES ",");
  return TRUE;
}

gboolean
skb_weights_read(SkbReader *reader, SkbLevel *level, const char *text, guint line, GError **error)
{
  gboolean seen[SKB_N_LETTERS] = {0};

  if (reader->version < SKB_SECOND_VERSION)
    return skb_reader_fail(reader, line, error, SKB_ERROR_INVALID,
                           _("Weights need format version %d, and the file states %u"),
                           SKB_SECOND_VERSION, reader->version);

  for (text += strspn(text, SPACES); *text != '\0';) {
    char letter = 0;
    guint weight = 0;

    if (!take_entry(&text, &letter, &weight)) {
      g_autofree char *shown = skb_text_excerpt(text);
      return skb_reader_fail(
          reader, line, error, SKB_ERROR_INVALID,
          _("A weight is a capital letter and a number from 1 to %d, as in A=2, not “%s”"),
          SKB_MAX_WEIGHT, shown);
    }
    if (seen[letter - 'A'])
      return skb_reader_fail(reader, line, error, SKB_ERROR_INVALID,
                             _("The weight of %c is given twice"), letter);
    seen[letter - 'A'] = TRUE;
    skb_level_set_weight(level, letter, weight);
  }
  return TRUE;
}

char *
skb_weights_dup_text(const SkbLevel *level)
{
  GString *text = g_string_new(NULL);

  for (SkbPiece letter = 'A'; letter <= 'Z'; letter++)
    if (skb_level_get_weight(level, letter) > 1)
      g_string_append_printf(text, "%s%c=%u", text->len > 0 ? " " : "", (char)letter,
                             skb_level_get_weight(level, letter));
  return g_string_free(text, FALSE);
}
