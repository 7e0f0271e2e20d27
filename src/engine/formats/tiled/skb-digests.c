#include "formats/tiled/skb-digests-private.h"

#include "formats/tiled/skb-tmx-private.h"

static int
compare_pairs(const void *a, const void *b)
{
  return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void
add_to_digest(GChecksum *sum, const char *text)
{
  g_checksum_update(sum, (const guchar *)text, (gssize)strlen(text) + 1);
}

/* Tiled sorts attributes its own way, and some releases write "class" for "type". */
static void
add_attributes(GChecksum *sum, const SkbXmlNode *node)
{
  if (node->attributes == NULL)
    return;

  guint length = g_strv_length(node->attributes);
  g_autofree const char **pairs = g_memdup2(node->attributes, length * sizeof *pairs);
  for (guint i = 0; i < length; i += 2)
    if (g_str_equal(pairs[i], "class"))
      pairs[i] = "type";
  qsort((void *)pairs, length / 2, 2 * sizeof *pairs, compare_pairs);
  for (guint i = 0; i < length; i++)
    add_to_digest(sum, pairs[i]);
}

/* Is the same for two elements that say the same. The layers in a group have digests of their own. */
static char *
dup_digest(const SkbXmlNode *node)
{
  g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA1);

  for (const SkbXmlNode *at = node; at != NULL;
       at = skb_xml_walk(node, at,
                         !skb_xml_is(at->parent, "group") || at == node || !skb_tmx_is_layer(at))) {
    SkbSpan text = skb_span_trim(skb_span_of_string(skb_xml_get_text(at)));

    add_to_digest(sum, at->name);
    add_attributes(sum, at);
    g_checksum_update(sum, (const guchar *)text.start, (gssize)skb_span_length(text));
  }
  return g_strdup(g_checksum_get_string(sum));
}

GHashTable *
skb_digests_new(void)
{
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

void
skb_digests_add_children(GHashTable *digests, const SkbXmlNode *parent)
{
  for (const SkbXmlNode *child = parent != NULL ? parent->first : NULL; child != NULL;
       child = child->next)
    g_hash_table_add(digests, dup_digest(child));
}

gboolean
skb_digests_contain(GHashTable *digests, const SkbXmlNode *node)
{
  g_autofree char *digest = digests != NULL ? dup_digest(node) : NULL;
  return digest != NULL && g_hash_table_contains(digests, digest);
}
