#include "config.h"

#include "formats/xml/skb-xml-private.h"

#include <glib/gi18n-lib.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <libxml/parserInternals.h>

#define MAX_DEPTH 256
#define MAX_ATTRIBUTES 64
#define MAX_NAMES 2000
#define MAX_ELEMENTS 6000000
#define MAX_WARNINGS 1000

/* libxml2 keeps five pointers for each attribute of a tag, in an array that grows by doubling. */
#define MAX_ATTRIBUTE_POINTERS (5 * 4 * MAX_ATTRIBUTES)

/* Elements and attributes that are in memory at once. A text takes as much room as two. */
#define MAX_HELD 1100000

#if LIBXML_VERSION >= 21200
typedef const xmlError ParserError;
#else
typedef xmlError ParserError;
#endif

typedef struct {
  SkbReader *reader;
  const char *root_name; /* NULL in a run that stops at the root element */
  SkbXmlVisit visit;
  gpointer data;
  xmlParserCtxt *context;
  SkbSpan unread;
  guint n_skipped_lines;
  SkbXmlNode *root;
  SkbXmlNode *open;
  GString *comments;      /* that no node has taken yet, or NULL */
  gboolean after_element; /* white space here only indents */
  int depth;
  guint n_held;
  guint n_held_outside[MAX_DEPTH];
  guint n_elements;
  guint n_warnings;
  GError *error;

  /* What a run that stops at the root element finds. */
  char *found_root;
} Parse;

static guint
get_line(const Parse *parse)
{
  return parse->n_skipped_lines + xmlSAX2GetLineNumber(parse->context);
}

static gboolean
fail_attribute_limit(Parse *parse)
{
  return skb_reader_fail(parse->reader, get_line(parse), &parse->error, SKB_ERROR_LIMIT,
                         _("An element has more attributes than the limit of %d"), MAX_ATTRIBUTES);
}

/* Newer releases deprecate this member, and offer nothing in its place. */
static int
count_attribute_pointers(const xmlParserCtxt *context)
{
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  return context->maxatts;
  G_GNUC_END_IGNORE_DEPRECATIONS
}

/* libxml2 compares a tag's attributes in pairs before it reports the tag, which can take minutes. So
 * the limits are also checked here, as it asks for input. After an error the input ends. */
static int
on_read(void *data, char *buffer, int size)
{
  Parse *parse = data;

  if (parse->error == NULL && parse->context != NULL &&
      count_attribute_pointers(parse->context) > MAX_ATTRIBUTE_POINTERS)
    fail_attribute_limit(parse);
  if (parse->error == NULL && parse->context != NULL &&
      xmlDictSize(parse->context->dict) > MAX_NAMES)
    skb_reader_fail(parse->reader, 0, &parse->error, SKB_ERROR_LIMIT,
                    _("The XML has more different names than the limit of %d"), MAX_NAMES);
  if (parse->error != NULL || !skb_reader_check_cancelled(parse->reader, &parse->error))
    return 0;

  gsize length = MIN((gsize)size, skb_span_length(parse->unread));
  memcpy(buffer, parse->unread.start, length);
  parse->unread.start += length;
  return (int)length;
}

static void
on_error(void *data, ParserError *cause)
{
  Parse *parse = data;
  /* Newer releases only warn of an entity that a DTD might define, and leave its text out. */
  gboolean harmless = (cause->level < XML_ERR_ERROR && cause->code != XML_WAR_UNDECLARED_ENTITY) ||
                      cause->domain == XML_FROM_NAMESPACE;

  if (parse->error != NULL || (harmless && ++parse->n_warnings < MAX_WARNINGS))
    return;

  const char *message = cause->message != NULL ? cause->message : "";
  g_autofree char *reason = g_utf8_make_valid(message, (gssize)MIN(strcspn(message, "\r\n"), 200));
  skb_reader_fail(parse->reader, parse->n_skipped_lines + cause->line, &parse->error,
                  /* Translators: %s is libxml2's reason, in English. */
                  SKB_ERROR_INVALID, _("The XML is cut or damaged: %s"), reason);
}

/* With entities left alone, libxml2 hands over every "&" of a value as "&#38;". */
static char *
dup_value(const xmlChar *start, const xmlChar *end)
{
  char *value = g_malloc(end - start + 1);
  char *to = value;

  while (start < end) {
    *to++ = (char)*start;
    start += *start == '&' && end - start >= 5 && memcmp(start, "&#38;", 5) == 0 ? 5 : 1;
  }
  *to = '\0';
  return value;
}

static char *
dup_name(const xmlChar *prefix, const xmlChar *name)
{
  return prefix != NULL ? g_strconcat((const char *)prefix, ":", name, NULL)
                        : g_strdup((const char *)name);
}

