/* XML through libxml2, with no network, no entities and bounded memory.
 *
 * libxml2's own tree can take thirty times a file's size, so its parser fills a small tree of ours,
 * and a reader drops each element that it is done with. */

#pragma once

#include "formats/common/skb-reader-private.h"
#include "formats/common/skb-writer-private.h"

typedef struct _SkbXmlNode SkbXmlNode;

struct _SkbXmlNode {
  SkbXmlNode *parent;
  SkbXmlNode *first;
  SkbXmlNode *last;
  SkbXmlNode *next;
  char **attributes; /* name, value, name, value, NULL; or NULL */
  GString *text;     /* or NULL */
  /* Comments, each with a NUL after it, or NULL. Only the root and its children have any. */
  GString *comments_before;
  GString *comments_inside; /* of the root: those after its last child */
  guint line;
  char name[];
};

#define SKB_XML_FOR_EACH(child, node)                                                              \
  for (SkbXmlNode *child = (node)->first; child != NULL; child = child->next)

/* The tree */

/* Adds a last child to @parent, which may be NULL. */
SkbXmlNode *skb_xml_node_new(SkbXmlNode *parent, const char *name);
void skb_xml_node_free(SkbXmlNode *node);

/* With @previous NULL, @node becomes the first child. */
void skb_xml_insert(SkbXmlNode *parent, SkbXmlNode *previous, SkbXmlNode *node);
void skb_xml_remove_if(SkbXmlNode *parent, gboolean (*test)(const SkbXmlNode *, gpointer),
                       gpointer data);

/* The node after @node in document order, within @root. */
SkbXmlNode *skb_xml_walk(const SkbXmlNode *root, const SkbXmlNode *node, gboolean descend);

/* These four take NULL for a node that is not there. */
gboolean skb_xml_is(const SkbXmlNode *node, const char *name);
SkbXmlNode *skb_xml_find(const SkbXmlNode *node, const char *child_name);
const char *skb_xml_get(const SkbXmlNode *node, const char *attribute, const char *fallback);
const char *skb_xml_get_text(const SkbXmlNode *node);

/* With @value NULL, removes the attribute. */
void skb_xml_set(SkbXmlNode *node, const char *attribute, const char *value);
void skb_xml_set_unless_empty(SkbXmlNode *node, const char *attribute, const char *value);
void skb_xml_set_int(SkbXmlNode *node, const char *attribute, gint64 value);
void skb_xml_append_text(SkbXmlNode *node, const char *text, gssize length);

/* Adds an element that holds @text, unless that is empty. */
void skb_xml_add_text_element(SkbXmlNode *parent, const char *name, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkbXmlNode, skb_xml_node_free)

/* Reading */

typedef enum {
  SKB_XML_KEEP,
  SKB_XML_DROP,
  SKB_XML_FAIL,
} SkbXmlAction;

/* Sees each element below the root as it ends, before its parent has it as a child. */
typedef SkbXmlAction (*SkbXmlVisit)(SkbReader *reader, SkbXmlNode *node, gpointer data,
                                    GError **error);

/* Parses only as far as the root element. NULL if the text is not XML. */
char *skb_xml_dup_root_name(SkbSpan text);

/* @text is from skb_text_decode(). @visit may be NULL. */
SkbXmlNode *skb_xml_parse(SkbReader *reader, SkbSpan text, const char *root_name, SkbXmlVisit visit,
                          gpointer data, GError **error);

/* Gives @details the comments of @node and of its children. */
void skb_xml_keep_comments(const SkbXmlNode *node, SkbDetails *details);

/* Leaves @value alone if the attribute is absent. */
gboolean skb_xml_read_int(SkbReader *reader, const SkbXmlNode *node, const char *attribute,
                          gint64 min, gint64 max, gint64 *value, GError **error);

/* What a format knows */

#define SKB_XML_ANY_PARENT ""

typedef struct {
  const char *parent; /* NULL for the root */
  const char *name;   /* NULL ends a list */
  const char *attributes[8];
  gboolean has_text;
} SkbXmlElement;

/* Warns of all that is unknown about an element. Returns whether the element itself is known. */
gboolean skb_xml_check_known(SkbReader *reader, const SkbXmlElement *elements,
                             const SkbXmlNode *node);

/* Like skb_xml_find(), and warns of any further child of that name. */
const SkbXmlNode *skb_xml_find_single(SkbReader *reader, const SkbXmlNode *node,
                                      const char *child_name);

/* Writing */

typedef struct _SkbXmlOutput SkbXmlOutput;

SkbXmlOutput *skb_xml_output_new(SkbWriter *writer, GString *out);

/* Writes a node with all that is in it, and leaves it open for more children. */
void skb_xml_output_open(SkbXmlOutput *self, const SkbXmlNode *node);
void skb_xml_output_add(SkbXmlOutput *self, const SkbXmlNode *node);

void skb_xml_output_add_comment(SkbXmlOutput *self, const char *text);

/* Ends the innermost element that is open. */
void skb_xml_output_close(SkbXmlOutput *self);

/* Closes what is open, and frees the output. */
void skb_xml_output_finish(SkbXmlOutput *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkbXmlOutput, skb_xml_output_finish)
