#include "config.h"

#include "formats/xml/skb-xml-private.h"

#include <glib/gi18n-lib.h>
#include <libxml/parser.h>
#include <libxml/xmlwriter.h>

#define PIECE_SIZE 65536

struct _SkbXmlOutput {
  SkbWriter *writer;
  xmlTextWriter *xml;
  GString *scratch;
};

static int
on_write(void *out, const char *text, int length)
{
  g_string_append_len(out, text, length);
  return length;
}

SkbXmlOutput *
skb_xml_output_new(SkbWriter *writer, GString *out)
{
  SkbXmlOutput *self = g_new(SkbXmlOutput, 1);

  xmlInitParser();
  self->writer = writer;
  self->xml = xmlNewTextWriter(xmlOutputBufferCreateIO(on_write, NULL, out, NULL));
  self->scratch = g_string_new(NULL);
  xmlTextWriterSetIndent(self->xml, 1);
  xmlTextWriterSetIndentString(self->xml, (const xmlChar *)"  ");
  xmlTextWriterStartDocument(self->xml, NULL, "UTF-8", NULL);
  return self;
}

/* The length of the character at @text if XML 1.0 has no way to write it, else 0. */
static int
measure_forbidden(const char *text)
{
  if ((guchar)*text < ' ')
    return *text != '\t' && *text != '\n' && *text != '\r';
  return *text == '\xef' && text[1] == '\xbf' && (guchar)text[2] >= 0xbe ? 3 : 0;
}

static const xmlChar *
make_writable(SkbXmlOutput *self, const char *text)
{
  const char *at = text;
  while (*at != '\0' && measure_forbidden(at) == 0)
    at++;
  if (*at == '\0')
    return (const xmlChar *)text;

  skb_writer_lose(self->writer, _("Control characters, which XML cannot hold, are replaced."));
  g_string_truncate(self->scratch, 0);
  for (at = text; *at != '\0';) {
    int length = measure_forbidden(at);
    if (length > 0)
      g_string_append_unichar(self->scratch, 0xfffd);
    else
      g_string_append_c(self->scratch, *at);
    at += MAX(length, 1);
  }
  return (const xmlChar *)self->scratch->str;
}

/* A layer's megabytes of numbers need no escaping, and go in pieces to spare libxml2's buffer. */
static void
write_text(SkbXmlOutput *self, const GString *text)
{
  if (strspn(text->str, "0123456789,\n") < text->len) {
    xmlTextWriterWriteString(self->xml, make_writable(self, text->str));
    return;
  }
  for (gsize at = 0; at < text->len; at += PIECE_SIZE)
    xmlTextWriterWriteRawLen(self->xml, (const xmlChar *)text->str + at,
                             (int)MIN(PIECE_SIZE, text->len - at));
}

static void
start_element(SkbXmlOutput *self, const SkbXmlNode *node)
{
  xmlTextWriterStartElement(self->xml, (const xmlChar *)node->name);
  for (char **pair = node->attributes; pair != NULL && *pair != NULL; pair += 2)
    xmlTextWriterWriteAttribute(self->xml, (const xmlChar *)pair[0], make_writable(self, pair[1]));
  if (node->text != NULL && node->first == NULL)
    write_text(self, node->text);
}

void
skb_xml_output_open(SkbXmlOutput *self, const SkbXmlNode *node)
{
  start_element(self, node);
  for (const SkbXmlNode *at = node->first; at != NULL;) {
    start_element(self, at);
    if (at->first != NULL) {
      at = at->first;
      continue;
    }
    xmlTextWriterEndElement(self->xml);
    while (at->next == NULL && at->parent != node) {
      at = at->parent;
      xmlTextWriterEndElement(self->xml);
    }
    at = at->next;
  }
}

void
skb_xml_output_add(SkbXmlOutput *self, const SkbXmlNode *node)
{
  skb_xml_output_open(self, node);
  skb_xml_output_close(self);
}

void
skb_xml_output_add_comment(SkbXmlOutput *self, const char *text)
{
  g_autoptr(GString) safe = g_string_new(NULL);

  for (const char *at = text; *at != '\0'; at++) {
    g_string_append_c(safe, *at);
    if (at[0] == '-' && at[1] == '-')
      g_string_append_c(safe, ' ');
  }
  if (safe->len > strlen(text))
    skb_writer_lose(self->writer, _("“--” in a comment, which XML cannot hold, becomes “- -”."));
  if (g_str_has_suffix(text, "-") || (*text == ' ' && !g_ascii_isspace(safe->str[safe->len - 1])))
    g_string_append_c(safe, ' ');
  xmlTextWriterWriteComment(self->xml, make_writable(self, safe->str));
}

void
skb_xml_output_close(SkbXmlOutput *self)
{
  xmlTextWriterEndElement(self->xml);
}

void
skb_xml_output_finish(SkbXmlOutput *self)
{
  xmlTextWriterEndDocument(self->xml);
  xmlFreeTextWriter(self->xml);
  g_string_free(self->scratch, TRUE);
  g_free(self);
}
