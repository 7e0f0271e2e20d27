#include "config.h"

#include "cli/text.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define MAX_COLUMNS 8

static void
print_line(FILE *stream, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  g_autoptr(GString) line = g_string_new(NULL);
  const char *charset = NULL;

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char(at)) {
    gunichar character = g_utf8_get_char(at);
    g_string_append_unichar(line, g_unichar_iscntrl(character) ? ' ' : character);
  }

  /* Not g_print(), which flushes each line of a listing that may have a million. */
  g_autofree char *converted =
      g_get_charset(&charset)
          ? NULL
          : g_convert_with_fallback(line->str, -1, charset, "UTF-8", "?", NULL, NULL, NULL);
  fprintf(stream, "%s\n", converted != NULL ? converted : line->str);
}

void
text_print(const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  print_line(stdout, text);
}

void
text_print_error(const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  fflush(stdout); /* keeps the order when both go to one log */
  print_line(stderr, text);
}

void
text_print_heading(guint number, const SkbLevel *level)
{
  const char *title = skb_level_get_title(level);

  if (*title == '\0')
    text_print(_("Level %u"), number);
  else
    text_print(_("Level %u: %s"), number, title);
}

static void
append_hidden(GString *text, const SkbLevel *level, int x, int y)
{
  char glyph = skb_level_get_glyph(level, x, y);
  SkbGoal goal = skb_level_get_goal(level, x, y);
  SkbTerrain terrain = skb_level_get_terrain(level, x, y);
  guint channel = skb_level_get_channel(level, x, y);
  gboolean goal_is_hidden =
      goal != SKB_GOAL_NONE && glyph == (char)skb_level_get_piece(level, x, y);
  gboolean terrain_is_hidden =
      terrain != SKB_TERRAIN_FLOOR && glyph != skb_terrain_get_glyph(terrain);

  if (goal_is_hidden || terrain_is_hidden || channel > 1)
    g_string_append_printf(text, " %d,%d=", x, y);
  if (goal_is_hidden)
    g_string_append_c(text, skb_goal_get_glyph(goal));
  if (terrain_is_hidden)
    g_string_append_c(text, skb_terrain_get_glyph(terrain));
  if (channel > 1)
    g_string_append_printf(text, "%u", channel);
}

void
text_print_board(const SkbLevel *level)
{
  int width = skb_level_get_width(level);
  g_autofree char *row = g_malloc0(width + 1);
  g_autoptr(GString) hidden = g_string_new(NULL);

  for (int x = 0; x < width; x++)
    row[x] = (char)('0' + x % 10);
  printf("     %s\n", row);
  for (int y = 0; y < skb_level_get_height(level); y++) {
    for (int x = 0; x < width; x++) {
      row[x] = skb_level_get_glyph(level, x, y);
      append_hidden(hidden, level, x, y);
    }
    printf("%4d %s\n", y, row);
  }
  if (hidden->len > 0)
    /* Translators: %s lists the goals and terrain that lie under something, as in "3,2=^". */
    text_print(_("Under: %s"), hidden->str + 1);
}

void
text_print_table(const GPtrArray *rows)
{
  glong widths[MAX_COLUMNS] = {0};

  for (guint i = 0; i < rows->len; i++) {
    g_auto(GStrv) cells = g_strsplit(g_ptr_array_index(rows, i), "\t", MAX_COLUMNS);
    for (int column = 0; cells[column] != NULL; column++)
      widths[column] = MAX(widths[column], g_utf8_strlen(cells[column], -1));
  }
  for (guint i = 0; i < rows->len; i++) {
    g_auto(GStrv) cells = g_strsplit(g_ptr_array_index(rows, i), "\t", MAX_COLUMNS);
    g_autoptr(GString) line = g_string_new(NULL);

    for (int column = 0; cells[column] != NULL; column++)
      g_string_append_printf(line, "  %s%*s", cells[column],
                             (int)(widths[column] - g_utf8_strlen(cells[column], -1)), "");
    text_print("%s", g_strchomp(line->str));
  }
}

void
text_print_losses(const char *path, const char *const *losses)
{
  g_autofree char *name = g_filename_display_name(path);

  for (; *losses != NULL; losses++)
    text_print_error("%s: %s", name, *losses);
}
