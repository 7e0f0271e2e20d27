/* Warns of the elements, attributes and text that a format does not know. */

#include "config.h"

#include "formats/xml/skb-xml-private.h"

#include <glib/gi18n-lib.h>

static gboolean
is_in_its_place(const SkbXmlElement *element, const SkbXmlNode *node)
{
  if (element->parent == NULL)
    return node->parent == NULL;
  return skb_xml_is(node->parent, element->parent) ||
         g_str_equal(element->parent, SKB_XML_ANY_PARENT);
}

static const SkbXmlElement *
find_element(const SkbXmlElement *elements, const SkbXmlNode *node)
{
  for (const SkbXmlElement *element = elements; element->name != NULL; element++)
    if (skb_xml_is(node, element->name) && is_in_its_place(element, node))
      return element;
  return NULL;
}

/* These only serve to check a file against a schema. */
static gboolean
is_for_validators(const char *attribute)
{
  return g_str_equal(attribute, "xmlns") || g_str_has_prefix(attribute, "xmlns:") ||
         g_str_has_prefix(attribute, "xsi:");
}

static void
warn_of_unknown(SkbReader *reader, const SkbXmlNode *node, const char *attribute)
{
  reader->partial = TRUE;
  if (skb_reader_is_past_warning_limit(reader))
    return;

  g_autofree char *shown = skb_text_excerpt(attribute != NULL ? attribute : node->name);
  if (attribute != NULL)
    skb_reader_warn(reader, node->line, _("The unknown attribute “%s” of <%s> is left out"), shown,
                    node->name);
  else
    skb_reader_warn(reader, node->line, _("The unknown element <%s> is left out"), shown);
}

gboolean
skb_xml_check_known(SkbReader *reader, const SkbXmlElement *elements, const SkbXmlNode *node)
{
  const SkbXmlElement *element = find_element(elements, node);

  if (element == NULL) {
    if (find_element(elements, node->parent) != NULL)
      warn_of_unknown(reader, node, NULL);
    return FALSE;
  }
  for (char **pair = node->attributes; pair != NULL && *pair != NULL; pair += 2)
    if (!g_strv_contains(element->attributes, *pair) && !is_for_validators(*pair))
      warn_of_unknown(reader, node, *pair);
  if (!element->has_text && !skb_span_is_blank(skb_span_of_string(skb_xml_get_text(node)))) {
    reader->partial = TRUE;
    skb_reader_warn(reader, node->line, _("Text directly in <%s> is left out"), node->name);
  }
  return TRUE;
}

const SkbXmlNode *
skb_xml_find_single(SkbReader *reader, const SkbXmlNode *node, const char *child_name)
{
  const SkbXmlNode *first = skb_xml_find(node, child_name);

  for (const SkbXmlNode *other = first; other != NULL; other = other->next)
    if (other != first && skb_xml_is(other, child_name))
      skb_reader_warn_of_repeat(reader, child_name, other->line);
  return first;
}
