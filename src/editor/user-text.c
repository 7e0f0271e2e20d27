#include "editor/user-text.h"

#include <glib/gi18n.h>
#include <gtk/gtk.h>
#include <hb.h>

#define LONGEST_NAME 200 /* characters */
#define MAX_MARKS 3      /* on one letter, which is enough for Vietnamese, Thai and Hebrew */

#define LEFT_TO_RIGHT_MARK "\u200e"
#define RIGHT_TO_LEFT_MARK "\u200f"
#define FIRST_EMBEDDING 0x202a
#define LAST_EMBEDDING 0x202e
#define FIRST_ISOLATE 0x2066
#define BEGIN_ISOLATE 0x2068
#define END_ISOLATE 0x2069

static gboolean
is_interface_right_to_left(void)
{
  return gtk_widget_get_default_direction() == GTK_TEXT_DIR_RTL;
}

static const char *
get_direction_mark(void)
{
  return is_interface_right_to_left() ? RIGHT_TO_LEFT_MARK : LEFT_TO_RIGHT_MARK;
}

static gboolean
has_right_to_left(const char *text)
{
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at)) {
    hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), g_utf8_get_char(at));

    if (hb_script_get_horizontal_direction(script) == HB_DIRECTION_RTL)
      return TRUE;
  }
  return strstr(text, RIGHT_TO_LEFT_MARK) != NULL;
}

/* Counts the marks on the present letter. An invisible character does not begin a new one. */
static gboolean
is_surplus_mark(gunichar character, guint *n_marks)
{
  if (g_unichar_ismark(character))
    return ++*n_marks > MAX_MARKS;
  if (g_unichar_type(character) != G_UNICODE_FORMAT)
    *n_marks = 0;
  return FALSE;
}

static gboolean
sets_direction(gunichar character)
{
  return (character >= FIRST_EMBEDDING && character <= LAST_EMBEDDING) ||
         (character >= FIRST_ISOLATE && character <= END_ISOLATE);
}

char *
user_text_dup_line(const char *text, guint max_characters)
{
  GString *line = g_string_new(NULL);
  const char *at = text;
  guint n_marks = 0;

  for (guint length = 0; *at != '\0'; at = g_utf8_next_char(at)) {
    gunichar character = g_utf8_get_char(at);

    if (is_surplus_mark(character, &n_marks) || sets_direction(character))
      continue;
    /* A letter keeps its marks. */
    if (length++ >= max_characters && !g_unichar_ismark(character))
      break;
    g_string_append_unichar(
        line, g_unichar_iscntrl(character) || g_unichar_isspace(character) ? ' ' : character);
  }
  return g_string_free(g_string_append(line, *at != '\0' ? "…" : ""), FALSE);
}

char *
user_text_dup_name(const char *name)
{
  g_autofree char *line = user_text_dup_line(name, LONGEST_NAME);
  GString *isolated = g_string_new(line);

  if (has_right_to_left(line) || is_interface_right_to_left()) {
    g_string_prepend_unichar(isolated, BEGIN_ISOLATE);
    g_string_append_unichar(isolated, END_ISOLATE);
  }
  return g_string_free(isolated, FALSE);
}

char *
user_text_dup_message(const char *message)
{
  g_autofree char *valid = g_utf8_make_valid(message, -1);
  g_auto(GStrv) lines = g_strsplit(valid, "\n", -1);
  GString *shown = g_string_new(NULL);

  for (char **line = lines; *line != NULL; line++) {
    guint n_marks = 0;

    if (line != lines)
      g_string_append_c(shown, '\n');
    if (has_right_to_left(*line))
      g_string_append(shown, get_direction_mark());
    for (const char *at = *line; *at != '\0'; at = g_utf8_next_char(at))
      if (!is_surplus_mark(g_utf8_get_char(at), &n_marks))
        g_string_append_unichar(shown, g_utf8_get_char(at));
  }
  return g_string_free(shown, FALSE);
}

char *
user_text_dup_chapter(const char *chapter)
{
  return user_text_dup_name(*chapter != '\0' ? chapter : _("No Chapter"));
}

char *
user_text_dup_heading(guint number, const char *title)
{
  g_autofree char *name = user_text_dup_name(title);
  gboolean needs_mark = has_right_to_left(name) || is_interface_right_to_left();

  return g_strdup_printf("%s%u  %s", needs_mark ? get_direction_mark() : "", number, name);
}
