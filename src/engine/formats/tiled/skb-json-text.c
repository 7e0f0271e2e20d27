#include "config.h"

#include "formats/tiled/skb-json-text-private.h"

#include <glib/gi18n-lib.h>

#define MAX_DEPTH 256
#define MAX_VALUES 1000000

static gboolean
fail_damaged(const SkbReader *reader, guint line, GError **error)
{
  return skb_reader_fail(reader, line, error, SKB_ERROR_INVALID, _("The JSON is cut or damaged"));
}

static const char *
find_closing_quote(const char *at, const char *end)
{
  while (++at < end - 1 && *at != '"')
    at += *at == '\\';
  return MIN(at, end - 1);
}

/* JSON-GLib bounds neither its recursion nor its memory. It also takes comments and single quotes,
 * which are not JSON and could hide brackets from this count. */
static gboolean
check_limits(SkbReader *reader, SkbSpan text, GError **error)
{
  int depth = 0;

  for (const char *at = text.start; at < text.end; at++) {
    gboolean opens = *at == '{' || *at == '[';

    depth += opens - (*at == '}' || *at == ']');
    reader->n_xml_held += opens || *at == ',';
    if (depth < 0 || *at == '\'' || *at == '/' || *at == '#')
      return fail_damaged(reader, 1 + skb_span_count((SkbSpan){text.start, at}, "\n"), error);
    if (depth > MAX_DEPTH || reader->n_xml_held > MAX_VALUES)
      return skb_reader_fail(reader, 0, error, SKB_ERROR_LIMIT,
                             _("The JSON is past the limit of %d values or of %d deep"), MAX_VALUES,
                             MAX_DEPTH);
    if (*at == '"')
      at = find_closing_quote(at, text.end);
  }
  return TRUE;
}

/* JSON-GLib takes a hundred bytes for each number, and a layer may have a million. So each list of
 * cells becomes one string, which is CSV. The line breaks follow it, to keep the lines' numbers. */
static gboolean
quote_cells(const GMatchInfo *match, GString *result, gpointer unused)
{
  g_autofree char *cells = g_match_info_fetch(match, 1);
  guint n_breaks = skb_span_count(skb_span_of_string(cells), "\n");

  g_string_append_printf(result, "\"data\":\"%s\"", g_strdelimit(cells, "\n\r\t", ' '));
  while (n_breaks-- > 0)
    g_string_append_c(result, '\n');
  return FALSE;
}

static char *
dup_with_quoted_cells(SkbSpan text)
{
  g_autoptr(GRegex) list =
      g_regex_new("(?<!\\\\)\"data\" *+: *+\\[([0-9,\\s]*+)\\]", G_REGEX_RAW, 0, NULL);
  char *quoted = g_regex_replace_eval(list, text.start, (gssize)skb_span_length(text), 0, 0,
                                      quote_cells, NULL, NULL);

  return quoted != NULL ? quoted : g_strndup(text.start, skb_span_length(text));
}

static void
note_line(JsonParser *parser, gpointer cause, guint *line)
{
  *line = json_parser_get_current_line(parser);
}

JsonNode *
skb_json_parse_object(SkbReader *reader, SkbSpan text, GError **error)
{
  g_autofree char *quoted = dup_with_quoted_cells(text);

  text = skb_span_of_string(quoted);
  if (!check_limits(reader, text, error))
    return NULL;

  g_autoptr(JsonParser) parser = json_parser_new();
  guint line = 0;
  g_signal_connect(parser, "error", G_CALLBACK(note_line), &line);
  if (!json_parser_load_from_data(parser, text.start, (gssize)skb_span_length(text), NULL) ||
      json_parser_get_root(parser) == NULL ||
      !JSON_NODE_HOLDS_OBJECT(json_parser_get_root(parser))) {
    fail_damaged(reader, line, error);
    return NULL;
  }
  return json_node_ref(json_parser_get_root(parser));
}

/* JSON-GLib 1.6 writes 1e-08 as "1e-08.0", and leaves U+001F as it is. Strict parsers refuse both. */
char *
skb_json_dup_text(JsonNode *value)
{
  g_autofree char *draft = json_to_string(value, TRUE);
  /* A number ends its line, and no string has a line break. */
  g_autoptr(GRegex) flaws =
      g_regex_new("(e[-+][0-9]+)\\.0(?=,?$)|\"" SKB_JSON_LIST_MARK "(\\[[0-9,]*+\\])\"",
                  G_REGEX_RAW | G_REGEX_MULTILINE | G_REGEX_NEWLINE_LF, 0, NULL);
  g_autofree char *mended = g_regex_replace(flaws, draft, -1, 0, "\\1\\2", 0, NULL);
  GString *text = g_string_new(mended);

  g_string_replace(text, "\x1f", "\\u001f", 0);
  return g_string_free(text, FALSE);
}
