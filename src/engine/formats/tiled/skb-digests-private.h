/* A set of a map's elements, which tells whether another one says the same as one of them. */

#pragma once

#include "formats/xml/skb-xml-private.h"

GHashTable *skb_digests_new(void);

/* @parent may be NULL. */
void skb_digests_add_children(GHashTable *digests, const SkbXmlNode *parent);

/* @digests may be NULL. */
gboolean skb_digests_contain(GHashTable *digests, const SkbXmlNode *node);
