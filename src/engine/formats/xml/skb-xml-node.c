#include "formats/xml/skb-xml-private.h"
#include "model/skb-details-private.h"

SkbXmlNode *
skb_xml_node_new(SkbXmlNode *parent, const char *name)
{
  gsize size = strlen(name) + 1;
  SkbXmlNode *node = g_malloc(sizeof(SkbXmlNode) + size);

  *node = (SkbXmlNode){0};
  memcpy(node->name, name, size);
  if (parent != NULL)
    skb_xml_insert(parent, parent->last, node);
  return node;
}

static void
free_text(GString *text)
{
  if (text != NULL)
    g_string_free(text, TRUE);
}

void
skb_xml_node_free(SkbXmlNode *node)
{
  node->next = NULL;
  while (node != NULL) {
    /* The children join the queue of what is to be freed. */
    if (node->first != NULL) {
      node->last->next = node->next;
      node->next = node->first;
    }

    SkbXmlNode *next = node->next;
    g_strfreev(node->attributes);
    free_text(node->text);
    free_text(node->comments_before);
    free_text(node->comments_inside);
    g_free(node);
    node = next;
  }
}

void
skb_xml_insert(SkbXmlNode *parent, SkbXmlNode *previous, SkbXmlNode *node)
{
  SkbXmlNode **link = previous != NULL ? &previous->next : &parent->first;

  node->parent = parent;
  node->next = *link;
  *link = node;
  if (node->next == NULL)
    parent->last = node;
}

void
skb_xml_remove_if(SkbXmlNode *parent, gboolean (*test)(const SkbXmlNode *, gpointer), gpointer data)
{
  SkbXmlNode *child = parent->first;

  parent->first = parent->last = NULL;
  while (child != NULL) {
    SkbXmlNode *next = child->next;
    if (test(child, data))
      skb_xml_node_free(child);
    else
      skb_xml_insert(parent, parent->last, child);
    child = next;
  }
}

SkbXmlNode *
skb_xml_walk(const SkbXmlNode *root, const SkbXmlNode *node, gboolean descend)
{
  if (descend && node->first != NULL)
    return node->first;
  while (node != root && node->next == NULL)
    node = node->parent;
  return node != root ? node->next : NULL;
}

/* Most names differ in their first letter, which spares a call for each of millions of elements. */
static inline gboolean
same_name(const char *a, const char *b)
{
  return *a == *b && strcmp(a, b) == 0;
}

gboolean
skb_xml_is(const SkbXmlNode *node, const char *name)
{
  return node != NULL && same_name(node->name, name);
}

SkbXmlNode *
skb_xml_find(const SkbXmlNode *node, const char *child_name)
{
  SkbXmlNode *child = node != NULL ? node->first : NULL;

  while (child != NULL && !skb_xml_is(child, child_name))
    child = child->next;
  return child;
}

static char **
find_attribute(const SkbXmlNode *node, const char *attribute)
{
  for (char **pair = node->attributes; pair != NULL && *pair != NULL; pair += 2)
    if (same_name(*pair, attribute))
      return pair;
  return NULL;
}

const char *
skb_xml_get(const SkbXmlNode *node, const char *attribute, const char *fallback)
{
  char **pair = node != NULL ? find_attribute(node, attribute) : NULL;
  return pair != NULL ? pair[1] : fallback;
}

const char *
skb_xml_get_text(const SkbXmlNode *node)
{
  return node != NULL && node->text != NULL ? node->text->str : "";
}

void
skb_xml_set(SkbXmlNode *node, const char *attribute, const char *value)
{
  char **pair = find_attribute(node, attribute);
  char *copy = g_strdup(value);

  if (pair != NULL) {
    g_free(pair[1]);
    pair[1] = copy;
    if (copy == NULL) {
      g_free(pair[0]);
      memmove(pair, pair + 2, (g_strv_length(pair + 2) + 1) * sizeof *pair);
    }
  } else if (copy != NULL) {
    guint length = node->attributes != NULL ? g_strv_length(node->attributes) : 0;
    node->attributes = g_renew(char *, node->attributes, length + 3);
    node->attributes[length] = g_strdup(attribute);
    node->attributes[length + 1] = copy;
    node->attributes[length + 2] = NULL;
  }
}

void
skb_xml_set_unless_empty(SkbXmlNode *node, const char *attribute, const char *value)
{
  if (*value != '\0')
    skb_xml_set(node, attribute, value);
}

void
skb_xml_set_int(SkbXmlNode *node, const char *attribute, gint64 value)
{
  char text[24];
  g_snprintf(text, sizeof text, "%" G_GINT64_FORMAT, value);
  skb_xml_set(node, attribute, text);
}

void
skb_xml_append_text(SkbXmlNode *node, const char *text, gssize length)
{
  if (node->text == NULL)
    node->text = g_string_new(NULL);
  g_string_append_len(node->text, text, length);
}

void
skb_xml_add_text_element(SkbXmlNode *parent, const char *name, const char *text)
{
  if (*text != '\0')
    skb_xml_append_text(skb_xml_node_new(parent, name), text, -1);
}

static void
keep_comments(SkbDetails *details, SkbCommentPlace place, const GString *comments)
{
  if (comments != NULL)
    skb_details_add_comments(details, place, comments->str, comments->len - 1);
}

void
skb_xml_keep_comments(const SkbXmlNode *node, SkbDetails *details)
{
  keep_comments(details, SKB_COMMENTS_ABOVE, node->comments_before);
  keep_comments(details, SKB_COMMENTS_BELOW, node->comments_inside);
  SKB_XML_FOR_EACH (child, node) {
    keep_comments(details, SKB_COMMENTS_ABOVE, child->comments_before);
    keep_comments(details, SKB_COMMENTS_ABOVE, child->comments_inside);
  }
}
