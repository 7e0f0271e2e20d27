/* Tiled maps, as the rest of the engine uses them. */

#pragma once

#include "formats/common/skb-reader-private.h"
#include "formats/common/skb-writer-private.h"

#define SKB_TMX_ROOT "map"

SkbReadFunc skb_tmx_read; /* of either kind */
SkbWriteFunc skb_tmx_write;
SkbWriteFunc skb_tmj_write;

/* Makes a map the writer's base, unless that has one already and this one has nothing that writing its
 * level anew would not give. @path may be NULL. */
void skb_tmx_offer_base(SkbWriter *writer, GBytes *bytes, const char *path);

/* Notes the additions of the file at @path as lost, unless its @successor is the same or was written
 * with it as the base. @successor is NULL if the file has none. */
void skb_tmx_lose_replaced(SkbWriter *writer, const char *path, GBytes *successor);