/* Namespaces stay as the attributes that they were, so that a map can be written again. */
static char **
dup_attributes(const xmlChar **namespaces, int n_namespaces, const xmlChar **attributes,
               int n_attributes)
{
  char **pairs = g_new(char *, 2 * (n_namespaces + n_attributes) + 1);
  char **pair = pairs;

  /* Each comes as its prefix and its address. */
  for (int i = 0; i < n_namespaces; i++, namespaces += 2) {
    const xmlChar *address = namespaces[1] != NULL ? namespaces[1] : (const xmlChar *)"";
    *pair++ = g_strjoin(":", "xmlns", namespaces[0], NULL);
    *pair++ = dup_value(address, address + xmlStrlen(address));
  }
  /* Each comes as its name, prefix, namespace, and the start and end of its value. */
  for (int i = 0; i < n_attributes; i++, attributes += 5) {
    *pair++ = dup_name(attributes[1], attributes[0]);
    *pair++ = dup_value(attributes[3], attributes[4]);
  }
  *pair = NULL;
  return pairs;
}

static gboolean
check_start(Parse *parse, const char *name, int n_attributes)
{
  if (n_attributes > MAX_ATTRIBUTES)
    return fail_attribute_limit(parse);
  if (parse->depth == MAX_DEPTH)
    return skb_reader_fail(parse->reader, get_line(parse), &parse->error, SKB_ERROR_LIMIT,
                           _("Elements are nested past the limit of %d deep"), MAX_DEPTH);
  if (++parse->n_elements > MAX_ELEMENTS || parse->n_held > MAX_HELD)
    return skb_reader_fail(parse->reader, get_line(parse), &parse->error, SKB_ERROR_LIMIT,
                           _("The XML has more elements and attributes than the limit of %d"),
                           parse->n_held > MAX_HELD ? MAX_HELD : MAX_ELEMENTS);
  if (parse->depth > 0 || g_str_equal(name, parse->root_name))
    return TRUE;

  g_autofree char *shown = skb_text_excerpt(name);
  return skb_reader_fail(parse->reader, get_line(parse), &parse->error, SKB_ERROR_UNSUPPORTED,
                         _("The root element is <%s>, where <%s> was expected"), shown,
                         parse->root_name);
}

static void
on_start(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
         int n_namespaces, const xmlChar **namespaces, int n_attributes, int n_defaulted,
         const xmlChar **attributes)
{
  Parse *parse = data;
  g_autofree char *prefixed = prefix != NULL ? dup_name(prefix, name) : NULL;
  const char *full_name = prefixed != NULL ? prefixed : (const char *)name;

  if (parse->error != NULL || !check_start(parse, full_name, n_namespaces + n_attributes))
    return;

  SkbXmlNode *node = skb_xml_node_new(NULL, full_name);
  node->parent = parse->open;
  node->line = get_line(parse);
  if (n_namespaces + n_attributes > 0)
    node->attributes = dup_attributes(namespaces, n_namespaces, attributes, n_attributes);

  if (parse->depth <= 1)
    node->comments_before = g_steal_pointer(&parse->comments);

  parse->open = node;
  parse->after_element = FALSE;
  parse->n_held_outside[parse->depth++] = parse->n_held;
  parse->n_held += 1 + n_namespaces + n_attributes;
}

static void
on_end(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  Parse *parse = data;
  if (parse->error != NULL)
    return;

  SkbXmlNode *node = parse->open;
  parse->open = node->parent;
  parse->after_element = TRUE;
  parse->depth--;
  if (parse->depth == 1)
    node->comments_inside = g_steal_pointer(&parse->comments);

  if (node->parent == NULL) {
    parse->root = node;
  } else if (parse->visit == NULL ||
             parse->visit(parse->reader, node, parse->data, &parse->error) == SKB_XML_KEEP) {
    skb_xml_insert(node->parent, node->parent->last, node);
  } else {
    skb_xml_node_free(node);
    parse->n_held = parse->n_held_outside[parse->depth];
  }
}

static void
on_text(void *data, const xmlChar *characters, int length)
{
  Parse *parse = data;
  SkbSpan text = {(const char *)characters, (const char *)characters + length};

  if (parse->error != NULL || parse->open == NULL ||
      (parse->after_element && skb_span_is_blank(text)))
    return;
  parse->n_held += parse->open->text == NULL ? 2 : 0;
  skb_xml_append_text(parse->open, text.start, length);
}

static void
on_comment(void *data, const xmlChar *text)
{
  Parse *parse = data;

  if (parse->comments == NULL)
    parse->comments = g_string_new(NULL);
  g_string_append_c(g_string_append(parse->comments, (const char *)text), '\0');
}

