#pragma once

#include "model/skb-pack.h"

G_BEGIN_DECLS

/**
 * SkbFormat:
 * @SKB_FORMAT_AUTO: No format is named: the file's name and content decide.
 * @SKB_FORMAT_XML: The XML pack, which holds everything.
 * @SKB_FORMAT_SKB: The text pack.
 * @SKB_FORMAT_TMX: One level as a Tiled map.
 * @SKB_FORMAT_SOK: Classic Sokoban as text: SOK and XSB.
 * @SKB_FORMAT_SLC: Classic Sokoban as XML.
 * @SKB_FORMAT_FOLDER: An index with a file for each level. A reader reports it; to write one, see
 *   [method@Writer.write_folder].
 * @SKB_FORMAT_TMJ: One level as a Tiled map in JSON.
 *
 * How a pack is stored. Later releases may add members.
 */
typedef enum {
  SKB_FORMAT_AUTO,
  SKB_FORMAT_XML,
  SKB_FORMAT_SKB,
  SKB_FORMAT_TMX,
  SKB_FORMAT_SOK,
  SKB_FORMAT_SLC,
  SKB_FORMAT_FOLDER,
  SKB_FORMAT_TMJ,
} SkbFormat;

SKB_API SkbPack *skb_pack_load(const char *path, GError **error);
SKB_API gboolean skb_pack_save(const SkbPack *self, const char *path, GError **error);

SKB_API char *skb_level_to_text(const SkbLevel *self);
SKB_API SkbLevel *skb_level_new_from_text(const char *text, GError **error);

G_END_DECLS
