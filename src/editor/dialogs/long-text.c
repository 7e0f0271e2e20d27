#include "editor/dialogs/long-text.h"

#include "document/signals.h"

#define WHOLE_TEXT "whole-text"
#define TEXT_HEIGHT "text-height"
#define LONG_TEXT 2000L     /* bytes */
#define SCROLLED_HEIGHT 180 /* pixels */

/* A view lays out only the paragraphs on show, but each of them whole, so a long one is shown in
 * pieces. They end in a word joiner and a paragraph separator, a pair that has no use in a text. */
#define PIECE_END "\u2060\u2029"

void
long_text_set_entry(GtkEditable *entry, const char *text)
{
  gboolean fits = strlen(text) < GTK_ENTRY_BUFFER_MAX_SIZE - 1;
  g_autofree char *shown = fits ? g_strdup(text) : g_utf8_substring(text, 0, LONG_TEXT);

  g_object_set_data_full(G_OBJECT(entry), WHOLE_TEXT, fits ? NULL : g_strdup(text), g_free);
  gtk_editable_set_text(entry, shown);
  gtk_editable_set_editable(entry, fits);
}

const char *
long_text_get_entry(GtkEditable *entry)
{
  const char *whole = g_object_get_data(G_OBJECT(entry), WHOLE_TEXT);

  return whole != NULL ? whole : gtk_editable_get_text(entry);
}

char *
long_text_dup_line(GtkEditable *entry, const char *before)
{
  const char *text = long_text_get_entry(entry);

  if (g_str_equal(text, before))
    return g_strdup(text);

  g_auto(GStrv) lines = g_regex_split_simple("\\R\\s*", text, 0, 0);
  return g_strstrip(g_strjoinv(" ", lines));
}

static char *
dup_in_pieces(const char *text)
{
  GString *pieces = g_string_new(NULL);
  const char *start = text; /* of the piece */

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at)) {
    if (*at == '\n') {
      start = at;
    } else if (at - start > LONG_TEXT && (at[-1] == ' ' || at - start > 2 * LONG_TEXT)) {
      g_string_append(pieces, PIECE_END);
      start = at;
    }
    g_string_append_len(pieces, at, g_utf8_next_char(at) - at);
  }
  return g_string_free(pieces, FALSE);
}

static void
resize(gpointer data)
{
  g_autoptr(GtkWidget) view = data;

  gtk_widget_queue_resize(view);
}

/* GTK 4.8 learns the height of wrapped text during a layout, when it ignores a call for another.
 * Each layout tells the height anew, even if it is the same. */
static void
resize_soon(GtkWidget *view, GParamSpec *unused, GtkAdjustment *place)
{
  int height = (int)gtk_adjustment_get_upper(place);

  if (height == GPOINTER_TO_INT(g_object_get_data(G_OBJECT(view), TEXT_HEIGHT)))
    return;
  g_object_set_data(G_OBJECT(view), TEXT_HEIGHT, GINT_TO_POINTER(height));
  g_idle_add_once(resize, g_object_ref(view));
}

void
long_text_set_view(GtkTextView *view, const char *text)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(view);
  g_autofree char *pieces = dup_in_pieces(text);
  gboolean scrolls = strlen(text) > LONG_TEXT;
  GtkAdjustment *place = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(view));
  GtkTextIter start;

  g_object_set(gtk_widget_get_parent(GTK_WIDGET(view)), "vscrollbar-policy",
               scrolls ? GTK_POLICY_AUTOMATIC : GTK_POLICY_NEVER, "height-request",
               scrolls ? SCROLLED_HEIGHT : -1, NULL);
  g_signal_handlers_disconnect_by_func(place, resize_soon, view);
  signal_follow(place, "notify::upper", resize_soon, view);
  gtk_text_buffer_set_text(buffer, pieces, -1);
  gtk_text_buffer_get_start_iter(buffer, &start);
  gtk_text_buffer_place_cursor(buffer, &start);
}

char *
long_text_dup_view(GtkTextView *view)
{
  g_autofree char *shown = NULL;

  g_object_get(gtk_text_view_get_buffer(view), "text", &shown, NULL);

  g_auto(GStrv) pieces = g_strsplit(shown, PIECE_END, -1);
  return g_strjoinv("", pieces);
}