/* Declarations can expand, so the parser stops at the "[" that opens them. */
static void
on_doctype(void *data, const xmlChar *name, const xmlChar *public_id, const xmlChar *system_id)
{
  Parse *parse = data;

  if (*parse->context->input->cur != '[')
    return;
  if (parse->root_name == NULL)
    parse->found_root = dup_name(NULL, name);
  if (parse->error == NULL)
    skb_reader_fail(parse->reader, get_line(parse), &parse->error, SKB_ERROR_UNSUPPORTED,
                    _("A DOCTYPE that declares entities or anything else is not read"));
  xmlStopParser(parse->context);
}

static void
run_parser(Parse *parse, xmlSAXHandler *handler, int options)
{
  xmlInitParser();
  handler->initialized = XML_SAX2_MAGIC;
  handler->serror = on_error;
  parse->context =
      xmlCreateIOParserCtxt(handler, parse, on_read, NULL, parse, XML_CHAR_ENCODING_NONE);
  if (parse->context == NULL)
    return;

  /* Bytes that cannot be decoded are reported to the thread's handler, not to the parser's. */
  xmlStructuredErrorFunc old_handler = xmlStructuredError;
  void *old_data = xmlStructuredErrorContext;
  xmlSetStructuredErrorFunc(parse, on_error);

  /* XML_PARSE_HUGE allows long values. It is safe, since entity declarations are refused. */
  xmlCtxtUseOptions(parse->context,
                    XML_PARSE_NONET | XML_PARSE_HUGE | XML_PARSE_IGNORE_ENC | options);
  xmlParseDocument(parse->context);
  xmlSetStructuredErrorFunc(old_data, old_handler);
  xmlFreeDoc(parse->context->myDoc);
  xmlFreeParserCtxt(parse->context);
}

static void
on_root(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
        int n_namespaces, const xmlChar **namespaces, int n_attributes, int n_defaulted,
        const xmlChar **attributes)
{
  Parse *parse = data;

  parse->found_root = dup_name(prefix, name);
  xmlStopParser(parse->context);
}

/* Parses up to the root element, also a damaged one. Errors are left for the real run to report. */
char *
skb_xml_dup_root_name(SkbSpan text)
{
  if (!skb_span_has_prefix(skb_span_trim(text), "<"))
    return NULL;

  g_autoptr(SkbReader) reader = skb_reader_new();
  xmlSAXHandler handler = {.internalSubset = on_doctype, .startElementNs = on_root};
  Parse parse = {reader, .unread = skb_span_trim(text)};

  run_parser(&parse, &handler, XML_PARSE_RECOVER);
  g_clear_error(&parse.error);
  return parse.found_root;
}

SkbXmlNode *
skb_xml_parse(SkbReader *reader, SkbSpan text, const char *root_name, SkbXmlVisit visit,
              gpointer data, GError **error)
{
  xmlSAXHandler handler = {
      .internalSubset = on_doctype,
      .startElementNs = on_start,
      .endElementNs = on_end,
      .characters = on_text,
      .ignorableWhitespace = on_text,
      .cdataBlock = on_text,
      .comment = on_comment,
  };
  Parse parse = {
      reader, root_name, visit, data, .unread = skb_span_trim(text), .n_held = reader->n_xml_held};
  parse.n_skipped_lines = skb_span_count((SkbSpan){text.start, parse.unread.start}, "\n");
  run_parser(&parse, &handler, 0);
  reader->n_xml_held = parse.n_held;

  if (parse.root != NULL)
    parse.root->comments_inside = parse.comments;
  else if (parse.comments != NULL)
    g_string_free(parse.comments, TRUE);
  while (parse.open != NULL) {
    SkbXmlNode *unfinished = parse.open;
    parse.open = unfinished->parent;
    skb_xml_node_free(unfinished);
  }
  if (parse.error == NULL && parse.root == NULL)
    skb_reader_fail(reader, 0, &parse.error, SKB_ERROR_INVALID, _("The XML has no root element"));
  if (parse.error != NULL) {
    g_clear_pointer(&parse.root, skb_xml_node_free);
    g_propagate_error(error, parse.error);
  }
  return parse.root;
}

gboolean
skb_xml_read_int(SkbReader *reader, const SkbXmlNode *node, const char *attribute, gint64 min,
                 gint64 max, gint64 *value, GError **error)
{
  const char *text = skb_xml_get(node, attribute, NULL);
  if (text == NULL || g_ascii_string_to_signed(text, 10, min, max, value, NULL))
    return TRUE;

  g_autofree char *shown = skb_text_excerpt(text);
  return skb_reader_fail(reader, node->line, error, SKB_ERROR_INVALID,
                         _("The “%s” of <%s> must be a whole number from %ld to %ld, not “%s”"),
                         attribute, node->name, (long)min, (long)max, shown);
}
